// "Click Edit. Confirm.", with the new name only in the test data: a tester would enter it before confirming.
import { isAction, isCheck, type Op } from "../core/op/op.ts";
import { opsOf, type PlannedStep } from "../core/test/job.ts";
import type { Settings } from "../project/settings.ts";

const enters = (op: Op) => isAction(op, "fill", "select", "upload", "search", "login");
const valuesOf = (part: unknown): string[] =>
  typeof part === "string" ? [part] : Object.values(part ?? {}).flatMap(valuesOf);

/** Where a case names test data and none of its steps enters anything, its last step goes to the model. */
export function withDataEntered(steps: PlannedStep[], { model, lock }: Settings): PlannedStep[] {
  const own = steps.filter(({ kind }) => kind === "step");
  const last = own.at(-1);
  if (!model || lock === "frozen" || !last?.data?.some(({ name }) => name) || opsOf(last).some(isCheck)) return steps;
  if (own.some((step) => step.via !== "language" || opsOf(step).some(enters))) return steps;
  const { clauses: _clauses, ...written } = last as PlannedStep & { via: "language" };
  return steps.with(steps.indexOf(last), { ...written, via: "model", hasUnusedData: true });
}

/** Absent where a model or the user's own code decides what the step does, or it has no reading. */
function knownOps(step: PlannedStep): Op[] | undefined {
  if (step.via === "none") return step.ifLabelled?.flatMap(({ ops }) => ops);
  return step.via === "language" || (step.via === "lock" && step.taught) ? opsOf(step) : undefined;
}

/** Where no step enters anything and no model has had a say, each step is given the names of the data that is left over. */
export function withLeftOverData(steps: PlannedStep[]): PlannedStep[] {
  const own = steps.filter(({ kind }) => kind === "step");
  if (!own.some(({ data }) => data) || own.some((step) => knownOps(step)?.some(enters) ?? true)) return steps;
  // A value that picks a row, or that a precondition logs in with, has its use.
  const uses = steps.filter(({ kind }) => kind !== "expected").flatMap((step) => valuesOf(knownOps(step)));
  return steps.map((step) => {
    const leftOver = (step.data ?? []).flatMap(({ name, value }) =>
      name && !(value && uses.includes(value)) ? name : [],
    );
    return step.kind === "step" && leftOver.length > 0 ? { ...step, leftOver } : step;
  });
}
