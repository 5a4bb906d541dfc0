import { isAction, isCheck, type Op } from "../core/op/op.ts";
import type { OpResult } from "../core/run/result.ts";
import { type Conclusion, firstMiss } from "../core/run/verdict.ts";
import { opsOf, type PlannedCase, type PlannedStep } from "../core/test/job.ts";
import { because, causeOf } from "../locales/messages.ts";
import { expandNames } from "../resolve/names.ts";
import { restsOnAbsence } from "../screen/checks/evaluate.ts";
import { performOp } from "./op.ts";
import { binds } from "./rewording.ts";
import type { Session } from "./session/session.ts";

/** Whether the case has logged in by itself, up to and with the step that it starts on. */
export function logsInItself({ steps }: PlannedCase): boolean {
  const ops = steps.slice(0, steps.findIndex(({ startsAt }) => startsAt) + 1).flatMap(opsOf);
  return ops.some((op) => isAction(op, "login", "loginAs"));
}

/**
 * Goes to the page of a case's module, unless its first step has what it needs on the page that is showing. It logs in
 * first where the config says so. Only a login can be a `miss`.
 */
export async function goToStartPage(
  step: PlannedStep,
  test: PlannedCase,
  session: Session,
): Promise<{ done: OpResult[]; miss?: Conclusion }> {
  if (!step.startsAt) return { done: [] };
  const { settings } = session.project;
  const [, account] = Object.entries(settings.loginFirst ?? {}).find(([group]) => group === test.group) ?? [];
  const done: OpResult[] = [];
  for (const op of account && !logsInItself(test) ? expandNames({ do: "loginAs", account }, settings) : []) {
    done.push(await performOp(op, step, test, session));
    const miss = firstMiss(done);
    if (miss) return { done, miss: { status: miss.status, ...because(causeOf(miss)) } };
  }
  const [page, [op]] = [await session.driver.glance(), opsOf(step)];
  if (!page || (op && !(isCheck(op) && restsOnAbsence(op)) && binds(op, page))) return { done };
  const open: Op = { do: "open", page: { text: step.startsAt, literal: false }, ifFound: true };
  const opened = await performOp(open, step, test, session);
  return { done: opened.receipts ? [...done, opened] : done };
}
