// A check may find just what the sentence states, and still decide nothing, because the page does not say what the
// things around it are: a "New…" tile after two projects, or help text under a value. Only that is left to a judge.
import type { Check } from "../../../core/op/check.ts";
import { type Evaluation, evaluate } from "../../../screen/checks/evaluate.ts";
import type { PageState } from "../../../screen/page-state.ts";

const OF_VALUE = ["doubt.amongOthers", "doubt.otherWriting"];

function isClose(check: Check, { status, doubt }: Evaluation): boolean {
  if (status !== "unverifiable" || !doubt || check.not) return false;
  return check.check === "reads"
    ? check.compare === "is" && OF_VALUE.includes(doubt.code)
    : doubt.code === "doubt.mayBeNoRecord";
}

export const isCloseCall = (page: PageState, check: Check): boolean => isClose(check, evaluate(page, check));

/** It holds, or would if a judge agreed. */
export function mayHold(page: PageState, check: Check): boolean {
  const evaluation = evaluate(page, check);
  return evaluation.status === "passed" || isClose(check, evaluation);
}
