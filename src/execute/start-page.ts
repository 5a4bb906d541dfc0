import { isCheck } from "../core/op/op.ts";
import type { OpResult } from "../core/run/result.ts";
import { opsOf, type PlannedCase, type PlannedStep } from "../core/test/job.ts";
import { restsOnAbsence } from "../screen/checks/evaluate.ts";
import { performOp } from "./op.ts";
import { binds } from "./rewording.ts";
import type { Session } from "./session/session.ts";

/** Goes to the page of a case's module, unless its first step has what it needs on the page that is showing. */
export async function goToStartPage(
  step: PlannedStep,
  test: PlannedCase,
  session: Session,
): Promise<OpResult | undefined> {
  const page = step.startsAt ? await session.driver.glance() : undefined;
  const [op] = opsOf(step);
  if (!step.startsAt || !page || (op && !(isCheck(op) && restsOnAbsence(op)) && binds(op, page))) return undefined;
  return performOp({ do: "open", page: { text: step.startsAt, literal: false }, ifFound: true }, step, test, session);
}
