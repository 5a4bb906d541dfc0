// For a sentence with no reading: which of its words are at fault, and the sentences that are nearest to it.

import { hasArgument, isOutcome } from "../core/test/case.ts";
import { message, render, sentences } from "../locales/messages.ts";
import { readClauses } from "./clauses.ts";
import { textOfTokens } from "./input.ts";
import type { Sentence } from "./language.ts";
import { languagesOf } from "./languages.ts";
import { markTokens } from "./lexicon.ts";
import { Matcher } from "./matcher.ts";
import { inputsOf, parseStep } from "./parse.ts";
import { unwrap } from "./quotes.ts";
import { LIMITS, spell, tokenize } from "./tokens.ts";

/** The first clause that has no reading, in a sentence that has others. */
export function unreadClauseOf(step: Sentence): string | undefined {
  const [input] = inputsOf(step);
  if (!input) return undefined;
  const { tokens } = input;
  const matcher = new Matcher(input);
  const joints = tokens.flatMap((token, at) => {
    // The 并 of 合并 joins nothing.
    const ends = at > 0 && !token.continues ? matcher.match("separator", at).map(({ end }) => end) : [];
    return ends.some((end) => end > at) ? { at, next: Math.max(...ends) } : [];
  });
  const start = joints.findLast(({ at }) => readClauses({ ...input, tokens: tokens.slice(0, at) }))?.next ?? 0;
  const end = joints.find(({ at }) => at > start)?.at ?? tokens.length;
  return start > 0 || end < tokens.length ? textOfTokens(input, start, end) : undefined;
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
  const clause = unreadClauseOf(step);
  const general = isOutcome(step) ? advice.outcome : advice.action;
  const how = advice.bySign.find(([sign]) => sign.test(outline))?.[1] ?? general;
  return clause ? render(sentences(message("run.clauseAtFault", clause), message("text", how)), language.name) : how;
}

/** With more gone than this share of it, it is another sentence. */
const MOST_LEFT_OUT = 0.4;
const LONGEST_REWORDED = 60;

/** The sentence without a run of its unquoted words, the shortest runs first. A denial or a verb is never left out. */
export function* shortenings(step: Sentence): Generator<{ leftOut: string; text: string }> {
  const [input] = inputsOf(step);
  if (!input || input.tokens.length > LONGEST_REWORDED) return;
  const { tokens, step: whole } = input;
  const isKept = tokens.map(
    ({ type, key, classes }) =>
      !key || /\d/.test(key) || type === "table" || classes.includes("qualifiers") || classes.includes("verbs"),
  );
  for (let length = 1; length <= Math.min(6, tokens.length * MOST_LEFT_OUT); length++) {
    for (let start = 1; start + length <= tokens.length; start++) {
      const end = start + length;
      if (isKept.slice(start, end).includes(true) || tokens[start]?.continues || tokens[end]?.continues) continue;
      const text = whole.text.slice(0, tokens[start]?.start) + whole.text.slice(tokens[end - 1]?.end);
      yield { leftOut: textOfTokens(input, start, end), text: text.replace(/ {2,}/g, " ").trim() };
    }
  }
}

/** The plainest sentences that could be meant, of the page's labels that the sentence has and what it quotes. */
export function plainWordings(step: Sentence, labels: string[]): string[] {
  const [input] = inputsOf(step);
  if (!input) return [];
  const { see, click, enter } = input.language.advice.plainly;
  const quoted = input.tokens.filter(({ type }) => type === "quote").map(({ text }) => text);
  if (input.tokens.some(({ classes }) => classes.includes("qualifiers"))) return [];
  if (isOutcome(step)) return quoted.length > 0 ? [see(quoted)] : [];
  const values = quoted.filter((text) => !labels.includes(text));
  const matcher = new Matcher(input);
  if (input.tokens.some((_, at) => matcher.match("click", at).length > 0)) return labels.map(click);
  return values.length === 1 ? labels.flatMap((label) => values.map((value) => enter(value, label))) : [];
}
