// Ways into a result that several reports share.

import type { CaseResult, RunResult, Stop, Totals } from "../core/run/result.ts";
import type { RunStatus } from "../core/run/status.ts";
import type { Source } from "../core/test/case.ts";

export type AnyCase = RunStatus["cases"][number];

export const hasResult = (test: AnyCase): test is CaseResult => test.status !== "running" && test.status !== "pending";

/** Oldest first, and ending with the case itself. */
export const attemptsOf = <Test extends AnyCase>(test: Test): (CaseResult | Test)[] => [
  ...(test.earlierAttempts ?? []),
  test,
];

export const countEnded = (totals: Totals): number => Object.values(totals).reduce((sum, count) => sum + count);

/** The stop that a report must show as a fault. After --fail-fast, the case that caused it already is one. */
export const cutShortBy = ({ stopped }: RunResult): Stop | undefined =>
  stopped?.reason === "fail-fast" ? undefined : stopped;

/** A feature file, or one sheet of a workbook. */
export const fileOrSheetOf = (source: Source): string =>
  "sheet" in source ? `${source.file} › ${source.sheet}` : source.file;
