import { isOutcome } from "../core/test/case.ts";
import { type Input, type Match, textOfTokens } from "./input.ts";
import type { Marked, WordClass } from "./lexicon.ts";
import { offered, withPageLiterals, withPageNames, withPageValues } from "./page-names.ts";
import type { Parts } from "./parts.ts";

type Primitive = (input: Input, start: number) => Match[];

const isText = (token?: Marked) => token?.type === "word" || token?.type === "han";
const isCapitalised = (token?: Marked) => token?.type === "word" && /^\p{Lu}(?!\p{Lu})/u.test(token.text);
const isCode = (token?: Marked) =>
  token?.type === "word" && /[\d@]|\w{2}\.\w{2}|\{.+\}|^<.+>$|^\.?\/|:\/\//.test(token.key);
const hasClass = (token: Marked | undefined, wordClass: WordClass) => token?.classes.includes(wordClass) ?? false;

/** Whether unquoted text may take in this token. `first` holds throughout its first word. */
type Admits = (token: Marked, place: { first: boolean; opensSentence: boolean; next?: Marked }) => boolean;

/** Every run of unquoted words from a start. What a run may not swallow is what keeps a reading whole. */
function run(admits: Admits, length = 1): Primitive {
  return (input, start) => {
    const { tokens, language } = input;
    const matches: Match[] = [];
    if (tokens[start]?.continues) return matches;
    let first = true;
    let cost = 0;
    for (let at = start; at < start + language.longestName * length; at++) {
      const token = tokens[at];
      const next = tokens[at + 1];
      if (!token || !isText(token)) break;
      first &&= at === start || token.continues;
      if (!admits(token, { first, opensSentence: start === 0, next })) break;
      cost += token.classes.length > 0 && !hasClass(token, "compounds") && !hasClass(token, "descriptions") ? 1.5 : 1;
      if (next?.continues || next?.start === token.start || hasClass(token, "conjunctions")) continue;
      const value = { text: textOfTokens(input, start, at + 1), literal: at === start && isCode(token) };
      matches.push({ end: at + 1, cost, parts: { value } });
    }
    return matches;
  };
}

const onPage =
  (allowed: Primitive, widen = withPageNames): Primitive =>
  (input, start) =>
    widen(input, start, allowed(input, start));

const admitsName: Admits = (token, { first, opensSentence, next }) => {
  // A capital in mid-sentence marks a label: "click No", "the On hold tab".
  if (first && !opensSentence && isCapitalised(token) && token.key !== "i") return !/^(the|an?)$/.test(token.key);
  if (hasClass(token, "grammar") || hasClass(token, "vague")) return false;
  if (hasClass(token, "verbs")) return first && !opensSentence && token.type === "han";
  if (hasClass(token, "conjunctions")) return !first && isCapitalised(next);
  return !(first && hasClass(token, "joints"));
};

const admitsCaption: Admits = (token, place) =>
  admitsName(token, place) ||
  (hasClass(token, "verbs") && !(place.first && place.opensSentence) && !hasClass(token, "openers")) ||
  (!place.first && hasClass(token, "conjunctions")) ||
  (hasClass(token, "vague") && !hasClass(token, "descriptions"));

/** A value must be the very thing to type: a code, a capitalised name or one plain word, and no description. */
const admitsValue: Admits = (token, { first }) =>
  !token.key.includes("{") &&
  token.classes.every((wordClass) => wordClass === "compounds" && token.type === "han") &&
  (first || token.type === "han" || /^\p{Lu}/u.test(token.text) || isCode(token));

/** The words of a message may be anything, negations too, short of a judgement or another instruction. */
const admitsMessage: Admits = (token) => !hasClass(token, "commentary");

/** Words that only describe what the sentence also gives exactly, such as an address or an account. They are kept as an aside. */
const admitsGloss: Admits = (token) =>
  !isCode(token) && !(["qualifiers", "verbs", "conjunctions"] as const).some((wordClass) => hasClass(token, wordClass));

/** One plain noun for what sort of thing some quoted words name. A participle would say more. */
const admitsSort: Admits = (token, { first }) =>
  !isCode(token) &&
  (token.type === "han" ? token.key !== "已" : first && !/(?:ed|ing|ly)$/.test(token.key)) &&
  token.classes.every((wordClass) => wordClass === "compounds" || wordClass === "descriptions");

/** A tester's note in brackets may deny and count, but it gives no instruction. */
const admitsNote: Admits = (token) => !hasClass(token, "verbs");

function single(read: (token: Marked, input: Input) => Parts | undefined, cost = 0): Primitive {
  return (input, start) => {
    const token = input.tokens[start];
    const parts = token && read(token, input);
    return parts ? [{ end: start + 1, cost, parts }] : [];
  };
}

const literal = (token: Marked) => ({ value: { text: token.text, literal: true } });

