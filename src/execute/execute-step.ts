import { isCheck } from "../core/op/op.ts";
import type { StepResult } from "../core/run/result.ts";
import { decidingOp, type Finding, firstMiss } from "../core/run/verdict.ts";
import type { Box } from "../core/screen.ts";
import type { PlannedCase, PlannedStep } from "../core/test/job.ts";
import { planOfStep } from "../schedule/plans.ts";
import { untilAborted } from "../util/until-aborted.ts";
import { executeSteps } from "./execute-steps.ts";
import { performStep } from "./perform-step.ts";
import { millisecondsSince, type Session } from "./session.ts";
import { sumParts } from "./sum-parts.ts";
import { runCustomStep } from "./user-code.ts";

type Ending = Finding & Partial<StepResult>;

/** A page that is hung or gone gives no picture, and must not hold up the run. */
const SCREENSHOT_MS = 5000;

/** Only a miss may scroll for its picture: a case that goes on must not be disturbed. */
async function gatherEvidence(
  session: Session,
  outline?: Box,
  mayScroll = false,
): Promise<Pick<StepResult, "screenshot" | "problems">> {
  const { surface, secrets, saveEvidence } = session;
  const capture = () => surface.screenshot({ outline, mayScroll, secrets: secrets.list() });
  const image = saveEvidence && (await untilAborted(AbortSignal.timeout(SCREENSHOT_MS), capture).catch(() => {}));
  return { screenshot: image ? await saveEvidence?.("screenshot", image) : undefined, problems: surface.problems() };
}

async function run(step: PlannedStep, test: PlannedCase, session: Session): Promise<Ending> {
  switch (step.via) {
    case "custom":
      return runCustomStep(step, test, session);
    case "lock":
    case "language":
    case "model":
      return performStep(step, test, session);
    case "none":
      return { status: "unverifiable", message: step.message };
    case "flow": {
      const steps = await executeSteps(step.steps, test, session);
      const miss = firstMiss(steps);
      const whole = { steps, ...sumParts(steps) };
      if (!miss) return { status: "passed", ...whole };
      const { status, expected, seen, nearMisses, screenshot, problems } = miss;
      const message = `In its flow, at "${miss.text}": ${miss.message}`;
      return { status, message, expected, seen, nearMisses, screenshot, problems, ...whole };
    }
  }
}

export async function executeStep(step: PlannedStep, test: PlannedCase, session: Session): Promise<StepResult> {
  const start = performance.now();
  const { clauses: _clauses, steps: _steps, ...written } = planOfStep(step);
  const result = { ...written, ...(await run(step, test, session)), durationMs: millisecondsSince(start) };
  if (result.status === "skipped" || step.via === "flow") return result;
  const last = decidingOp(result);
  if (result.status !== "passed") return { ...result, ...(await gatherEvidence(session, last?.box, true)) };
  if (session.project.settings.screenshots !== "all") return result;
  // After an action, something else may be where its target was.
  const { screenshot } = await gatherEvidence(session, last && isCheck(last.op) ? last.box : undefined);
  return { ...result, screenshot };
}
