import type { PlannedCase, PlannedStep } from "../core/job.ts";
import { planOfStep, type StepResult, skippedStep } from "../core/result.ts";
import { firstMiss } from "../core/verdict.ts";
import { executeStep } from "./execute-step.ts";
import { OwnSteps } from "./own-step.ts";
import type { Session } from "./session.ts";

/** Runs steps until one does not pass, and skips the rest. */
export async function executeSteps(
  steps: PlannedStep[],
  test: PlannedCase,
  session: Session,
  onEnd?: (result: StepResult) => Promise<void>,
): Promise<StepResult[]> {
  const results: StepResult[] = [];
  const ownSteps = new OwnSteps(steps);
  for (const [index, step] of steps.entries()) {
    const result = firstMiss(results)
      ? skippedStep(planOfStep(step))
      : ownSteps.reconsider(step, await executeStep(step, test, session));
    if (result.status === "passed") await ownSteps.glanceAfter(index, test, session);
    results.push(result);
    await onEnd?.(result);
  }
  return results;
}
