// What pages commonly call the controls that an action finds by convention, and not by a name in the test.

export const SEARCH_BUTTON = /^(search|go|find|搜索|查询|检索|搜一下)$/;
export const USERNAME_WORDS = /user|login|e-?mail|account|用户|账号|帐号|账户|帐户|邮箱|手机/i;
export const LOGIN_BUTTON = /^(login|signin|logon|登录|登陆|登入|立即登录)$/;
export const LOGOUT_BUTTON = /^(logout|signout|logoff|退出|退出登录|退出系统|注销|登出|安全退出)$/;
export const SUBMIT_BUTTON = /^(submit|save|send|提交|保存|确定)$/;
export const ACCEPT_BUTTON =
  /^(ok|okay|yes\b.*|confirm|accept|gotit|continue|继续|确定|确认|是|是的.*|好|好的|知道了|我知道了)$/;
export const DISMISS_BUTTON = /^(cancel|no\b.*|dismiss|取消|否)$/;
export const EXPANDER = /\b(expand|collapse)|展开|收起/i;
export const APP_SUFFIX = / (home|homepage|app|site|web ui|ui|gui)$|(首页|主页|系统|网站)$/;
export const HOME = /^(home|homepage|index|main|landing|start|首页|主页)$/;
export const FILTER_WORDS = /filter|find|筛选|过滤|查找/i;
export const SAVES = /\b(save|update|change)\b|保存|修改|更新/i;
/** What an app says in place of letting someone in. */
export const LOGIN_REFUSAL =
  /\b(account|user)\b.{0,40}\b(locked|disabled|suspended|blocked|deactivated|expired|banned)\b|\btoo many\b.{0,20}\b(attempts|tries)\b|\b(invalid|incorrect|wrong|bad)\b.{0,30}\b(password|credentials)\b|\b(log ?in|sign[ -]?in|authentication) (has )?failed\b|\baccess denied\b|(账[号户]|帐[号户]|用户).{0,10}(锁定|禁用|停用|冻结|不存在)|密码(错误|不正确)|登录失败|次数过多/i;
/** What an app asks for after the password, before it lets someone in. */
export const LOGIN_CHALLENGE =
  /\b(two|2|multi)[ -]?(step|factor)\b|\b(2fa|mfa|otp|captcha)\b|\b(verification|security|authenticat\w+|one[ -]time|sms|\d[ -]digit) (pass)?code\b|\b(verify|confirm) (your|it.s you|that you)\b|\bcheck your (email|inbox|phone)\b|\bpassword (has )?expired\b|\b(must|required to) (change|reset|accept)\b|验证码|动态(口令|密码)|(两步|二次|双重|双因素|安全|身份)(验证|认证)|密码已?过期/i;
/** How an app turns a request down, where it does not mark that as an error. */
export const REFUSED =
  /\b(out of stock|sold out|not (allowed|supported|permitted|available)|unsupported|too (large|big|many)|could(n.t| not)|unable to|failed to|went wrong|(scheduled|under|for) maintenance|(log|sign) ?in (first|to))\b|库存不足|售罄|缺货|不支持|不允许|无法|失败|维护中|请先登录/i;
/** A note that names an obstacle. Ordinary content may read alike, so it counts only as a page's whole answer. */
export const OBSTACLE =
  /\b(can(not|.t)|(is|are) (missing|required|empty|full)|nothing to|exceeds?|must|requires?|rejected|invalid|denied|upgrade (to|your)|coming soon|no (access|permission)|only .{1,40}(accepted|allowed|supported)|(is|are) only (on|for|available))\b|^(please )?(select|choose|pick|enter) |不能|未开[放通]|敬请期待|超[过出]|请先?(选择|输入|填写|升级)|[无没]有?权限|[仅只]支持/i;
export const IRREVERSIBLE = /\b(undone|reversed|recovered|restored)\b|撤[销回]|恢复/i;
export const OF_CART = /\b(cart|basket|bag|checkout|(sub)?total|items?)\b|购物[车袋]|结算|合计|总计/i;
/** How a shop says that it has the goods, in a message or on the button that added them. */
export const IN_CART = /\d (\w+ )?in (your|the) (cart|basket|bag)\b|已加入/;
export const TAKES_BACK = /^remove\b|\bin (your |the )?(cart|basket|bag)$|移[除出]|已加入/;
/** The start of a dialog's button that does what was asked about. */
export const GOES_AHEAD =
  /^(i )?(delete|remove|discard|leave|save|submit|send|apply|proceed|agree|allow|approve|confirm|create|add|update|overwrite|replace|done|do it|go ahead|sure|understand)\b|^(删除|移除|保存|提交|发送|同意|允许|继续|确[定认]|离开|放弃|覆盖|完成)/;
/** The start of a button that confirms a change of state. */
export const SWITCHES =
  /^((de)?activate|enable|disable|turn|switch|change|move|archive|revoke|reset|clear|empty)\b|^(启用|[停禁]用|开启|切换|清空)/;
