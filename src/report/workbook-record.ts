import type { Verdict } from "../core/run/outcome.ts";
import type { CaseResult, StepResult } from "../core/run/result.ts";
import type { Entry } from "../suite/workbook/results.ts";
import { type Language, VERDICT_WORDS } from "../suite/workbook/verdict-words.ts";
import { labelOf } from "./model-use.ts";
import { causeIn } from "./reasons.ts";
import { explainInChinese, reasonsInChinese } from "./reasons-zh.ts";
import { decidingStep, explainStep } from "./wording.ts";
import { pauseLines } from "./workbook-pauses.ts";

const MARKS: Record<Verdict, string> = { passed: "✓", failed: "✗", unverifiable: "?", error: "!", skipped: "–" };

const WORDS = {
  en: {
    precondition: "Precondition: ",
    step: "Step: ",
    expected: "Expected: ",
    notRun: " (not run)",
    run: (id: string) => `Run ${id}`,
    attempt: (number: number) => `Attempt ${number}: `,
    explain: explainStep,
  },
  zh: {
    precondition: "前置条件：",
    step: "步骤：",
    expected: "预期：",
    notRun: "（未执行）",
    run: (id: string) => `运行编号 ${id}`,
    attempt: (number: number) => `第 ${number} 次执行：`,
    explain: explainInChinese,
  },
};

function stepLine(step: StepResult, language: Language): Entry["lines"][number] {
  const { status, kind = "step", text, source } = step;
  const words = WORDS[language];
  const sentence = `${MARKS[status]} ${words[kind]}${text}${labelOf(step, language)}${status === "skipped" ? words.notRun : ""}`;
  const reasons = status === "passed" && !step.judged ? [] : words.explain(step).map((reason) => `    ${reason}`);
  return { row: "row" in source ? source.row : undefined, text: [sentence, ...reasons].join("\n") };
}

function reasonOf(result: CaseResult, language: Language): string | undefined {
  const step = decidingStep(result);
  const reasons = language === "zh" && step && step.message === result.message ? reasonsInChinese(step) : [];
  return reasons.join("；").replaceAll("。；", "。") || causeIn(result, language);
}

function attemptLine(result: CaseResult, language: Language): string {
  const word = result.status === "skipped" ? MARKS.skipped : VERDICT_WORDS[language][result.status];
  const why = [decidingStep(result)?.text, reasonOf(result, language)].filter(Boolean).join(": ");
  return `${WORDS[language].attempt(result.attempt)}${word}${why && ` (${why})`}`;
}

/**
 * What a workbook is told of a redacted result. Of a case that was skipped or cancelled it is told nothing, unless its
 * row says that it is paused.
 */
export function entryOf(result: CaseResult, runId: string, language: Language): Entry | undefined {
  const { status, steps, earlierAttempts = [], waiting } = result;
  if (status === "skipped" && !result.pauses) return undefined;
  const pausesOf = ({ pauses = [] }: CaseResult) => pauses.flatMap((pause) => pauseLines(pause, language));
  const reason = reasonOf(result, language);
  const heading = [
    // The reason comes first, as a row of fixed height shows no more.
    ...(waiting ? pauseLines(waiting, language) : reason ? [reason] : []),
    WORDS[language].run(runId),
    ...earlierAttempts.flatMap((attempt) => [...pausesOf(attempt), attemptLine(attempt, language)]),
    ...pausesOf(result).slice(0, waiting ? -1 : undefined),
    ...(earlierAttempts.length > 0 && !waiting
      ? [attemptLine({ ...result, steps: [], why: undefined, message: undefined }, language)]
      : []),
  ];
  const lines = [{ text: heading.join("\n") }, ...steps.map((step) => stepLine(step, language))];
  return { verdict: status === "skipped" ? "unverifiable" : status, lines };
}
