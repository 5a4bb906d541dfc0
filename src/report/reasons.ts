// What a result says of itself, in the reader's language.

import type { Message } from "../core/message.ts";
import { isCheck } from "../core/op/op.ts";
import type { Bound, Receipt } from "../core/run/outcome.ts";
import type { OpResult, StepResult } from "../core/run/result.ts";
import { decidingOp } from "../core/run/verdict.ts";
import type { Question } from "../core/run/waiting.ts";
import { type Locale, message, render, sentences } from "../locales/messages.ts";

/** A result with no codes, as from an older release, has only English, which is shown as it is. */
export const causeIn = (result: { why?: Message; message?: string }, locale: Locale): string | undefined =>
  result.why ? render(result.why, locale) : result.message;

export const questionIn = ({ prompt, text }: Question, locale: Locale): string => render(prompt ?? text, locale);

export const nearMissesIn = ({ nearby, nearMisses = [] }: StepResult, locale: Locale): string[] => [
  ...new Set((nearby ?? nearMisses).map((near) => render(near, locale))),
];

/** What an action landed on, what that received, and what was read back. An older release's run has only their English. */
export const receiptIn = ({ target, thing, events = [], readBack, sight }: Receipt, locale: Locale) => ({
  target: thing ? render(thing, locale) : target,
  events: events.map((name) => render(message("receipt.event", name), locale)),
  readBack: sight ? render(sight, locale) : readBack,
});

/** The thing, its grade and its sign, and then any rivals. */
export function describeBound({ thing, grade, sign, rivals = [] }: Bound, locale: Locale): string[] {
  const lines = [message("bound.to", thing, message(`grade.${grade}`), sign)];
  if (rivals.length > 0) lines.push(message("bound.rivals", rivals));
  return lines.map((line) => render(line, locale));
}

/** An action's expectation is the value that it was given, which has no language. */
export const expectationOf = ({ op, expected }: OpResult, locale: Locale): string | undefined =>
  expected !== undefined && isCheck(op) && locale !== "en" ? render({ check: op }, locale) : expected;

export const seenIn = ({ seen, sight }: OpResult, locale: Locale): string | undefined =>
  sight && render(sight) === seen ? render(sight, locale) : seen;

function expectedOf(step: StepResult, locale: Locale): string | undefined {
  const { expected, clauses = [] } = step;
  if (expected === undefined) return undefined;
  const check = [...clauses.flatMap(({ ops }) => ops), decidingOp(step)].findLast(
    (each) => each?.expected === expected,
  );
  return check ? expectationOf(check, locale) : expected;
}

export interface Reasons {
  expected: string | undefined;
  seen: string | undefined;
  /** The cause, less the sentences that say the two above. */
  rest: string;
}

export function reasonsOf(step: StepResult, locale: Locale): Reasons {
  const expected = expectedOf(step, locale);
  const deciding = decidingOp(step);
  let seen = deciding && deciding.seen === step.seen ? seenIn(deciding, locale) : step.seen;
  if (!step.why || expected === undefined) return { expected, seen, rest: causeIn(step, locale) ?? "" };
  const rest: Message[] = [];
  const sort = (said: Message): void => {
    const { code, params = [] } = said;
    if (code === "check.seen") seen = render(params, locale);
    // A target that was not found is all that the check saw.
    else if (code === "check.notThere" || render(said) === step.seen) seen = render(said, locale);
    else if (code === "sentences") (params as Message[]).forEach(sort);
    else if (code !== "check.expected") rest.push(said);
  };
  sort(step.why);
  return { expected, seen, rest: render(sentences(...rest), locale) };
}
