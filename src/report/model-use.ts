import type { CaseResult, RunResult, StepPlan, StepResult } from "../core/run/result.ts";
import type { Usage } from "../core/run/usage.ts";
import { allStepsOf } from "../core/run/verdict.ts";
import { describeSource } from "../core/test/case.ts";
import type { Locale } from "../locales/messages.ts";
import { message, render } from "../locales/messages.ts";
import { describeMark } from "./marks.ts";

const LABELS = {
  en: {
    judged: " [judged by a model]",
    healed: " [healed]",
    noReceipts: " [no receipts]",
    assumed: " [assumed]",
    skippedByRule: " [skipped by the rule]",
  },
  zh: {
    judged: "【由模型判断】",
    healed: "【已自愈】",
    noReceipts: "【无回执】",
    assumed: "【假定成立】",
    skippedByRule: "【按规则跳过】",
  },
};
const MARKS = ["judged", "healed", "noReceipts", "assumed", "skippedByRule"] as const;

/** Goes after a step's sentence wherever that is shown, so that an opinion is never taken for a check. */
export const markLabelsOf = (
  step: StepPlan & Pick<StepResult, (typeof MARKS)[number]>,
  language: keyof typeof LABELS = "en",
): string => MARKS.reduce((label, mark) => (step[mark] ? label + LABELS[language][mark] : label), "");

export const labelsIn = ({ steps }: CaseResult, locale: Locale = "en"): string[] =>
  MARKS.filter((mark) => steps.some((step) => step[mark])).map((mark) => describeMark(mark, locale));

export const describeCost = (amount: number): string => String(Number(amount.toPrecision(3)));

export function describeUsage({ modelCalls, inputTokens, outputTokens, cost }: Usage, locale: Locale = "en"): string {
  const price = cost === undefined ? "" : message("terminal.cost", describeCost(cost));
  return render(message("terminal.usage", modelCalls, inputTokens, outputTokens, price), locale);
}

/** The passes that rest on a model, then what the run used. Nothing, for a run with no model call. */
export function describeModelUse({ cases, usage }: RunResult, locale: Locale): string[] {
  const marked = cases.flatMap(allStepsOf).filter((step) => step.status === "passed" && markLabelsOf(step));
  return [
    ...marked.map((step) => `${describeSource(step.source)}: ${step.text}${markLabelsOf(step, locale)}`),
    ...(usage.modelCalls > 0 ? [describeUsage(usage, locale)] : []),
  ];
}
