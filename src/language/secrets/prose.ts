import { BESIDE_A_PASSWORD, QUALITIES } from "../../locales/en/secrets.ts";
import type { Marked, WordClass } from "../lexicon.ts";

const GRAMMAR: WordClass[] = ["grammar", "joints", "conjunctions", "verbs"];
const DESCRIBING: WordClass[] = ["vague", "descriptions"];

/** It ends like a participle, adverb or adjective: "echoed", "slowly", "editable", but not "fred" or "emily". */
export const isInflected = ({ key }: Marked): boolean =>
  /^[a-z-]{3,}ed$|(?:[cnf]t|ful|al|ous|te|ck|ow|re|er|ve|ss)ly$|[ai]ble$/.test(key);

const isIn = (words: Set<string>, key: string) => words.has(key) || words.has(key.replace(/s$/, ""));
const hasAny = (token: Marked, classes: WordClass[]) => token.classes.some((each) => classes.includes(each));

/** Whether an English word straight after "password" goes on with the sentence, and so is no value. */
export const continuesProse = (token: Marked): boolean => hasAny(token, GRAMMAR) || isIn(BESIDE_A_PASSWORD, token.key);

/** Whether a word says what a password is like: "the password is weak", "I type spaces as the password". */
export const describesValue = (token: Marked): boolean => hasAny(token, DESCRIBING) || isIn(QUALITIES, token.key);
