import { VERDICTS } from "../core/run/outcome.ts";
import type { CaseResult, RunResult, StepPlan, StepResult, Totals } from "../core/run/result.ts";
import { stateOf } from "../core/run/status.ts";
import { allStepsOf } from "../core/run/verdict.ts";
import { describeSource } from "../core/test/case.ts";
import type { Note } from "../core/test/job.ts";
import { DURATION_UNITS } from "../locales/duration-units.ts";
import type { Locale } from "../locales/messages.ts";
import { causeOf, commas, message, render } from "../locales/messages.ts";
import { markLabelsOf } from "./model-use.ts";
import { nearMissesIn, reasonsOf } from "./reasons.ts";

export function sentenceOf(step: StepPlan, locale: Locale = "en"): string {
  const { keyword, text } = step;
  return (keyword ? `${keyword} ${text}` : text) + markLabelsOf(step, locale);
}

export function describeDuration(ms: number, locale: Locale): string {
  const { milliseconds, seconds, minutes, hours } = DURATION_UNITS[locale];
  if (ms < 1000) return `${Math.round(ms)} ${milliseconds}`;
  if (ms < 60_000) return `${(ms / 1000).toFixed(1)} ${seconds}`;
  const whole = Math.floor(ms / 60_000);
  return whole < 60
    ? `${whole} ${minutes} ${Math.floor(ms / 1000) % 60} ${seconds}`
    : `${Math.floor(whole / 60)} ${hours} ${whole % 60} ${minutes}`;
}

export const reportTitle = (run: RunResult) => message("title.report", message(`state.${stateOf(run)}`), run.runId);

/** In this machine's zone, which it names. */
export const describeTime = (iso: string): string =>
  new Date(iso).toLocaleString("sv", { timeZoneName: "shortOffset" }).replace("−", "-");

export const listed = (...facts: (string | false | undefined)[]): string => facts.filter(Boolean).join(", ");

export function describeNote({ source, why, text }: Note, locale: Locale = "en"): string {
  return render(source ? message("at", describeSource(source), why ?? text) : (why ?? text), locale);
}

export function describeTotals(totals: Totals, locale: Locale = "en"): string {
  const shown = VERDICTS.filter((verdict) => verdict === "passed" || totals[verdict] > 0);
  return render(
    commas(shown.map((verdict) => message("terminal.tally", totals[verdict], message(`state.${verdict}`)))),
    locale,
  );
}

/** The step that decided a case, unless a hook or the case as a whole did. */
export const decidingStep = (result: Pick<CaseResult, "setUp" | "steps" | "cleanUp">): StepResult | undefined =>
  allStepsOf(result).find(({ status }) => status !== "passed" && status !== "skipped");

const PROBLEMS_SHOWN = 5;

/** Why a step did not pass, a fact to a line. */
export function explainStep(step: StepResult, locale: Locale = "en"): string[] {
  const { expected, seen, rest } = reasonsOf(step, locale);
  const nearMisses = nearMissesIn(step, locale);
  return [
    expected !== undefined && message("terminal.expected", expected),
    step.seen === undefined || seen === undefined ? seen : message("terminal.seen", seen),
    rest !== "" && rest,
    nearMisses.length > 0 && message("terminal.nearMisses", nearMisses),
    ...(step.problems ?? []).slice(-PROBLEMS_SHOWN).map((problem) => message("terminal.onPage", problem)),
  ].flatMap((line) => (line === false || line === undefined ? [] : render(line, locale)));
}

export function explainCase(result: CaseResult, locale: Locale = "en"): string[] {
  const step = decidingStep(result);
  if (!step) return result.message ? [render(causeOf(result), locale)] : [];
  return [`${sentenceOf(step, locale)}  (${describeSource(step.source)})`, ...explainStep(step, locale)];
}
