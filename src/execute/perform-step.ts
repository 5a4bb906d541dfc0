import type { Op } from "../core/op/op.ts";
import type { StepResult } from "../core/run/result.ts";
import type { Finding } from "../core/run/verdict.ts";
import { innermostSteps, type LockEntry, opsOf, type PlannedCase, type PlannedStep } from "../core/test/job.ts";
import { misfit } from "../resolve/lock/fit.ts";
import { generalise } from "../resolve/lock/generalise.ts";
import { planOfStep, skippedStep } from "../schedule/plans.ts";
import { runModelStep } from "./model-step.ts";
import { type Performed, runClauses } from "./run-clauses.ts";
import { findingOf, type Session } from "./session.ts";
import { StepStage } from "./step-stage.ts";

/** What the lock file would hold for the step, if a later check bears it out. A piece of a step gives nothing. */
function recordingOf(ops: Op[], { step, test, context, session }: StepStage): LockEntry | undefined {
  const planned = test.steps.flatMap(innermostSteps).find(({ lockId }) => lockId === step.lockId);
  if (
    !step.lockId ||
    !planned ||
    opsOf(planned).length !== opsOf(step).length ||
    session.project.settings.lock !== "update"
  )
    return undefined;
  const { wording, earlier, open, rename } = context;
  const general = generalise(rename(ops), wording, earlier, open);
  if (!general || misfit(general, step, wording)) return undefined;
  return { id: step.lockId, step: wording.text, ops: general };
}

/** Takes a step that comes down to Ops, whether the grammar, a lock file or an engine supplies them. */
export async function performStep(
  step: PlannedStep,
  test: PlannedCase,
  session: Session,
): Promise<Finding & Partial<StepResult>> {
  const stage = new StepStage(step, test, session);
  const { results } = stage;
  const work = async (): Promise<Performed> =>
    "clauses" in step ? runClauses(step.clauses, stage) : { ...(await runModelStep(stage)), ends: [results.length] };
  const performed = await work().catch(
    (error: unknown): Performed => ({ ...findingOf(error), ends: [results.length] }),
  );
  const { status, message, expected, seen, nearMisses, judged, noReceipts, question, ops, ends, helped } = performed;

  const planned = skippedStep(planOfStep(step)).clauses ?? [{ text: step.text, ops: [] }];
  const clauses = planned.map(({ text, ops: skipped }, index) => {
    const ran = index < ends.length ? results.slice(ends[index - 1], ends[index]) : [];
    const isWhole = index < ends.length && (helped !== undefined || status === "passed");
    return { text, ops: isWhole ? ran : [...ran, ...skipped.slice(ran.length)] };
  });
  return {
    status,
    message,
    expected,
    seen,
    nearMisses,
    clauses,
    judged,
    noReceipts,
    question,
    via: helped === "model" ? "model" : step.via,
    healed: (helped === "healed" && status === "passed") || undefined,
    usage: stage.usage,
    recording: status === "passed" && ops ? recordingOf(ops, stage) : undefined,
  };
}
