// In a workbook, the module says where a case starts, if nothing else does.

import { isAction, isCheck, type Op } from "../core/op/op.ts";
import type { Case } from "../core/test/case.ts";
import { opsOf, type PlannedStep } from "../core/test/job.ts";
import { MODULE_SUFFIX } from "../locales/workbook-words.ts";

/** It gets into the app, and to no page in particular. */
function onlyEnters(op: Op, index: number, ops: Op[]): boolean {
  const next = ops[index + 1];
  if (isCheck(op)) return op.check === "loaded" || op.check === "outcome";
  return (
    op.do === "login" ||
    op.do === "loginAs" ||
    op.do === "wait" ||
    (op.do === "goto" && (op.url === "/" || (next !== undefined && "password" in next))) ||
    (op.do === "open" && op.page.text === "home")
  );
}

const isTaught = (step: PlannedStep) => step.via === "lock" && step.taught === true;
const isSpeltOut = (step: PlannedStep) => step.via === "language" || isTaught(step);

/** `unlocked` are the steps as they would go with no lock file. A step begins where it did when it was recorded or taught. */
export function withStartPage({ source, group }: Case, steps: PlannedStep[], unlocked: PlannedStep[]): PlannedStep[] {
  const asRecorded = steps.map((step, at) =>
    step.via === "lock" && !isTaught(step) && unlocked[at]?.via === "language" ? unlocked[at] : step,
  );
  const page = group
    ?.split(/\s*(?:>|→|\/|\s-\s|(?<=\p{sc=Han})[-—])\s*/u)
    .at(-1)
    ?.replace(MODULE_SUFFIX, "");
  const index = asRecorded.findIndex((step) => !isSpeltOut(step) || !opsOf(step).every(onlyEnters));
  const [first, step] = [asRecorded[index], steps[index]];
  const [op] = first ? opsOf(first) : [];
  const goesItself = isAction(op, "goto", "open");
  // What a model or the user's own code does starts where it always has.
  if (!("sheet" in source) || !page || goesItself || !first || !step || !(isSpeltOut(first) || first.via === "none"))
    return steps;
  return steps.with(index, { ...step, startsAt: page });
}
