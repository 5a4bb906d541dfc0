import type { StepResult } from "../core/run/result.ts";
import { decidingOp, firstMiss } from "../core/run/verdict.ts";
import { expectationInChinese, meaningInChinese } from "../locales/zh/describe.ts";
import { latestProblems, NOT_THERE, restOfMessage } from "./wording.ts";

export const NOT_THERE_ZH = "页面上没有这些文字。";

/** The check that did not hold or the action that was not done, what was seen, and the cause as the run wrote it. */
export function reasonsInChinese(step: StepResult): string[] {
  const inner = step.steps && firstMiss(step.steps);
  if (inner) return [`流程停在：${inner.text}`, ...reasonsInChinese(inner)];
  const ops = step.clauses?.flatMap((clause) => clause.ops) ?? [];
  const op = (decidingOp(step) ?? ops.findLast(({ expected }) => expected && expected === step.expected))?.op;
  const action = op && "do" in op && meaningInChinese(op);
  const expected = step.expected !== undefined && ((op && expectationInChinese(op)) || step.expected);
  const rest = restOfMessage(step);
  const isNotThere = rest.startsWith(NOT_THERE);
  const seen = isNotThere ? NOT_THERE_ZH : step.seen;
  const facts = [
    action && `${step.status === "failed" ? "未能执行" : "未能确认"}：${action}`,
    expected && `${step.status === "unverifiable" ? "未能确认" : "应为"}：${expected}`,
    seen !== undefined && `实际：${seen || "（空）"}`,
    isNotThere ? rest.slice(NOT_THERE.length).trim() : rest,
  ];
  return facts.flatMap((fact) => fact || []);
}

/** Why a step did not pass, a fact to a line. */
export function explainInChinese(step: StepResult): string[] {
  const { nearMisses = [] } = step;
  return [
    ...reasonsInChinese(step),
    ...(nearMisses.length > 0 ? [`相近的内容：${nearMisses.join("；")}`] : []),
    ...latestProblems(step).map((problem) => `页面报错：${problem}`),
  ];
}
