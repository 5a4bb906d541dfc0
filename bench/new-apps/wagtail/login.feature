# language: zh-CN
功能: 后台登录与权限

  @explicit @expect-pass
  场景: login-01 管理员正常登录
    假如 打开“/admin/”
    当 在“用户名”输入框中输入“admin”
    并且 在“Password”输入框中输入“chaye2024”
    并且 点击“登录”按钮
    那么 浏览器标题包含“控制面板”
    并且 左侧菜单中有“设置”

  @explicit @expect-pass
  场景: login-02 密码输错
    假如 访问 /admin/login/
    当 用户名填写“admin”，Password 填写“chaye2023”
    并且 点“登录”
    那么 提示“密码不匹配，请重试”
    而且 仍停留在登录页，能看到“登录Wagtail”

  @explicit @expect-fail
  场景: login-03 编辑人员能看到的菜单
    假如 打开“/admin/”
    当 使用账号“lina”、密码“chaye2024”登录
    那么 侧边栏显示“图片”和“文档”
    并且 侧边栏显示“片段”

  @explicit @expect-pass
  场景: login-04 退出登录
    假如 打开“/admin/”
    并且 使用账号“admin”、密码“chaye2024”登录
    当 点击左下角的“admin”
    并且 点击“注销”
    那么 页面提示“注销成功”
