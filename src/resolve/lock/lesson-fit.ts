// What can be told of a lesson without a page. execute/assist/lesson-rules.ts holds its checks to the page as well.

import type { Message } from "../../core/message.ts";
import { isCheck, type Op } from "../../core/op/op.ts";
import type { Step } from "../../core/test/case.ts";
import { isPrecondition } from "../../core/test/case.ts";
import { literalsOf } from "../../core/test/statement.ts";
import { parseStep } from "../../language/parse.ts";
import { message } from "../../locales/messages.ts";
import { statementOf } from "../statement.ts";
import { partsOfStep } from "../step-parts.ts";
import { bare, leavesOf } from "./fit.ts";
import { contradictedDatum } from "./lessons.ts";

/** What a step says to do and what it expects, as the phrases part it if they can. A precondition expects nothing. */
export function partsToTeach(step: Step): { action?: string | undefined; expectation?: string | undefined } {
  if (isPrecondition(step)) return { action: step.text };
  const clauses = parseStep(step)?.clauses;
  if (!clauses) return partsOfStep(step);
  const said = (isWanted: (op: Op) => boolean) => {
    const texts = clauses.filter(({ ops }) => ops.some(isWanted)).map(({ text }) => text);
    return texts.length === clauses.length ? step.text : texts.join(", ") || undefined;
  };
  return { action: said((op) => !isCheck(op)), expectation: said(isCheck) };
}

/** These say too little to stand for a sentence, and a model is not given them either. */
const VAGUE = new Set(["loaded", "outcome", "onPage", "loggedOut", "tabs"]);
export const isVague = (op: Op): boolean => isCheck(op) && VAGUE.has(op.check);

/** Why these Ops cannot be what the step means. */
export function whyLessonUnfit(ops: Op[], step: Step): Message | undefined {
  const { action, expectation } = partsToTeach(step);
  const checks = ops.filter(isCheck);
  const last = ops.at(-1);
  if (!last) return message("lesson.empty");
  if (expectation !== undefined) {
    if (action === undefined && checks.length < ops.length) return message("lesson.acts");
    if (!isCheck(last)) return message("lesson.noCheck");
    if (checks.some(isVague)) return message("lesson.vague");
  } else if (checks.length > 0 && !isPrecondition(step)) return message("lesson.checks");
  if (action === undefined) return undefined;
  if (checks.length === ops.length && !isPrecondition(step)) return message("lesson.noAction");
  if (ops.every((op) => "rule" in op)) return undefined;
  const datum = contradictedDatum(ops, step);
  if (datum) return message("lesson.otherData", datum.name ?? "");
  const leaves = leavesOf(ops);
  const unused = literalsOf(statementOf({ text: action }, {})).find(
    ({ kind, text }) =>
      kind !== "number" && !leaves.some((leaf) => (kind === "code" ? leaf.includes(text) : bare(leaf) === bare(text))),
  );
  return unused && message("lesson.unused", unused.text);
}
