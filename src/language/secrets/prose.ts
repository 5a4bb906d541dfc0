import type { Marked, WordClass } from "../lexicon.ts";

const setOf = (words: string) => new Set(words.split(/\s+/));

const GRAMMAR: WordClass[] = ["grammar", "joints", "conjunctions", "verbs"];
const DESCRIBING: WordClass[] = ["vague", "descriptions"];

/** What follows "password" in prose: the rest of a noun, an adverb, or the verb of the next clause. */
const BESIDE_A_PASSWORD = setOf(`
  page screen form field box input textbox link button icon label tab dialog modal popup prompt section panel step menu
  checkbox toggle eye message error warning hint tooltip placeholder email mail text value reset recovery change update
  confirmation verification validation authentication auth login protection policy rule requirement criteria strength
  meter indicator length complexity expiry expiration history visibility manager generator reminder question answer
  setting option flow feature hash code number combination pair detail entry attempt check mismatch match matching
  differ empty blank unset set left hidden missing showing given sent first last now later here back my your our me
  him you go submit save continue proceed confirm log sign unlock type paste focus tap press autofill backwards
  enabled disabled expired required protected masked changed provided supplied entered filled saved stored cleared
  omitted correctly incorrectly successfully`);

/** What a password is said to be. Straight after "password" these are values: "with password wrong". */
const QUALITIES = setOf(`
  weak strong weaker stronger secure insecure safe unsafe simple complex easy hard common shorter bigger big small
  optional right bad ok okay secret private public plain plaintext clear gone lost forgotten known unknown kept stolen
  reused used present absent active inactive current temporary identical equal similar case-sensitive sensitive more
  less enough always lowercase uppercase whitespace gibberish garbage symbol emoji one read-only readonly red`);

/** It ends like a participle, adverb or adjective: "echoed", "slowly", "editable", but not "fred" or "emily". */
export const isInflected = ({ key }: Marked): boolean =>
  /^[a-z-]{3,}ed$|(?:[cnf]t|ful|al|ous|te|ck|ow|re|er|ve|ss)ly$|[ai]ble$/.test(key);

const isIn = (words: Set<string>, key: string) => words.has(key) || words.has(key.replace(/s$/, ""));
const hasAny = (token: Marked, classes: WordClass[]) => token.classes.some((each) => classes.includes(each));

/** Whether an English word straight after "password" goes on with the sentence, and so is no value. */
export const continuesProse = (token: Marked): boolean => hasAny(token, GRAMMAR) || isIn(BESIDE_A_PASSWORD, token.key);

/** Whether a word says what a password is like: "the password is weak", "I type spaces as the password". */
export const describesValue = (token: Marked): boolean => hasAny(token, DESCRIBING) || isIn(QUALITIES, token.key);
