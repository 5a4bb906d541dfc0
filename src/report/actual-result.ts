// What the app did, in a line that a bug could be filed from.
import { isCheck } from "../core/op/op.ts";
import { innermost } from "../core/run/innermost.ts";
import type { OpResult, StepResult } from "../core/run/result.ts";
import { type Locale, message, render } from "../locales/messages.ts";
import { reasonsOf, seenIn } from "./reasons.ts";

const LONGEST = 240;

/** On one line, of a length that a cell can show. */
export function plainly(text: string): string {
  const line = text.replace(/\s+/g, " ").trim();
  return line.length > LONGEST ? `${[...line].slice(0, LONGEST).join("")}…` : line;
}

function sightOf(result: OpResult, locale: Locale): string | undefined {
  const [{ op }, seen] = [result, seenIn(result, locale)];
  if (!isCheck(op) || op.not || !seen) return undefined;
  if (op.check === "see") return render(message(op.notice || op.tone ? "actual.said" : "actual.shown", seen), locale);
  if (op.check !== "reads" || op.compare !== "is") return undefined;
  return render(message("actual.reads", { target: op.target }, seen), locale);
}

/** Of an expectation that held: the page's own words where they are known, and else the test's. */
export function whatHeld(step: StepResult, locale: Locale): string[] {
  return innermost([step]).flatMap(({ text, clauses }) =>
    (clauses ?? [{ text, ops: [] }]).flatMap(({ text: words, ops }) => {
      const sights = ops.map((op) => sightOf(op, locale));
      return sights.length > 0 && sights.every((sight) => sight !== undefined) ? sights : words;
    }),
  );
}

export function whatMissed(outer: StepResult, locale: Locale): string {
  const step = innermost([outer]).find(({ status }) => status === outer.status) ?? outer;
  const { seen, rest } = reasonsOf(step, locale);
  const isSeen = seen !== undefined && seen === step.seen;
  const found = [isSeen ? render(message("actual.instead", seen), locale) : seen, rest]
    .filter(Boolean)
    .join(locale === "zh" ? "" : " ");
  const code =
    step.status !== "failed" ? "actual.undecided" : step.kind === "expected" ? "actual.unmet" : "actual.stopped";
  return render(message(code, step.text, found), locale);
}
