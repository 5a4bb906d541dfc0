import { MASK } from "../../core/masker.ts";
import { isCheck } from "../../core/op/op.ts";
import { innermost } from "../../core/run/innermost.ts";
import type { StepResult } from "../../core/run/result.ts";
import type { LockEntry } from "../../core/test/job.ts";

const opsIn = ({ clauses = [] }: StepResult) => clauses.flatMap(({ ops }) => ops.map(({ op }) => op));

/** An action's Ops are only a guess until the checks that come next, up to the action after them, have all passed. */
function isConfirmedBy(rest: StepResult[]): boolean {
  let checked = false;
  for (const step of rest) {
    const ops = opsIn(step);
    if (checked && ops[0] && !isCheck(ops[0])) return true;
    if (step.status !== "passed") return false;
    const last = ops.at(-1);
    checked ||= step.judged === true || (last ? isCheck(last) : step.intent === "outcome");
  }
  return checked;
}

/** The entries that a case's results earn a place in the lock file for. */
export function confirmedEntries(results: StepResult[]): LockEntry[] {
  const steps = innermost(results);
  return steps.flatMap(({ status, recording }, index) => {
    // A secret that had no name has been masked, and the Ops would type the mask.
    if (!recording || status !== "passed" || JSON.stringify(recording.ops).includes(MASK)) return [];
    return recording.ops.every(isCheck) || isConfirmedBy(steps.slice(index)) ? recording : [];
  });
}
