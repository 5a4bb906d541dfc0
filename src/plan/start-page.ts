// In a workbook, the module says where a case starts, if nothing else does.

import { isCheck, type Op } from "../core/op/op.ts";
import type { Case } from "../core/test/case.ts";
import { opsOf, type PlannedStep } from "../core/test/job.ts";
import { MODULE_SUFFIX } from "../locales/workbook-words.ts";

/** It gets into the app, and to no page in particular. */
function onlyEnters(op: Op): boolean {
  if (isCheck(op)) return op.check === "loaded" || op.check === "outcome";
  return (
    op.do === "login" ||
    op.do === "loginAs" ||
    op.do === "wait" ||
    (op.do === "goto" && op.url === "/") ||
    (op.do === "open" && op.page.text === "home")
  );
}

/** A lesson was given on the page that its step began on, so it begins there again. */
const isSpeltOut = (step: PlannedStep) => step.via === "language" || (step.via === "lock" && step.taught === true);

export function withStartPage({ source, group }: Case, steps: PlannedStep[]): PlannedStep[] {
  const page = group
    ?.split(/\s*(?:>|→|\/|\s-\s|(?<=\p{sc=Han})[-—])\s*/u)
    .at(-1)
    ?.replace(MODULE_SUFFIX, "");
  const index = steps.findIndex((step) => !isSpeltOut(step) || !opsOf(step).every(onlyEnters));
  const first = steps[index];
  const [op] = first ? opsOf(first) : [];
  const goesItself = op && !isCheck(op) && (op.do === "goto" || op.do === "open");
  // What a model or the user's own code does starts where it always has.
  if (!("sheet" in source) || !page || goesItself || !first || !(isSpeltOut(first) || first.via === "none"))
    return steps;
  return steps.with(index, { ...first, startsAt: page });
}
