// "Click Edit. Confirm.", with the new name only in the test data: a tester would enter it before confirming.
import { isCheck, type Op } from "../core/op/op.ts";
import { opsOf, type PlannedStep } from "../core/test/job.ts";
import type { Settings } from "../project/settings.ts";

const ENTRIES = ["fill", "select", "upload", "search", "login"];
const enters = (op: Op) => !isCheck(op) && ENTRIES.includes(op.do);

/** Where a case names test data and none of its steps enters anything, its last step goes to the model. */
export function withDataEntered(steps: PlannedStep[], { model, lock }: Settings): PlannedStep[] {
  const own = steps.filter(({ kind }) => kind === "step");
  const last = own.at(-1);
  if (!model || lock === "frozen" || !last?.data?.some(({ name }) => name) || opsOf(last).some(isCheck)) return steps;
  if (own.some((step) => step.via !== "language" || opsOf(step).some(enters))) return steps;
  const { clauses: _clauses, ...written } = last as PlannedStep & { via: "language" };
  return steps.with(steps.indexOf(last), { ...written, via: "model", hasUnusedData: true });
}
