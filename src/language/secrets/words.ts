import { SECRET_NOUN } from "../../locales/secret-words.ts";

// The strings are parts of patterns, to be matched in any letter case.
export const PASSWORD_WORD = "pass[ _-]?(?:word|wd|code|phrase)s?|pwd|密码|密碼|口令";
export const SECRET_WORD = String.raw`${PASSWORD_WORD}|\bpass\b|\bpin\b|${SECRET_NOUN}`;
export const LOGIN_ZH = "登录|登陆|登入|登錄";
/** What may stand between a secret's name and its value in Chinese: 密码框中输入, 密码改成. */
export const FILLER_ZH = "[输輸填写寫入框栏中里为為是改成设置修重]";

export const SECRET = new RegExp(SECRET_WORD, "i");
export const LOGIN = new RegExp(String.raw`\b(?:log|sign)\w*[ -]?(?:in|on)|credentials|${LOGIN_ZH}`, "i");
