// Passwords that are not quoted, and are more than one word in Latin letters.
import { INSIDE_A_PASSWORD, JOINING } from "../../locales/en/secrets.ts";
import { SECRET_ZH } from "../../locales/secret-words.ts";
import * as zh from "../../locales/zh/secrets.ts";
import { english } from "../en/index.ts";
import { type Marked, markTokens } from "../lexicon.ts";
import { spellAround, type Token } from "../tokens.ts";
import { FIELD, outlineOf, PASSWORD, SETS, SORT, TYPES, WHOSE, WITH } from "./plain-words.ts";
import { continuesProse, describesValue, isInflected } from "./prose.ts";
import { ACCOUNT, ACCOUNT_WORD, LOGIN, looksLikeValue, SECRET, WHERE_TO } from "./words.ts";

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
export function passphrasesIn(text: string, tokens: Token[]): string[] {
  const outline = outlineOf(tokens);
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

const GOES_ON = new RegExp(`^(?:${INSIDE_A_PASSWORD})$`);
const NEXT_CLAUSE = /^(?:and|or|then|but)$/;
const IS_TYPING = new RegExp(`^${TYPES}$`);
const NAMES_MORE = new RegExp(`${SECRET.source}|${ACCOUNT_WORD}|${WHERE_TO}`, "i");

/** Sayso knows no meaning of it. With a capital, it would be the name of something: "in Chrome". */
const isStrange = (word: Marked) =>
  isOdd(word) && word.classes.length === 0 && !NAMES_MORE.test(word.text) && !/^[A-Z][a-z]+$/.test(word.text);

/** The words from a place on, in one direction, up to a verb of typing or a word that joins them to others. */
function stretchFrom(marked: Marked[], start: number, way: 1 | -1): Marked[] {
  const word = marked[start];
  const isPart =
    word?.type === "word" && /[\p{L}\d]/u.test(word.key) && !JOINS.test(word.key) && !IS_TYPING.test(word.key);
  return isPart ? [word, ...stretchFrom(marked, start + way, way)] : [];
}

function wordsAfter(marked: Marked[], at: number): Marked[] {
  if (!GOES_ON.test(marked[at + 1]?.key ?? "")) return [];
  const words = stretchFrom(marked, at + 2, 1);
  const end = at + 1 + words.length;
  const { type, key = "" } = marked[end + 1] ?? {};
  // Before a quotation it is a verb or a label, and so it is in "and wander to the shop".
  const leadsOn = type === "quote" || (marked[at + 1]?.key !== "in" && JOINS.test(key) && !NEXT_CLAUSE.test(key));
  if (words.length === 0 || !words.every(isStrange) || leadsOn) return [];
  return [...words, ...wordsAfter(marked, end)];
}

function wordsBefore(marked: Marked[], at: number): Marked[] {
  if (!GOES_ON.test(marked[at - 1]?.key ?? "")) return [];
  const words = stretchFrom(marked, at - 2, -1);
  const isTyped = IS_TYPING.test(marked[at - 2 - words.length]?.key ?? "");
  return isTyped && !words.some(({ text }) => NAMES_MORE.test(text)) ? words : [];
}

/**
 * "With password salt and pepper": where one of the `passwords` is in plain words, those across an "and" or an "in" that can
 * be nothing else. Each is given by itself, as the sentence does not say where the password ends.
 */
export function restOfPassphrases(text: string, tokens: Token[], passwords: string[]): string[] {
  const known = new Set(passwords.flatMap((password) => password.split(" ")));
  const marked = markTokens(tokens, english);
  const givesAccount = ACCOUNT.test(text) || LOGIN.test(text);
  return marked
    .flatMap((word, at) =>
      word.type === "word" && known.has(word.text)
        ? [
            ...(looksLikeValue(word.text) ? [] : wordsAfter(marked, at)),
            ...(givesAccount ? [] : wordsBefore(marked, at)),
          ]
        : [],
    )
    .map((word) => word.text);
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
