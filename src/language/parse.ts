import { hasArgument } from "../core/test/case.ts";
import type { Clause } from "../core/test/job.ts";
import { readClauses } from "./clauses.ts";
import type { Input, Labels } from "./input.ts";
import type { Sentence } from "./language.ts";
import { languagesOf } from "./languages.ts";
import { markTokens } from "./lexicon.ts";
import { labelKey } from "./page-names.ts";
import { opensQuote, unwrap } from "./quotes.ts";
import { remembering } from "./remembering.ts";
import { findSecrets } from "./secrets/find-secrets.ts";
import { ignoringSerials } from "./serials.ts";
import { LIMITS, type Token, tokenize } from "./tokens.ts";

export type { Sentence };
export interface Reading {
  clauses: Clause[];
}

/** A doc string reads as one more quotation, and a table as a token that some phrase must take. */
function tokensOf({ text, table, docString }: Sentence): Token[] {
  const tokens = tokenize(text);
  while (tokens.at(-1)?.type === "mark" && /^[.:;,!]$/.test(tokens.at(-1)?.key ?? "")) tokens.pop();
  const place = { key: "", start: text.length, end: text.length };
  if (docString !== undefined) tokens.push({ type: "quote", text: docString, ...place });
  if (table) tokens.push({ type: "table", text: "", ...place });
  return tokens;
}

/** The sentence in each language that it may be in. One that is wholly in quotes comes first without them. */
export function* inputsOf(whole: Sentence): Generator<Input> {
  if (whole.text.length > LIMITS.characters) return;
  const inner = unwrap(whole.text.trim());
  // “A”下方提示“B” only starts and ends with a quotation.
  const isWrapped = inner !== undefined && !/^[^“]*”/.test(inner);
  for (const step of isWrapped ? [{ ...whole, text: inner }, whole] : [whole]) {
    const tokens = tokensOf(step);
    if (tokens.length > LIMITS.tokens) continue;
    for (const [rank, language] of languagesOf(tokens).entries())
      yield { step, language, tokens: markTokens(tokens, language), isSecondChoice: rank > 0 };
  }
}

function firstReading(step: Sentence, read: (input: Input) => Clause[] | undefined): Reading | undefined {
  for (const input of inputsOf(step)) {
    const clauses = read(input);
    if (clauses) return { clauses };
  }
  return undefined;
}

/** In "enter the Email in the field", the label says what to type, and is not the text itself. */
function typesLabel({ text, data = [] }: Sentence, { clauses }: Reading, labels: Labels): boolean {
  const given = [
    ...tokenize(text).map((token) => (token.type === "quote" || /\d/.test(token.key) ? token.text : "")),
    ...data.map(({ value }) => value),
  ];
  const typed = clauses.flatMap(({ ops }) =>
    ops.flatMap((op) => ("do" in op && op.do === "fill" ? op.value : "query" in op ? op.query : [])),
  );
  return typed.some((value) => labels.has(labelKey(value)) && !given.includes(value));
}

/** The reading in which the next clause goes by the page's labels. `guessesAhead` says that later ones need others. */
export function readOnPage(
  step: Sentence,
  labels: Labels,
  done: string[],
  lacks?: ReadonlySet<string>,
): (Reading & { guessesAhead: boolean }) | undefined {
  for (const guessesAhead of quotedMessage(step) ? [] : [false, true]) {
    const reading = firstReading(step, (input) =>
      readClauses({ ...input, page: { labels, lacks } }, { done, isOpenAhead: guessesAhead }),
    );
    if (reading && !typesLabel(step, reading, labels)) return { ...reading, guessesAhead };
  }
  return undefined;
}

/** The likeliest reading of a sentence that has one only if the page has the right labels. */
export const readIfLabelled = remembering((step) =>
  firstReading(step, (input) => readClauses({ ...input, page: { labels: new Map(), isOpen: true } })),
);

/** A workbook's expected result that is one quotation gives the words to look for, whatever they say. */
export function quotedMessage(step: Sentence): string | undefined {
  if (step.kind !== "expected" || hasArgument(step) || !opensQuote(step.text.trimStart()[0] ?? "")) return undefined;
  const [token, other] = tokensOf(step);
  return token?.type === "quote" && !other && token.text.trim() !== "" ? token.text : undefined;
}

function readWhole(step: Sentence): Reading | undefined {
  if (step.text.length > LIMITS.characters) return undefined;
  const text = quotedMessage(step);
  if (text) return { clauses: [{ text: step.text, ops: [{ check: "see", text: { text, literal: true } }] }] };
  return firstReading(step, (input) => readClauses(input));
}

/** What a step means, if every word of it, its table and its doc string can be accounted for. */
export const parseStep = ignoringSerials(remembering(readWhole));

/** The values that a step gives as a password, token or key; a best effort where it has no reading. */
export function secretsIn(step: Sentence): string[] {
  // A message is not read as a sentence, but its words may give one all the same.
  const read = () => {
    const text = quotedMessage(step);
    return parseStep(text ? { ...step, text } : step)?.clauses;
  };
  return findSecrets(step, read);
}
