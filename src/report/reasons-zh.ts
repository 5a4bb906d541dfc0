import type { StepResult } from "../core/result.ts";
import { expectationInChinese, meaningInChinese } from "./meanings-zh.ts";
import { decidingOp, latestProblems, NOT_THERE, restOfMessage } from "./wording.ts";

export const NOT_THERE_ZH = "页面上没有这些文字。";

/** The check that did not hold or the action that was not done, with what was seen. */
export function missInChinese(step: StepResult): string[] {
  const miss = decidingOp(step);
  if (step.expected === undefined) {
    const action = miss && "do" in miss.op && meaningInChinese(miss.op);
    return action ? [`${step.status === "failed" ? "未能执行" : "未能确认"}：${action}`] : [];
  }
  const expected = (miss?.expected === step.expected && expectationInChinese(miss.op)) || step.expected;
  const seen = step.seen ?? (restOfMessage(step).startsWith(NOT_THERE) ? NOT_THERE_ZH : undefined);
  return [`应为：${expected}`, ...(seen === undefined ? [] : [`实际：${seen || "（空）"}`])];
}

/** Why a step did not pass, a fact to a line. The cause and the advice stay as the run wrote them. */
export function explainInChinese(step: StepResult): string[] {
  const { nearMisses = [] } = step;
  return [
    ...missInChinese(step),
    restOfMessage(step).replace(NOT_THERE, "").trim(),
    nearMisses.length > 0 ? `相近的内容：${nearMisses.join("；")}` : "",
    ...latestProblems(step).map((problem) => `页面报错：${problem}`),
  ].filter(Boolean);
}
