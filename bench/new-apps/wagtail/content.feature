# language: zh-CN
功能: 门店、图片和文档

  背景:
    假如 打开 /admin/
    而且 用账号 admin 和密码 chaye2024 登录

  @explicit @expect-pass
  场景: content-01 新增门店
    当 点击左侧的“片段”
    而且 点击“门店”
    而且 点击“添加 门店”
    而且 在“店名”中输入“曾厝垵店”
    而且 “城市”下拉框选择“厦门”
    而且 把“座位数”改成 18
    而且 点击“保存”
    那么 提示“门店 '曾厝垵店' 已创建。”

  @explicit @expect-fail
  场景: content-02 查看门店资料
    当 打开 /admin/snippets/home/shop/
    而且 点击“宽窄巷子店”
    那么 “座位数”为“60”
    而且 “城市”下拉框选中的是“杭州”

  @explicit @expect-pass
  场景: content-03 门店暂停营业
    当 打开 /admin/snippets/home/shop/
    而且 点击“鼓浪屿店”
    而且 取消勾选“营业中”
    而且 点击“保存”
    而且 重新打开 /admin/snippets/home/shop/edit/3/
    那么 “营业中”复选框处于未选中状态

  @explicit @expect-pass
  场景: content-04 搜索图片
    当 点击左侧菜单“图片”
    而且 在“搜索条件”中输入“紫砂”
    那么 显示“共有 1 个符合”
    而且 看不到“茶园晨雾”

  @explicit @expect-fail
  场景: content-05 图片的尺寸信息
    当 点击左侧菜单“图片”
    而且 点击图片“茶园晨雾”
    那么 “最大尺寸”显示为“480x640”

  @explicit @expect-pass
  场景: content-06 文档改名并归入集合
    当 点击左侧菜单“文档”
    而且 点击“加盟手册”
    而且 清空“标题”后输入“加盟手册（第二版）”
    而且 在“集合”中选择“产品图”
    而且 点击“保存”按钮
    那么 文档列表中“加盟手册（第二版）”的“集合”列为“产品图”

  @explicit @expect-fail
  场景: content-07 文档对应的文件名
    当 点击左侧菜单“文档”
    那么 “冲泡指南”一行的“文件”列是“franchise.txt”
