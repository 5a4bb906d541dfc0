import type { StepResult } from "../core/run/result.ts";
import { decidingOp, firstMiss } from "../core/run/verdict.ts";
import { meaningInChinese } from "../locales/zh/describe.ts";
import { nearMissesIn, reasonsOf } from "./reasons.ts";
import { latestProblems } from "./wording.ts";

/** The check that did not hold or the action that was not done, what was seen, and the cause. */
export function reasonsInChinese(step: StepResult): string[] {
  const inner = step.steps && firstMiss(step.steps);
  if (inner) return [`流程停在：${inner.text}`, ...reasonsInChinese(inner)];
  const op = decidingOp(step)?.op;
  const action = step.status !== "skipped" && op && "do" in op && meaningInChinese(op);
  const { expected, seen, rest } = reasonsOf(step, "zh");
  const facts = [
    action && `${step.status === "failed" ? "未能执行" : "未能确认"}：${action}`,
    expected && `${step.status === "unverifiable" ? "未能确认" : "应为"}：${expected}`,
    seen !== undefined && `实际：${seen || "（空）"}`,
    rest,
  ];
  return facts.flatMap((fact) => fact || []);
}

/** Why a step did not pass, a fact to a line. */
export function explainInChinese(step: StepResult): string[] {
  const nearMisses = nearMissesIn(step, "zh");
  return [
    ...reasonsInChinese(step),
    ...(nearMisses.length > 0 ? [`相近的内容：${nearMisses.join("；")}`] : []),
    ...latestProblems(step).map((problem) => `页面报错：${problem}`),
  ];
}