const number: Primitive = ({ tokens, language }, start) => {
  const matches: Match[] = [];
  let word = "";
  for (let at = start; at === start || (tokens[at]?.type === "han" && at < start + 4); at++) {
    word += tokens[at]?.key || (tokens[at]?.text ?? "");
    const count = /^\d{1,9}(\.\d+)?$/.test(word) ? Number(word) : language.numeral(word);
    if (count === undefined) break;
    matches.push({ end: at + 1, cost: 0, parts: { count } });
  }
  return matches;
};

/** A number glued to letters, as in 3rd or 500ms. */
const suffixed = (pattern: RegExp, parts: (count: number, suffix?: string) => Parts) =>
  single((token) => {
    const [, digits, suffix] = pattern.exec(token.key) ?? [];
    return digits ? parts(Number(digits), suffix) : undefined;
  });

const shaped = (pattern: RegExp) =>
  single((token) =>
    (token.type === "quote" || token.type === "word") && pattern.test(token.text) ? literal(token) : undefined,
  );

const ahead =
  (holds: (token: Marked | undefined, input: Input) => boolean): Primitive =>
  (input, start) =>
    holds(input.tokens[start], input) ? [{ end: start, cost: 0, parts: {} }] : [];

/** The rules that read the user's own words, which every language has. */
export const PRIMITIVES: Record<string, Primitive> = {
  quoted: onPage(
    single((token) => (token.type === "quote" ? literal(token) : undefined)),
    withPageLiterals,
  ),
  /** A number, date, address, variable or the like. */
  code: single((token) => (isCode(token) ? literal(token) : undefined), 0.5),
  /** One word in Latin letters that the lexicon does not know. */
  token: single((token) => (token.type === "word" && !token.classes.length ? literal(token) : undefined), 1),
  /** Whatever single word is given as a password, even "password". */
  anyToken: single(
    (token) =>
      token.type === "word" && !hasClass(token, "grammar") && !hasClass(token, "conjunctions")
        ? literal(token)
        : undefined,
    1,
  ),
  url: shaped(
    /^(?:(?:https?|file):\/\/|\.?\/|#\/|www\.|localhost\b|(?:\{\{[^}]*|\$\{[^}]*)(?:url|URL|Url|地址|\}\/))\S*$|^[\w/-]+\.(?:html?|php|aspx?|jsp)\S*$|^[\w.-]+\.(?:com|org|net|io|cn|dev)(?:\/\S*)?$/,
  ),
  file: shaped(/^[^\n]*[^\s.]\.[a-z\d]{1,5}$|^\{\{.+\}\}$|^\$\{.+\}$/i),
  name: onPage(run(admitsName)),
  /** A looser name, for where a kind noun follows: "the Save and close button". */
  caption: onPage(run(admitsCaption)),
  bare: onPage(run(admitsValue), withPageValues),
  message: onPage(run(admitsMessage, 2)),
  offered,
  gloss: run(admitsGloss),
  sort: run(admitsSort, 0.35),
  note: run(admitsNote, 2),
  number,
  nth: suffixed(/^(\d{1,6})(?:st|nd|rd|th)$/, (ordinal) => ({ ordinal })),
  shortTime: suffixed(/^(\d{1,9}(?:\.\d+)?)(ms|s)$/, (count, unit) => ({ count, unit: unit === "s" ? 1000 : 1 })),
  table: single((token, { step }) => (token.type === "table" ? { rows: step.table } : undefined)),
  /** These read nothing, and hold only where the next word, or the step, is of a sort. */
  capital: ahead(
    (token) => token?.type === "word" && /^\p{Lu}/u.test(token.text) && !token.classes.includes("grammar"),
  ),
  innerCapital: ahead((token) => token?.start !== 0 && isCapitalised(token)),
  noCapital: ahead((token) => token?.start === 0 || !isCapitalised(token)),
  verb: ahead((token) => hasClass(token, "openers") && !token?.continues),
  thirdPerson: ahead((token) => /^\p{Ll}+s$/u.test(token?.text ?? "")),
  noVerb: ahead((token) => !hasClass(token, "verbs")),
  ifOutcome: ahead((_, { step }) => isOutcome(step)),
  /** The loosest rules are kept to sentences that are wholly in their language. */
  ifStatement: ahead((_, { step, isSecondChoice }) => isOutcome(step) && !isSecondChoice),
  ifCommand: ahead((_, { step, isSecondChoice }) => !isOutcome(step) && !isSecondChoice),
  afterStop: ({ tokens }, start) =>
    /^[.,;]$/.test(tokens[start - 1]?.key ?? ".") ? [{ end: start, cost: 0, parts: {} }] : [],
  ifPrecondition: ahead((_, { step }) => step.kind === "precondition"),
  ifSetUp: ahead((_, { step }) => step.kind === "precondition" || step.intent === "context"),
  ifNotSetUp: ahead((_, { step }) => step.kind !== "precondition" && step.intent !== "context"),
  ifAction: ahead((_, { step }) => !isOutcome(step)),
};
