import type { Op } from "../../core/op/op.ts";
import { innermostSteps, type LockEntry, opsOf } from "../../core/test/job.ts";
import { misfit } from "../../resolve/lock/fit.ts";
import { generalise } from "../../resolve/lock/generalise.ts";
import type { StepStage } from "./step-stage.ts";

/** What the lock file would hold for the step, if a later check bears it out. A piece of a step gives nothing. */
export function recordingOf(ops: Op[], { step, test, brief, session }: StepStage): LockEntry | undefined {
  const planned = test.steps.flatMap(innermostSteps).find(({ lockId }) => lockId === step.lockId);
  if (
    !step.lockId ||
    !planned ||
    opsOf(planned).length !== opsOf(step).length ||
    session.project.settings.lock !== "update"
  )
    return undefined;
  const { wording, earlier, open, rename } = brief;
  const general = generalise(rename(ops), wording, earlier, open);
  if (!general || misfit(general, step, wording)) return undefined;
  return { id: step.lockId, step: wording.text, ops: general };
}
