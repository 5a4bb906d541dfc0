// Passwords that are not quoted, and are more than one word in Latin letters.
import { JOINING } from "../../locales/en/secrets.ts";
import { SECRET_ZH } from "../../locales/secret-words.ts";
import * as zh from "../../locales/zh/secrets.ts";
import { english } from "../en/index.ts";
import { type Marked, markTokens } from "../lexicon.ts";
import { spellAround, type Token } from "../tokens.ts";
import { FIELD, PASSWORD, SETS, SORT, TYPES, WHOSE, WITH } from "./plain-words.ts";
import { continuesProse, describesValue, isInflected } from "./prose.ts";
import { ACCOUNT_WORD, LOGIN } from "./words.ts";

const JOINS = new RegExp(`^(?:${JOINING})$`);
const NAMED = `(?:${WHOSE})?${SORT}${PASSWORD}`;
/** A verb has come before, so the words are not the sentence's own: "a user with password hunter visits billing". */
const CALLED = new RegExp(
  [
    String.raw`(?:${LOGIN.source}|${TYPES}\b|${SETS}\b|\bi |\bha(?:s|ve)\b).*(?:${WITH}|\band|,) ${NAMED}(?: [-–—:])? §`,
    String.raw`(?:${TYPES}|\bha(?:s|ve)) ${NAMED} §`,
    `(?:${SECRET_ZH})(?:${zh.BEFORE_A_VALUE}|:)*§`,
  ].join("|"),
  "i",
);
/** A description could stand there too. */
const ASSIGNED = new RegExp(
  [
    String.raw`${PASSWORD}(?: (?:of|for) \S+)? (?:is|was|being|:|=|(?:set|changed|reset) to) §`,
    `(?:${SETS}|${TYPES}) ${FIELD} (?:to|as|with) §`,
    `(?:${TYPES}|${WITH}) § (?:in|into|as|for) ${FIELD}`,
  ].join("|"),
  "i",
);

const isOdd = (word: Marked) => !continuesProse(word) && !describesValue(word) && !isInflected(word);

/** "With password correct horse battery": the words up to whatever joins the sentence's next part. */
export function passphrasesIn(text: string, tokens: Token[], outline: string[]): string[] {
  const marked = markTokens(tokens, english);
  const phrases: string[] = [];
  for (let start = 1; start < marked.length; start++) {
    const stop = marked.findIndex(({ type, key }, at) => at >= start && (type !== "word" || JOINS.test(key)));
    const words = marked.slice(start, stop < 0 ? undefined : stop);
    const [first, last] = [words[0], words.at(-1)];
    if (!first || !last || first === last || !/[\p{L}\d]/u.test(first.key)) continue;
    const around = spellAround(outline.toSpliced(start + 1, words.length - 1), start);
    const odd = words.filter(isOdd).length;
    // "With password reset instructions" goes on with the noun. "My dog has fleas" and "let me in" are passwords.
    const isGiven = CALLED.test(around)
      ? isOdd(first) || odd >= 2
      : odd >= 2 && !first.classes.includes("joints") && ASSIGNED.test(around);
    // "I reset my password to regain access" says what for.
    if (!isGiven || (words.length < 3 && outline[start - 1] === "to")) continue;
    // A reading of the sentence may show only some of the words.
    phrases.push(text.slice(first.start, last.end), ...words.filter(isOdd).map((word) => word.text));
    start += words.length;
  }
  return phrases;
}

const IN_CHARACTERS = new RegExp(
  String.raw`(?:${ACCOUNT_WORD}).{1,40}?(?:${SECRET_ZH})\s*[:：为是]\s*((?:(?!${zh.SIGNS_IN}|进行|并|然后)\p{Script=Han})[\p{Script=Han}\w]*?)(?=${zh.SIGNS_IN}|进行|并|然后|[^\p{Script=Han}\w]|$)`,
  "giu",
);
const DESCRIBES = new RegExp(zh.DESCRIBES);

/** 账号 ana，密码：芝麻开门. Only a sentence that gives the account is taken to give its password so. */
export const passwordsInCharacters = (text: string): string[] =>
  [...text.matchAll(IN_CHARACTERS)].flatMap(([, value = ""]) =>
    value.length < 2 || DESCRIBES.test(value) ? [] : value,
  );
