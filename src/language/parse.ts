import { hasArgument, isOutcome } from "../core/test/case.ts";
import type { Clause } from "../core/test/job.ts";
import { readClauses } from "./clauses.ts";
import type { Sentence } from "./language.ts";
import { languagesOf } from "./languages.ts";
import { markTokens } from "./lexicon.ts";
import { opensQuote, unwrap } from "./quotes.ts";
import { remembering } from "./remembering.ts";
import { findSecrets } from "./secrets/find-secrets.ts";
import { ignoringSerials } from "./serials.ts";
import { LIMITS, spell, type Token, tokenize } from "./tokens.ts";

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

function read(step: Sentence): Reading | undefined {
  const tokens = tokensOf(step);
  if (tokens.length > LIMITS.tokens) return undefined;
  for (const language of languagesOf(tokens)) {
    const clauses = readClauses({ step, language, tokens: markTokens(tokens, language) });
    if (clauses) return { clauses };
  }
  return undefined;
}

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
  const inner = unwrap(step.text.trim());
  return (inner === undefined ? undefined : read({ ...step, text: inner })) ?? read(step);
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

/** For a step with no reading: why, if that can be told, and a wording that would work. */
export function suggestWording(step: Sentence): string {
  const text = unwrap(step.text.trim()) ?? step.text;
  const tokens = tokenize(text.slice(0, LIMITS.characters));
  const [language] = languagesOf(tokens);
  if (!language) return "";
  const { advice } = language;
  if (text.length > LIMITS.characters || tokens.length > LIMITS.tokens) return advice.tooLong;
  if (tokens.some((token) => token.type === "broken")) return advice.openQuote;
  if (hasArgument(step) && parseStep({ ...step, table: undefined, docString: undefined })) return advice.unusedArgument;
  if (step.kind === "expected" && parseStep({ ...step, kind: "step", intent: "action" })) return advice.actionAsResult;
  const outline = spell(markTokens(tokens, language).map((token) => (token.type === "quote" ? '""' : token.key)));
  return advice.bySign.find(([sign]) => sign.test(outline))?.[1] ?? (isOutcome(step) ? advice.outcome : advice.action);
}
