import type { Message } from "../message.ts";
import type { PlannedCase } from "../test/job.ts";
import type { Verdict } from "./outcome.ts";
import type { CaseResult, OpResult, RunResult, StepResult, Stop, Totals } from "./result.ts";
import { sumUsage, type Usage } from "./usage.ts";

/** A verdict with its cause. */
export interface Conclusion {
  status: Verdict;
  why?: Message;
  /** `why` in English. It comes alone from an older release, a library or a model. */
  message?: string;
}

export const EXIT_CODES = { passed: 0, notPassed: 1, notStarted: 2, needsAnswer: 2, interrupted: 130 } as const;

/** Ops, steps and hooks run in order, so the first that did not pass speaks for them all. */
export const firstMiss = <Part extends Conclusion>(parts: Part[]): Part | undefined =>
  parts.find((part) => part.status !== "passed");

/** The last Op that ended as its step did. */
export const decidingOp = (step: Pick<StepResult, "status" | "clauses">): OpResult | undefined =>
  step.clauses?.flatMap(({ ops }) => ops).findLast(({ status }) => status === step.status);

/** `conclusions` are those of the case's hooks and steps, in the order that they ran. */
export function verdictOfCase(planned: PlannedCase, conclusions: Conclusion[]): Conclusion {
  const miss = firstMiss(conclusions);
  if (miss) return { status: miss.status, why: miss.why, message: miss.message };
  return planned.cannotPass
    ? { status: "unverifiable", why: planned.whyCannotPass, message: planned.cannotPass }
    : { status: "passed" };
}

/** A case that the user marked as skipped is no miss; one that was cancelled is. */
export const isMiss = (result: CaseResult): boolean => result.status !== "passed" && !result.skip;

export function totalsOf(cases: CaseResult[]): Totals {
  const totals = { passed: 0, failed: 0, unverifiable: 0, error: 0, skipped: 0 };
  for (const { status } of cases) totals[status] += 1;
  return totals;
}

const WORST_FIRST = ["failed", "error", "unverifiable", "skipped"] as const;

export function verdictOfRun(cases: CaseResult[], stopped?: Stop): Verdict {
  const misses = new Set(cases.filter(isMiss).map(({ status }) => status));
  if (stopped?.reason === "broken") misses.add("error");
  return WORST_FIRST.find((verdict) => misses.has(verdict)) ?? "passed";
}

export function exitCodeOf({ status, stopped }: RunResult): number {
  if (stopped?.reason === "interrupted") return EXIT_CODES.interrupted;
  return status === "passed" ? EXIT_CODES.passed : EXIT_CODES.notPassed;
}

/** What cases used, over all their attempts. */
export const usageOfRun = (cases: CaseResult[]): Usage =>
  sumUsage(
    cases.flatMap((result) => [
      ...allStepsOf(result).map(({ usage }) => usage),
      usageOfRun(result.earlierAttempts ?? []),
    ]),
  );

/** With the flows that were run before them and after them. */
export const allStepsOf = ({
  setUp = [],
  steps,
  cleanUp = [],
}: Pick<CaseResult, "setUp" | "steps" | "cleanUp">): StepResult[] => [...setUp, ...steps, ...cleanUp];
