import * as en from "../../locales/en/secrets.ts";
import { SECRET_NOUN } from "../../locales/secret-words.ts";
import * as zh from "../../locales/zh/secrets.ts";

// The strings are parts of patterns, to be matched in any letter case.
export const PASSWORD_WORD = "pass[ _-]?(?:word|wd|code|phrase)s?|pwd|密码|密碼|口令";
export const SECRET_WORD = String.raw`${PASSWORD_WORD}|\bpass\b|\bpin\b|${SECRET_NOUN}`;
export const ACCOUNT_WORD = `${en.ACCOUNT}|${zh.ACCOUNT}`;
export const WHERE_TO = `${en.WHERE_TO}|${zh.WHERE_TO}`;

export const SECRET = new RegExp(SECRET_WORD, "i");
export const LOGIN = new RegExp(`${en.SIGNS_IN}|${zh.SIGNS_IN}`, "i");
export const ACCOUNT = new RegExp(ACCOUNT_WORD, "i");

const ABOUT = new RegExp(`(?:${SECRET_WORD})[ _-]?(?:${en.ABOUT_A_SECRET}|${zh.ABOUT_A_SECRET})\\W*$`, "i");
const HEADER = /^(?:proxy-)?authorization$|^cookie$/i;

export const isAboutSecret = (label: string): boolean => ABOUT.test(label);

/** Whether what stands under or beside a label is a secret. */
export const labelsSecret = (label: string): boolean =>
  (SECRET.test(label.replaceAll("_", " ")) && !isAboutSecret(label)) || HEADER.test(label);

/** A word that could not be prose, wherever it stands. */
export const looksLikeValue = (word: string): boolean => /[\d@#$%^&*_{]|.[A-Z]/.test(word);
