# language: zh-CN
功能: 登录与注销

  @explicit @expect-pass
  场景: 正确的账号密码可以进入收件箱
    当 在用户名输入框输入“test01”
    并且 在密码输入框输入“Mail12345”
    并且 点击“登录”按钮
    那么 页面上显示当前邮箱“test01@example.test”
    并且 邮件列表里有“项目周会通知”

  @explicit @expect-pass
  场景: 密码错误时不能登录
    当 用户名填“test02”，密码填“wrong-pass”
    并且 点击“登录”
    那么 提示“登录失败”
    并且 密码框被清空

  @explicit @expect-fail
  场景: 登录失败后的用户名输入框
    当 输入用户名“test03”
    并且 输入密码“123456”后按回车
    那么 页面提示“登录失败”
    并且 用户名输入框为空

  @explicit @expect-pass
  场景: 注销后回到登录页
    假如 我用账号“test04”、密码“Mail12345”登录邮箱
    当 点击左下角的“注销”
    那么 能看到“登录”按钮
    并且 页面上不再显示“收件箱”
