import type { Step } from "../core/test/case.ts";
import type { Parts } from "./parts.ts";

export type Sentence = Pick<Step, "text" | "table" | "docString" | "intent" | "kind" | "data">;

export interface MatchContext {
  step: Sentence;
  language: Language;
  /** The words that the phrase matched, unless some are quoted. */
  unquoted(): string | undefined;
  /** Whether the page is in view, and has something that is called so. */
  isLabel(words: string): boolean;
}

/** Undefined refuses the match. */
export type Meaning = (parts: Parts, context: MatchContext) => Parts | undefined;

/** A sentence and what `describeOp` must say of it. Further lines are a table's rows, or `data: name = value`. */
type Examples = Record<string, string>;

export interface Phrase {
  says: string | string[];
  /** Parts that the wording itself stands for. */
  gives?: Parts;
  /** With none, the parts are passed on as they are. */
  means?: Meaning;
  /** Of two readings the cheaper wins, then the earlier. Each unquoted word that is taken as a name costs 1. */
  cost?: number;
  examples?: Examples;
}

export type Rules = Record<string, (Phrase | string)[]>;

/** Words that unquoted text may not swallow, each list separated by commas. */
export interface Lexicon {
  /** Negations, conditions, modals, pronouns: never part of a name. */
  grammar: string;
  /** Denials, conditions and alternatives, which no gloss may hold and no rewording leave out. */
  qualifiers: string;
  /** May start a name ("Select all"), but further in they start another clause. */
  verbs: string;
  /** Verbs that surely start a clause, even with no separator before them. */
  openers: string;
  /** Judgements, and things that no screen shows: only in a name that a kind noun vouches for. */
  vague: string;
  /** Prepositions and the like: inside a name, but not at its start. */
  joints: string;
  /** Conjunctions: inside a name only when capitals or a kind noun vouch for it. */
  conjunctions: string;
  /** Words that talk about a message instead of giving its text. */
  commentary: string;
  /** Words that describe a value instead of giving one. */
  descriptions: string;
  /** Whole names that point at nothing in particular. */
  generic: string;
  /** Words that are never split, and whose pieces mean nothing above: "first name", 供应商. */
  compounds: string;
}

export interface Language {
  name: "en" | "zh";
  /** Its name in itself. */
  title: string;
  /** Whether a sentence's unquoted text may be in this language. */
  script: RegExp;
  /** The most tokens in an unquoted name. */
  longestName: number;
  lexicon: Lexicon;
  /** Words that bear on no Op. */
  filler: string[];
  /** Its building blocks, which must include `separator`, `lead` and `trail` (around a clause; may be empty), and `anywhere` (adverbs). */
  rules: Rules;
  /** The clauses, by topic. */
  topics: Record<string, Phrase[]>;
  /** The spellings that a pattern's word stands for. */
  forms?(word: string): string[];
  /** The spelling that patterns use for a token. */
  fold?(key: string): string;
  /** The value of a number that is written in words. */
  numeral(word: string): number | undefined;
  /** The name of the page at the base URL. */
  home: RegExp;
  signs: Signs;
  advice: Advice;
}

/** Wordings that fit a phrase, but mean something other than it does. */
export interface Signs {
  /** An unquoted name that says what a thing is like, and not what it is called: "no extra button". */
  describedName: RegExp;
  /** The words for a dialog that asks for confirmation, or is a drawer. */
  sortOfDialog: RegExp;
  /** The start of a clause that, as an outcome, may tell what the app did: "Closes the dialog". */
  appsDoing: RegExp;
  /** A separator and the start of a clause that, after a click, tell where it leads: "…and land on the dashboard". */
  leadsTo: RegExp;
  /** A clause that keeps the subject of the one before: "…and shows "Paid"". A toast is the page's. */
  sameSubject: RegExp;
  /** A verb form that is no noun, in a language that has such. */
  participle?: RegExp;
}

/** What to tell the author of a sentence that has no reading. */
export interface Advice {
  tooLong: string;
  openQuote: string;
  unusedArgument: string;
  actionAsResult: string;
  /** The first sign that is found in the sentence, with its quotations emptied, explains it. */
  bySign: [sign: RegExp, advice: string][];
  outcome: string;
  action: string;
  /** The plainest way to say each of these. */
  plainly: { see(texts: string[]): string; click(label: string): string; enter(value: string, field: string): string };
}

/** A table of words: each pattern with the parts that it stands for. */
export const words = (table: Record<string, Parts>): Phrase[] =>
  Object.entries(table).map(([says, gives]) => ({ says, gives }));

/** A table of words that each give one value of the same part. */
export const wordsFor = <Key extends keyof Parts>(
  key: Key,
  table: Partial<Record<Extract<Parts[Key], string>, string>>,
): Phrase[] => Object.entries(table).map(([value, says]) => ({ says: String(says), gives: { [key]: value } }));

/** Lets every phrase of some topics take the same words before and after it. */
export function framed(before: string, topics: Language["topics"], after: string): Language["topics"] {
  const frame = (phrase: Phrase) => ({
    ...phrase,
    says: [phrase.says].flat().map((says) => `${before} ${says} ${after}`),
  });
  return Object.fromEntries(Object.entries(topics).map(([topic, phrases]) => [topic, phrases.map(frame)]));
}
