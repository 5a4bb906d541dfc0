/** What may end the name of an account, as in "standard user". */
export const ACCOUNT_NOUNS = ["user", "account", "role", "用户", "账号", "帐号", "账户", "角色"];
