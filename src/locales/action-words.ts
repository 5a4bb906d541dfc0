// What pages commonly call the controls that an action finds by convention, and not by a name in the test.

export const SEARCH_BUTTON = /^(search|go|find|搜索|查询|检索|搜一下)$/;
export const USERNAME_WORDS = /user|login|e-?mail|account|用户|账号|帐号|账户|帐户|邮箱|手机/i;
export const LOGIN_BUTTON = /^(login|signin|logon|登录|登陆|登入|立即登录)$/;
export const LOGOUT_BUTTON = /^(logout|signout|logoff|退出|退出登录|退出系统|注销|登出|安全退出)$/;
export const SUBMIT_BUTTON = /^(submit|save|send|提交|保存|确定)$/;
export const ACCEPT_BUTTON =
  /^(ok|okay|yes\b.*|confirm|accept|gotit|continue|确定|确认|是|是的.*|好|好的|知道了|我知道了)$/;
export const DISMISS_BUTTON = /^(cancel|no\b.*|dismiss|取消|否)$/;
export const EXPANDER = /\b(expand|collapse)|展开|收起/i;
export const HOME = /^(home|homepage|index|main|landing|start|首页|主页)$/;
