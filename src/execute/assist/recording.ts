import type { Op } from "../../core/op/op.ts";
import type { StepResult } from "../../core/run/result.ts";
import { expandFlows, type LockEntry, opsOf, type PlannedCase } from "../../core/test/job.ts";
import { fillVariables } from "../../project/variables.ts";
import { configuredSecrets, secretsOfCase } from "../../resolve/known-secrets.ts";
import { entryOf } from "../../resolve/lock/entry.ts";
import { whyUnfit } from "../../resolve/lock/fit.ts";
import { generalise } from "../../resolve/lock/generalise.ts";
import { pathOf } from "../../resolve/lock/ids.ts";
import { byAccountName } from "../../resolve/names.ts";
import type { Session } from "../session/session.ts";
import type { StepStage } from "./step-stage.ts";

/**
 * What would do the step again, if a later check bears it out. A piece of a step gives nothing. Until its case ends,
 * it has the step's number for an id, and its secrets' values.
 */
export function recordingOf(ops: Op[], { step, test, brief, session }: StepStage): LockEntry | undefined {
  const planned = expandFlows(test.steps).find(({ lockId }) => lockId === step.lockId);
  if (
    !step.lockId ||
    !planned ||
    opsOf(planned).length !== opsOf(step).length ||
    session.project.settings.lock !== "update"
  )
    return undefined;
  const { wording, earlier, open, rename, values } = brief;
  const named = ops.map((op) => byAccountName(op, session.project.settings));
  const general = generalise(rename(named), wording, earlier, open);
  if (!general || whyUnfit(general, step, wording)) return undefined;
  return { id: step.lockId, step: step.text, ops: fillVariables(general, values).filled };
}

/** Makes lock entries of a case's recordings. Only by its end is it known which values went into password fields. */
export function withLockEntries(results: StepResult[], test: PlannedCase, { secrets, project }: Session): StepResult[] {
  const entryFor = ({ id, ops }: LockEntry) => {
    const configured = configuredSecrets(test.variables, project.settings);
    const given = [...secretsOfCase(test), ...secrets.list().filter((secret) => !configured.includes(secret))];
    const index = expandFlows(test.steps).findIndex(({ lockId }) => lockId === id);
    return entryOf(pathOf(test), index, ops, given, configured);
  };
  const finish = (step: StepResult): StepResult => ({
    ...step,
    ...(step.steps && { steps: step.steps.map(finish) }),
    ...(step.recording && { recording: entryFor(step.recording) }),
  });
  return results.map(finish);
}
