// Chinese words by which a secret is told from prose. The strings are parts of patterns.

export const SIGNS_IN = "登录|登陆|登入|登錄";
export const ACCOUNT = "账号|帐号|账户|帐户|賬號|帳號|帳戶|用户名?|用戶名?|管理员|凭据|凭证";
/** What may stand between 账号 or 登录 and the name. */
export const BEFORE_A_NAME = "[为為是用以]|使用|输入|填写|系统|后台|平台|成功|信息|状态";
/** What may stand between a secret's name and its value: 密码框中输入, 密码改成. */
export const BEFORE_A_VALUE = "[输輸填写寫入框栏中里为為是改成设置修重]";
/** A label that ends so is about a secret, and holds none. */
export const ABOUT_A_SECRET = "提示语?|长度|位数|错误|强度|策略|类型|状态|规则|要求|名称|次数|有效期|结果|问题|信息";
/** What else a login may name. */
export const WHERE_TO =
  "(?:数据库|租户|账套|组织|机构|公司|企业|域名?|服务器|站点|项目|环境|门店|角色)(?:名称?|编[号码]|代码|ID)?";
/** What a password is said to be, or where it comes from. */
export const DESCRIBES =
  "[空错误对的位不未无非已必随任见同过太纯含]|正确|默认|初始|有效|合法|数字|字母|字符|中文|汉字|符号|大写|小写|密文|明文|圆点|星号|掩码|密码|手机|生日";
