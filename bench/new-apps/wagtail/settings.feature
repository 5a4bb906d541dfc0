# language: zh-CN
功能: 系统设置

  背景:
    假设 用户访问“/admin/login/”
    同时 在用户名输入框输入“admin”
    同时 在 Password 输入框输入“chaye2024”
    同时 按下回车键

  @explicit @expect-pass
  场景: settings-01 添加用户并分配角色
    当 展开“设置”菜单，点击“用户”
    并且 点击“添加用户”
    并且 按下表填写表单：
      | 字段     | 值                   |
      | 用户名   | chenjing             |
      | 电子邮件 | chenjing@example.org |
      | 名       | 静                   |
      | 姓       | 陈                   |
      | 密码     | Moli#2024hua         |
      | 确认密码 | Moli#2024hua         |
    并且 点击“角色”选项卡
    并且 勾选“Editors”
    并且 点击“创建”
    那么 用户列表中出现“chenjing”

  @explicit @expect-pass
  场景: settings-02 两次密码不一致
    当 访问“/admin/users/edit/3/”
    并且 在“密码”中输入“Moli#2024hua”
    并且 在“确认密码”中输入“Moli#2025hua”
    并且 点击“保存”
    那么 应提示“密码字段不匹配”

  @explicit @expect-fail
  场景: settings-03 按用户名查找
    当 展开“设置”菜单，点击“用户”
    并且 在“搜索条件”输入框输入“wang”
    那么 结果中包含“wangwei”
    并且 结果共 2 行

  @explicit @expect-pass
  场景: settings-04 组名不能重复
    当 点击“设置”
    并且 点击“组”
    并且 点击“添加一个组”
    并且 名称输入“Editors”
    并且 点击“创建”
    那么 应提示“此组名已被占用。”

  @explicit @expect-pass
  场景: settings-05 新建集合
    当 点击“设置”下的“集合”
    并且 点击“添加一个集合”
    并且 名称输入“海报”
    并且 “上一级”选择“Root”
    并且 点击“创建”
    那么 页面顶部提示“集合 '海报' 已创建”

  @explicit @expect-pass
  场景: settings-06 通过页面选择器添加重定向
    当 点击“设置”下的“重定向”
    并且 点击“增加重定向”
    并且 在“重定向自”中输入“/baike”
    并且 点击“选择一个页面”
    并且 在弹窗中点击“清泉茶社”右侧的“浏览”箭头
    并且 在弹窗中点击“茶叶百科”
    并且 点击“创建”
    那么 “/baike”所在行显示“茶叶百科”和“永久”

  @explicit @expect-fail
  场景: settings-07 重定向的类型
    当 点击“设置”下的“重定向”
    那么 “/old-wiki”的类型是“永久”
    并且 “/promo2022”的类型是“永久”

  @explicit @expect-pass
  场景: settings-08 旧地址会跳转
    当 在地址栏输入“/old-wiki”
    那么 当前网址以“/wiki/”结尾
    并且 页面标题为“茶叶百科”
