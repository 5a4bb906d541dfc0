import { createHash } from "node:crypto";
import { isOutcome } from "../../core/test/case.ts";
import { innermostSteps, type PlannedCase, type PlannedStep } from "../../core/test/job.ts";
import type { Settings } from "../../project/settings.ts";
import { fillVariables } from "../../project/variables.ts";
import { knownSecrets, secretsOfStep } from "../known-secrets.ts";
import { nameSecrets } from "../wording.ts";
import { misfit } from "./fit.ts";
import { type Lock, lockNameOf } from "./lock-file.ts";

const ID_LENGTH = 12;

/**
 * Gives each step its id in the lock file, and its Ops where the file has them. The id is a digest of the step and of
 * all before it, since "I delete it" means something else on another page or in another row of an outline. Steps that
 * are reached the same way, as a Background's are, share an entry.
 */
export function applyLock(test: PlannedCase, lock: Lock, settings: Settings): PlannedStep[] {
  // An id must not depend on the secrets of one machine, only on those that the test spells out.
  const spelledOut = test.steps.flatMap(secretsOfStep);
  const allSecrets = lock.size > 0 ? knownSecrets(test, settings) : [];
  const digest = createHash("sha256");
  // In a scope, a scenario starts wherever the one before it ended.
  if (test.tags.some((tag) => tag.startsWith("@scope:"))) digest.update(test.title);

  const apply = (step: PlannedStep): PlannedStep => {
    if (step.via === "flow") return { ...step, steps: step.steps.map(apply) };
    const { text, table, docString, data = [] } = nameSecrets(step, spelledOut).wording;
    digest.update(
      JSON.stringify([isOutcome(step), text, table, docString, data.map(({ name, value }) => [name, value])]),
    );
    if (step.via === "custom") return step;
    const lockId = digest.copy().digest("hex").slice(0, ID_LENGTH);
    const entry = lock.get(lockId);
    if (!entry) return { ...step, lockId };
    const named = nameSecrets(step, allSecrets);
    const fault = misfit(entry.ops, step, named.wording);
    if (fault) {
      const message = `Its entry ${lockId} in ${lockNameOf(test.source.file)} ${fault}. Restore the entry from version control, or delete it and record it again with a model.`;
      return { ...step, lockId, via: "none", message };
    }
    const ops = fillVariables(entry.ops, named.values).filled;
    return { ...step, lockId, via: "lock", clauses: [{ text: step.text, ops }] };
  };
  return test.steps.map(apply);
}

export const lockIdsOf = (steps: PlannedStep[]): string[] =>
  steps.flatMap(innermostSteps).flatMap(({ lockId }) => lockId ?? []);
