// A lesson's checks are held to the rules for a model's: when they are taught, and again each time that they pass.

import type { Message } from "../../core/message.ts";
import type { Check } from "../../core/op/check.ts";
import { isCheck, type Op } from "../../core/op/op.ts";
import { isPrecondition } from "../../core/test/case.ts";
import { opsOf, type PlannedStep } from "../../core/test/job.ts";
import type { Task } from "../../engine/engine.ts";
import { guardChecks } from "../../engine/model/check/check-guards.ts";
import { refusalOf } from "../../engine/model/refusal.ts";
import { causeOf, message } from "../../locales/messages.ts";
import { unverifiable } from "../../locales/results.ts";
import { fillVariables } from "../../project/variables.ts";
import { partsToTeach } from "../../resolve/lock/lesson-fit.ts";
import { statementOf } from "../../resolve/statement.ts";
import type { PageState } from "../../screen/page-state.ts";
import type { StepBrief } from "./step-brief.ts";
import type { StepEnding, StepStage } from "./step-stage.ts";

/** What the step expects, as a model would be given it. */
export function expectationOf(step: PlannedStep, { rename, wording, open, taskOf }: StepBrief): Task | undefined {
  const text = partsToTeach(step).expectation;
  return text === undefined ? undefined : taskOf(statementOf({ ...wording, text: rename(text) }, open));
}

export const checksAmong = (ops: Op[], { rename, open }: StepBrief): Check[] =>
  fillVariables(rename(ops.filter(isCheck)), open).filled;

/** Why the checks do not say all that is expected, or say more. */
export function faultOfChecks(checks: Check[], task: Task, page: PageState): Message | undefined {
  let unanswered = 0;
  const refusal = refusalOf(() => {
    const { open, claimsOf } = guardChecks(checks, task, page);
    unanswered = open.length - [...claimsOf.values()].filter((claims) => claims.length === 0).length;
  });
  if (refusal) return message("lesson.refused", refusal.why);
  // A model's checks have a second reader for the clauses that state no value. Here each must at least have its own.
  return unanswered > 0 ? message("lesson.tooFewChecks", unanswered) : undefined;
}

/** How a step ended, once its lesson, if it has one, has been held to the rules. */
export async function checkLesson<Ending extends StepEnding>(ending: Ending, stage: StepStage): Promise<Ending> {
  const { step, session, results } = stage;
  if (step.via !== "lock" || !step.taught) return ending;
  const last = results.at(-1)?.op;
  if (ending.status === "failed" && isPrecondition(step) && last && isCheck(last))
    return { ...ending, ...unverifiable(message("model.preconditionFalse", causeOf(ending))) };
  const task = ending.status === "passed" ? expectationOf(step, stage.brief) : undefined;
  const page = task && (await session.driver.glance());
  const fault = page && faultOfChecks(checksAmong(opsOf(step), stage.brief), task, page);
  return fault ? { ...ending, ...unverifiable(message("lesson.unsound", fault)) } : ending;
}
