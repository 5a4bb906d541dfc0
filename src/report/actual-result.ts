// What the app did, in a line that a bug could be filed from.
import type { Param } from "../core/message.ts";
import { isCheck } from "../core/op/op.ts";
import { innermost } from "../core/run/innermost.ts";
import type { OpResult, StepResult } from "../core/run/result.ts";
import { decidingOp } from "../core/run/verdict.ts";
import { type Locale, message, render } from "../locales/messages.ts";
import { nearMissesIn, reasonsOf, seenIn } from "./reasons.ts";

const LONGEST = 240;

/** On one line, of a length that a cell can show. */
export function plainly(text: string): string {
  const line = text.replace(/\s+/g, " ").trim();
  return line.length > LONGEST ? `${[...line].slice(0, LONGEST).join("")}…` : line;
}

/** The words of a message that had gone by the time it was checked. */
function raisedIn({ sight }: OpResult): Param | undefined {
  const [said] = sight?.params ?? [];
  return typeof said === "object" && "code" in said && said.code === "seen.raised" ? said.params?.[0] : undefined;
}

function sightOf(result: OpResult, locale: Locale): string | undefined {
  const [{ op }, seen] = [result, seenIn(result, locale)];
  if (!isCheck(op) || op.not || !seen) return undefined;
  const raised = raisedIn(result);
  if (raised) return render(message("actual.said", raised), locale);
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

/** What was seen, as a sentence. Only the page's own words go in quotes. */
function sentenceOn(seen: string, step: StepResult, locale: Locale): string {
  if (seen === step.seen && !decidingOp(step)?.sight) return render(message("actual.instead", seen), locale);
  return /[.。]$/.test(seen) ? seen : render(message("actual.seen", seen), locale);
}

export function whatMissed(outer: StepResult, locale: Locale): string {
  const step = innermost([outer]).find(({ status }) => status === outer.status) ?? outer;
  const { seen, rest } = reasonsOf(step, locale);
  const [nearest] = nearMissesIn(step, locale);
  const found = [
    seen && sentenceOn(seen, step, locale),
    rest || (nearest && render(message("actual.nearest", nearest), locale)),
  ]
    .filter(Boolean)
    .join(locale === "zh" ? "" : " ");
  const code =
    step.status !== "failed" ? "actual.undecided" : step.kind === "expected" ? "actual.unmet" : "actual.stopped";
  return render(message(code, step.text, found), locale);
}
