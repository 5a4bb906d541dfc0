// What marks a secret alike in a variable's name and in a sentence. These are parts of patterns, for any letter case.
export const SECRET_ZH = "密码|密碼|口令|密钥|密鑰|秘钥|令牌";
export const SECRET_NOUN = `secret|token|(?:api|access|private)[ _-]?key|${SECRET_ZH}`;
