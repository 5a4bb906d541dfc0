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
export const FILTER_WORDS = /filter|find|筛选|过滤|查找/i;
export const SAVES = /\b(save|update|change)\b|保存|修改|更新/i;
/** What an app says in place of letting someone in. */
export const LOGIN_REFUSAL =
  /\b(account|user)\b.{0,40}\b(locked|disabled|suspended|blocked|deactivated|expired|banned)\b|\btoo many\b.{0,20}\b(attempts|tries)\b|\b(invalid|incorrect|wrong|bad)\b.{0,30}\b(password|credentials)\b|\b(log ?in|sign[ -]?in|authentication) (has )?failed\b|\baccess denied\b|(账[号户]|帐[号户]|用户).{0,10}(锁定|禁用|停用|冻结|不存在)|密码(错误|不正确)|登录失败|次数过多/i;
export const LOGGED_OUT = /\b(logged|signed) (out|off)\b|已(成功)?(安全)?(退出|注销|登出)|(退出|注销|登出)(登录)?成功/i;
/** A page that asks before it does something. */
export const ARE_YOU_SURE = /\bare you sure\b|\bdo you (really )?want to\b|(确定|确认|是否)要?.{0,30}[吗?？]/i;
/** What a dropdown shows in place of several choices: "+2", "3 selected". */
export const CHOICE_COUNT = /^\+ ?\d+|\d+ (\w+ )?(selected|more)\b|\bselected:? \(?\d|已选择? ?\d/i;

export const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
export const MONTHS_ZH = ["一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一", "十二"];
export const FORWARD = /\bnext\b|下一?个?[月年]|后一[月年]|^[›»>→]+$/i;
export const BACKWARD = /\bprev(ious)?\b|上一?个?[月年]|前一[月年]|^[‹«<←]+$/i;
export const YEAR = /\byear\b|年/i;
