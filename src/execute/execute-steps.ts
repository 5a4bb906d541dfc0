import type { StepResult } from "../core/run/result.ts";
import { firstMiss } from "../core/run/verdict.ts";
import type { PlannedCase, PlannedStep } from "../core/test/job.ts";
import { planOfStep, skippedStep } from "../schedule/plans.ts";
import { Pausing, type StepProgress } from "./checkpoint.ts";
import { executeInPieces } from "./execute-pieces.ts";
import { OwnSteps } from "./own-step.ts";
import type { Session } from "./session.ts";

const notBegun = (): StepProgress => ({ parts: [], asking: [], durationMs: 0 });

/** Runs steps until one does not pass, and skips the rest. After a pause, it goes on from where it was. */
export async function executeSteps(
  steps: PlannedStep[],
  test: PlannedCase,
  session: Session,
  onEnd?: (result: StepResult) => Promise<void>,
): Promise<StepResult[]> {
  const frame = session.resuming.shift();
  const results = [...(frame?.results ?? [])];
  const ownSteps = new OwnSteps(steps, frame?.held);
  let progress = frame?.step ?? notBegun();
  const outside = session.ahead;
  try {
    for (const [index, step] of [...steps.entries()].slice(results.length)) {
      session.ahead = [...steps.slice(index + 1), ...outside];
      const result = firstMiss(results)
        ? skippedStep(planOfStep(step))
        : ownSteps.reconsider(step, await executeInPieces(step, progress, test, session));
      if (result.status === "passed") await ownSteps.glanceAfter(index, test, session);
      results.push(result);
      progress = notBegun();
      await onEnd?.(result);
    }
  } catch (error) {
    if (error instanceof Pausing) error.frames.unshift({ results, held: ownSteps.held, step: progress });
    throw error;
  }
  return results;
}
