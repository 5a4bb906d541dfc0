import type { PlannedCase, PlannedStep } from "../core/job.ts";
import { type OpResult, planOfStep, type StepResult, skippedStep } from "../core/result.ts";
import type { Box } from "../core/screen.ts";
import { type Finding, firstMiss } from "../core/verdict.ts";
import { executeSteps } from "./execute-steps.ts";
import { performOp } from "./perform-op.ts";
import { millisecondsSince, type Session, untilAborted } from "./session.ts";
import { runCustomStep } from "./user-code.ts";

type Ending = Finding & Partial<StepResult>;

/** A page that is hung or gone gives no picture, and must not hold up the run. */
const SCREENSHOT_MS = 5000;

async function gatherEvidence(session: Session, outline?: Box): Promise<Pick<StepResult, "screenshot" | "problems">> {
  const { surface, secrets, saveScreenshot } = session;
  const capture = () => surface.screenshot({ outline, secrets: secrets.list() });
  const image = saveScreenshot && (await untilAborted(AbortSignal.timeout(SCREENSHOT_MS), capture).catch(() => {}));
  return { screenshot: image ? await saveScreenshot(image) : undefined, problems: surface.problems() };
}

async function runClauses(step: PlannedStep, test: PlannedCase, session: Session): Promise<Ending> {
  const clauses = skippedStep(planOfStep(step)).clauses ?? [];
  let miss: OpResult | undefined;
  for (const { ops } of clauses) {
    for (const [index, { op }] of ops.entries()) {
      if (miss) break;
      const result = await performOp(op, step, test, session);
      ops[index] = result;
      miss = firstMiss([result]);
    }
  }
  const { status = "passed", message, expected, seen, nearMisses } = miss ?? {};
  return { status, message, expected, seen, nearMisses, clauses };
}

async function run(step: PlannedStep, test: PlannedCase, session: Session): Promise<Ending> {
  switch (step.via) {
    case "custom":
      return runCustomStep(step, test, session);
    case "language":
      return runClauses(step, test, session);
    case "none":
      return { status: "unverifiable", message: step.message };
    case "flow": {
      const steps = await executeSteps(step.steps, test, session);
      const miss = firstMiss(steps);
      if (!miss) return { status: "passed", steps };
      const { status, expected, seen, nearMisses, screenshot, problems } = miss;
      const message = `In its flow, at "${miss.text}": ${miss.message}`;
      return { status, message, expected, seen, nearMisses, screenshot, problems, steps };
    }
  }
}

export async function executeStep(step: PlannedStep, test: PlannedCase, session: Session): Promise<StepResult> {
  const start = performance.now();
  const { clauses: _clauses, steps: _steps, ...written } = planOfStep(step);
  const result = { ...written, ...(await run(step, test, session)), durationMs: millisecondsSince(start) };
  if (result.status === "passed" || result.status === "skipped" || step.via === "flow") return result;
  const box = firstMiss(result.clauses?.flatMap(({ ops }) => ops) ?? [])?.box;
  return { ...result, ...(await gatherEvidence(session, box)) };
}
