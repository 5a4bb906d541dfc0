import { innermost } from "../core/run/innermost.ts";
import type { CaseResult } from "../core/run/result.ts";
import { allStepsOf } from "../core/run/verdict.ts";
import type { Locale } from "../locales/messages.ts";
import { message, render } from "../locales/messages.ts";

export const MARKS = [
  "flaky",
  "retried",
  "taught",
  "healed",
  "judged",
  "noReceipts",
  "assumed",
  "skippedByRule",
  "paused",
] as const;
export type Mark = (typeof MARKS)[number];

export const describeMark = (mark: Mark, locale: Locale = "en"): string => render(message(`mark.${mark}`), locale);

type Attempts = Pick<
  CaseResult,
  "attempt" | "earlierAttempts" | "afterInterruption" | "setUp" | "steps" | "cleanUp" | "pauses" | "waiting"
> & {
  status: string;
  /** With the same text, it went the other way in the run before. Only the console can tell. */
  flipped?: boolean;
};

/** It passed, and had itself missed before. Running again with its scope, or after its process was lost, is not that. */
export function isFlaky(result: Attempts): boolean {
  const { status, earlierAttempts = [] } = result;
  const wasLost = (index: number) => (earlierAttempts[index + 1] ?? result).afterInterruption;
  const missed = (earlier: CaseResult, index: number) =>
    ["failed", "error"].includes(earlier.status) && !wasLost(index);
  return status === "passed" && earlierAttempts.some(missed);
}

/** What a reader should know of a case, beside its verdict. */
export function marksOf(result: Attempts): Mark[] {
  const steps = allStepsOf(result);
  const applies = {
    flaky: isFlaky(result) || result.flipped,
    retried: result.attempt > 1 && !isFlaky(result),
    taught: innermost(steps).some(({ taught, status }) => taught && status !== "skipped"),
    healed: steps.some(({ healed }) => healed),
    judged: steps.some(({ judged }) => judged),
    noReceipts: steps.some(({ noReceipts }) => noReceipts),
    assumed: steps.some(({ assumed }) => assumed),
    skippedByRule: steps.some(({ skippedByRule }) => skippedByRule),
    paused: Boolean(result.pauses?.length) && !result.waiting,
  };
  return MARKS.filter((mark) => applies[mark]);
}
