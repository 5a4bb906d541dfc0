// What a step, its table or its test data call the fields that have a meaning of their own.

/** Carts take a quantity in the product's own row. */
export const QUANTITY = /^(?:quantity|qty|数量|數量)$/i;
export const USERNAMES = ["username", "user", "email", "login", "account", "用户名", "账号", "帐号", "账户", "邮箱"];
export const PASSWORDS = ["password", "密码"];
export const PAIRS_HEADER =
  /^(?:field|field name|label|name|key|attribute|property|字段名?|欄位|名称|项目?|属性)\|(?:values?|input|data|content|字段值|值|内容|数据|输入值)$/i;

export const QUERIES = ["keyword", "search", "query", "关键字", "关键词"];
export const STATUS = /status|state|状态|狀態/i;
export const COMMON_FIELD =
  /^(?:pass ?word|e-?mail|last ?name|price|quantity|description|phone|密码|密碼|邮箱|手机号|价格|数量|描述)$/i;

export const EITHER = / ?\/ ?| or |或者?/;
/** What a word has more in its full form, which means the same: 订单号 and 订单号码, 商品名 and 商品名称. */
export const FULL_ENDING = /(?<=号)码$|(?<=名)[称字]$/;
/** What testers write before a row of entries in a test-data cell. */
export const DATA_HEADING = /changes|new values|test data|(?:修改|变更|更新|新增|输入|测试)(?:信息|数据)/;
/** A space, which a cell cannot show, by its name in brackets. */
export const SPACE_MARK = /[【[(（<](?:空格|space)[】\])）>]/i;