/** What a click is said to be for, by the outcome that this promises. Sending a form promises none: it may be refused. */
export const PURPOSES = [
  ["closed", /^(to )?(close|dismiss)( it| (the )?(dialog|modal|popup))?$|^(进行|以|来)? ?关闭/i],
  ["sorted", /^to sort\b|排[序列]$/i],
  ["opened", /^(to )?(open|expand|show|reveal|view|go|return|move|proceed .)|打开|展开|进入/i],
  ["effect", /^(to )?(add|create|send|delete|remove|collapse|close|place|download|export)|添加|发送|下载/i],
] as const;
/** The dialog or the page that a purpose names. */
export const PURPOSE_DIALOG =
  /^(?:to )?(?:open|show|reveal|view) (?:the |my |a )?(?!(?:the|my|a) )(.+) (?:dialog|modal|popup)$|打开 ?(.+?) ?(?:弹窗|对话框)$/i;
export const PURPOSE_PAGE =
  /^(?:to )?(?:open|view|(?:go|return|move|proceed)(?: back)? to) (?:the |my )?(?!(?:the|my|a|next|previous|first|second|third|last|\d\w*) )(.+) page$/i;
export const BACKS_OUT = /^(cancel|close|back|reset|clear|delete|remove)$/i;
export const DEEDS =
  /^(add|edit|check|tick|delete|remove|save|view|open|close|删除|移除|编辑|修改|新增|添加|保存|提交|确[定认]|取消|关闭|[启禁停]用)$/i;
export const REMOVES = /^(delete|remove|删除|移除)$/i;
export const LOGGED_OUT = /\b(logged|signed) (out|off)\b|已(成功)?(安全)?(退出|注销|登出)|(退出|注销|登出)(登录)?成功/i;
/** Whom a page says that it has let in. */
export const LOGGED_IN_AS = /(?:\b(?:logged|signed) (?:in|on) as|当前(?:登录)?(?:用户|[账帐]号)) ?:? ?(\S+)/i;
export const SIGNS_UP = /\b(sign ?up|register|create (an? |your )?account)\b|注册/i;
/** The heading of a page that stands before the one that was asked for. */
export const GATE =
  /\b(no|(not|n't) have) (\w+ )?(access|permission)|\bnot (allowed|permitted|authori[sz]ed)\b|\b(log|sign) ?in to (see|view|access|use)\b|\bupgrade to\b|\bcoming soon\b|请先登录|登录后(查看|可见)|敬请期待/i;
export const MISSING_PAGE =
  /\bpage\b.{0,30}\b(not (be )?found|(does not|doesn't) exist)|^40[34]\W+(not found|forbidden)|页面(不存在|未找到|找不到)/i;
/** What a step may ask for: the words that ask for it, and those that report it. */
export const DEED_REPORTS = [
  [/\b(send|submit|post)\b|发送|提交/, /\b(sent|submitted|posted|received|delivered)\b|发送|提交/],
  [/\b(add|create|place)\b|添加|新[增建]|创建|加入/, /\b(added|created|placed|saved)\b|添加|新[增建]|创建|加入|保存/],
  [/\b(delete|removed?)\b|删除|移除/, /\b(deleted|removed|trash|bin)\b|删除|移除|回收站/],
  [/\b(upload)\b/, /\b(uploaded|attached|added|imported|received|saved|updated)\b|上传|导入|添加|保存/],
  [/\b(drag)\b/, /\b(moved|reordered|dropped)\b|移[动至到]|排序/],
] as const;
/** It reports some deed, where "Success" and 操作成功 report none. */
export const SOME_DEED =
  /\b(?!succeeded|completed)(\w{2,}ed|sent)\b|(?<=\p{sc=Han}{2})(?<!操作|处理|请求)成功|已(?!成功|完成)\p{sc=Han}/u;
/** All that good news of the cart may say without naming it. */
export const PLAIN_NEWS =
  /\b(success\w*|added|done|thanks?|you|your|the|has|have|been|was|were|products?|order)\b|成功|操作|添加|已?加入|商品|已/g;
/** A page that asks before it does something. */
export const ARE_YOU_SURE = /\bare you sure\b|\bdo you (really )?want to\b|(确定|确认|是否)要?.{0,30}[吗?？]/i;
/** What a dropdown shows in place of several choices: "+2", "3 selected". */
export const CHOICE_COUNT = /^\+ ?\d+|\d+ (\w+ )?(selected|more)\b|\bselected:? \(?\d|已选择? ?\d/i;

export const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
export const MONTHS_ZH = ["一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一", "十二"];
export const FORWARD = /\bnext\b|下一?个?[月年]|后一[月年]|^[›»>→]+$/i;
export const BACKWARD = /\bprev(ious)?\b|上一?个?[月年]|前一[月年]|^[‹«<←]+$/i;
export const YEAR = /\byear\b|年/i;
/** What stands between the two ends of a range. */
export const RANGE_MARK = /\s*(?:[~～–—→至到,，]|\bto\b|\s-\s)\s*/;
export const FILE_BUTTON = /^(choose files?|browse\W*|选择文件|浏览\W*)$/;
