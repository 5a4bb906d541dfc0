// What the steps round an Op tell about it: what is expected of an action, and what else vouches for a vague check.

import type { Check, CheckOf } from "../core/op/check.ts";
import type { Op } from "../core/op/op.ts";
import { isAction, isCheck, wordsIn } from "../core/op/op.ts";
import type { PlannedCase, PlannedStep } from "../core/test/job.ts";
import { expandFlows, opsOf } from "../core/test/job.ts";
import { variablesIn } from "../core/test/placeholder.ts";
import { expandNames } from "../resolve/names.ts";
import { restsOnAbsence } from "../screen/checks/evaluate.ts";
import type { Sequel } from "../surface/driver.ts";
import type { Session } from "./session/session.ts";

/** A piece of a step is a copy, so it is known by its source. The index is -1 for a step that is not the case's own. */
function placeIn(test: PlannedCase, step: PlannedStep) {
  const steps = expandFlows(test.steps);
  return { steps, index: steps.findIndex(({ source }) => source === step.source) };
}

function stepsAfter(step: PlannedStep, test: PlannedCase): PlannedStep[] {
  const { steps, index } = placeIn(test, step);
  return index < 0 ? [] : steps.slice(index + 1);
}

/** What the test opens straight after a step that only logs in, if it never goes back to where the login led. */
export function addressAfter(step: PlannedStep, test: PlannedCase, { driver, project }: Session): string | undefined {
  const ahead = stepsAfter(step, test);
  const [next] = ahead;
  if (!driver.isAlone || step.startsAt || step.wait || opsOf(step).length !== 1) return undefined;
  if (!next || next.person || next.wait || next.startsAt) return undefined;
  if (ahead.flatMap(opsOf).some((op) => isAction(op, "history") && op.move === "back")) return undefined;
  const [op] = opsOf(next).flatMap((each) => expandNames(each, project.settings));
  return isAction(op, "goto") && variablesIn(op.url).length === 0 ? op.url : undefined;
}

/** What the test expects of an action: its step's own checks, and those before the next action. */
export function sequelOf(written: Op, step: PlannedStep, test: PlannedCase): Sequel {
  const ahead = stepsAfter(step, test);
  const [own, later] = [opsOf(step), ahead.flatMap(opsOf)];
  const end = later.findIndex((op) => !isCheck(op));
  const passesRegardless = (op: Op) => (isCheck(op) ? restsOnAbsence(op) : op.do === "wait");
  const isOfTime = (op: Op) => !isCheck(op) || (op.timing ?? op.timeoutMs ?? op.eventually) !== undefined;
  const rest = [...own.slice(own.indexOf(written) + 1), ...later];
  return {
    isUnhurried: !rest.some(isOfTime),
    expected: [...own, ...(end < 0 ? later : later.slice(0, end))].filter(isCheck),
    // A program or an engine that gives the Op looks at the page for itself.
    isUntested:
      test.steps.length > 1 &&
      own.includes(written) &&
      ahead.every((each) => "clauses" in each) &&
      rest.every(passesRegardless),
  };
}

/** A step's own checks, and those of the steps that stand together with it. */
function checksWith(step: PlannedStep, test: PlannedCase): Check[] {
  const { steps, index } = placeIn(test, step);
  const acts = (each: PlannedStep) => !opsOf(each).every(isCheck);
  const [start, end] = [
    steps.slice(0, index).findLastIndex(acts) + 1,
    steps.findIndex((each, at) => at > index && acts(each)),
  ];
  const together = index < 0 ? [] : steps.slice(start, end < 0 ? undefined : end);
  return [step, ...together].flatMap(opsOf).filter(isCheck);
}

/** Something that is quoted must be found on the page, so its name is not all that the test knows it by. */
export function isPageProven(step: PlannedStep, test: PlannedCase): boolean {
  const finds = (op: Op) =>
    wordsIn(op).some(({ literal }) => literal) && (!isCheck(op) || (op.check !== "onPage" && !restsOnAbsence(op)));
  return [...opsOf(step), ...checksWith(step, test)].some(finds);
}

export function proofFor(step: PlannedStep, test: PlannedCase): Pick<CheckOf<"outcome">, "proven" | "quoted"> {
  const checks = checksWith(step, test);
  return {
    proven: checks.some(({ check }) => check !== "outcome" && check !== "loaded"),
    quoted: checks.flatMap((each) => (each.check === "see" && !each.not ? each.text.text : [])),
  };
}
