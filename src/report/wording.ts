import { VERDICTS } from "../core/run/outcome.ts";
import type { CaseResult, StepPlan, StepResult, Totals } from "../core/run/result.ts";
import { allStepsOf } from "../core/run/verdict.ts";
import { describeSource } from "../core/test/case.ts";
import type { Note } from "../core/test/job.ts";
import { labelOf } from "./model-use.ts";
import { nearMissesIn, reasonsOf } from "./reasons.ts";

export { titleOf } from "../core/test/case-name.ts";

export function sentenceOf(step: StepPlan): string {
  const { keyword, text } = step;
  return (keyword ? `${keyword} ${text}` : text) + labelOf(step);
}

export function describeDuration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  if (ms < 60_000) return `${(ms / 1000).toFixed(1)} s`;
  const minutes = Math.floor(ms / 60_000);
  return minutes < 60
    ? `${minutes} min ${Math.floor(ms / 1000) % 60} s`
    : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** In this machine's zone, which it names. */
export const describeTime = (iso: string): string =>
  new Date(iso).toLocaleString("sv", { timeZoneName: "shortOffset" }).replace("−", "-");

export const listed = (...facts: (string | false | undefined)[]): string => facts.filter(Boolean).join(", ");

export const describeNote = ({ source, text }: Note): string => (source ? `${describeSource(source)}: ${text}` : text);

export const describeTotals = (totals: Totals): string =>
  VERDICTS.filter((verdict) => verdict === "passed" || totals[verdict] > 0)
    .map((verdict) => `${totals[verdict]} ${verdict}`)
    .join(", ");

/** The step that decided a case, unless a hook or the case as a whole did. */
export const decidingStep = (result: Pick<CaseResult, "setUp" | "steps" | "cleanUp">): StepResult | undefined =>
  allStepsOf(result).find(({ status }) => status !== "passed" && status !== "skipped");

export const latestProblems = ({ problems = [] }: StepResult): string[] => problems.slice(-5);

/** Why a step did not pass, a fact to a line. */
export function explainStep(step: StepResult): string[] {
  const { expected, seen, rest } = reasonsOf(step, "en");
  const nearMisses = nearMissesIn(step, "en");
  return [
    expected !== undefined && `Expected: ${expected}`,
    step.seen === undefined ? seen : `Seen: ${seen}`,
    rest !== "" && rest,
    nearMisses.length > 0 && `Near misses: ${nearMisses.join("; ")}`,
    ...latestProblems(step).map((problem) => `On the page: ${problem}`),
  ].filter((line) => typeof line === "string");
}

export function explainCase(result: CaseResult): string[] {
  const step = decidingStep(result);
  if (!step) return result.message ? [result.message] : [];
  return [`${sentenceOf(step)}  (${describeSource(step.source)})`, ...explainStep(step)];
}
