import { createHash } from "node:crypto";
import { isOutcome } from "../../core/test/case.ts";
import { innermostSteps, type PlannedCase, type PlannedStep } from "../../core/test/job.ts";
import type { Settings } from "../../project/settings.ts";
import { fillVariables } from "../../project/variables.ts";
import { knownSecrets, otherSecretsOfStep, secretsOfStep } from "../known-secrets.ts";
import { nameSecrets } from "../wording.ts";
import { misfitOfRecorded } from "./fit.ts";
import { type Lock, lockNameOf } from "./lock-file.ts";

const ID_LENGTH = 12;

/**
 * The id of each step in the lock file. It is a digest of the step and of all before it, since "I delete it" means
 * something else on another page or in another row of an outline. Steps that are reached the same way, as a
 * Background's are, share an entry.
 */
function idsOf(test: PlannedCase, secrets: string[]): string[] {
  const digest = createHash("sha256");
  // In a scope, a scenario starts wherever the one before it ended.
  if (test.tags.some((tag) => tag.startsWith("@scope:"))) digest.update(test.title);
  return test.steps.flatMap(innermostSteps).map((step) => {
    const { text, table, docString, data = [] } = nameSecrets(step, secrets).wording;
    digest.update(
      JSON.stringify([isOutcome(step), text, table, docString, data.map(({ name, value }) => [name, value])]),
    );
    return digest.copy().digest("hex").slice(0, ID_LENGTH);
  });
}

/**
 * Ids are made with names in place of the secrets that the test spells out, and never depend on those of one machine.
 * The phrases say which words those are, and may have read a step otherwise when its entry was recorded. So the
 * secrets are those under which the file has the most entries.
 */
function recordedAs(test: PlannedCase, lock: Lock): { secrets: string[]; ids: string[] } {
  const attempt = (ofSteps: string[][]) => {
    const secrets = ofSteps.flat();
    const ids = idsOf(test, secrets);
    return { ofSteps, secrets, ids, found: ids.filter((id) => lock.has(id)).length };
  };
  let best = attempt(test.steps.map(secretsOfStep));
  if (lock.size === 0) return best;
  for (const [index, step] of test.steps.entries()) {
    for (const secrets of otherSecretsOfStep(step)) {
      if (String(secrets) === String(best.ofSteps[index])) continue;
      const other = attempt(best.ofSteps.with(index, secrets));
      if (other.found > best.found) best = other;
    }
  }
  return best;
}

/** Gives each step its id in the lock file, and its Ops where the file has them. */
export function applyLock(test: PlannedCase, lock: Lock, settings: Settings): PlannedStep[] {
  const { secrets, ids } = recordedAs(test, lock);
  const allSecrets = lock.size > 0 ? [...knownSecrets(test, settings), ...secrets] : [];

  const apply = (step: PlannedStep): PlannedStep => {
    if (step.via === "flow") return { ...step, steps: step.steps.map(apply) };
    const lockId = ids.shift() ?? "";
    if (step.via === "custom") return step;
    const entry = lock.get(lockId);
    if (!entry) return { ...step, lockId };
    const named = nameSecrets(step, allSecrets);
    const fault = misfitOfRecorded(entry.ops, step, named.wording);
    if (fault) {
      const message = `Its entry ${lockId} in ${lockNameOf(test.source.file)} ${fault}. Restore the entry from version control, or delete it and record it again with a model.`;
      return { ...step, lockId, via: "none", message, isUnread: undefined, ifLabelled: undefined };
    }
    const ops = fillVariables(entry.ops, named.values).filled;
    return { ...step, lockId, via: "lock", clauses: [{ text: step.text, ops }] };
  };
  return test.steps.map(apply);
}

export const lockIdsOf = (steps: PlannedStep[]): string[] =>
  steps.flatMap(innermostSteps).flatMap(({ lockId }) => lockId ?? []);
