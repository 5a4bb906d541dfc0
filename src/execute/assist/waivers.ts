// The two ways in which a step passes without being done or shown. The config must name each, and results tell of it.

import { isAction, type Op } from "../../core/op/op.ts";
import type { Step } from "../../core/test/case.ts";
import { isPrecondition } from "../../core/test/case.ts";
import type { Settings } from "../../project/settings.ts";
import { fold } from "../../screen/text/words.ts";
import { escapeRegExp } from "../../util/text.ts";
import type { StepPart } from "../step-result.ts";

/** The words of the rule, for an Op that stands for what the rule skips. */
export const ruleOf = (op: Op): string | undefined => (isAction(op, "wait") ? op.rule : undefined);

const plain = (text: string) => fold(text).replace(/[\s.;。]+$/, "");

export const mayBeAssumed = (step: Step, { assume = [] }: Settings): boolean =>
  isPrecondition(step) &&
  assume.some((entry) =>
    new RegExp(`^${plain(entry).split("*").map(escapeRegExp).join(".*")}$`, "s").test(plain(step.text)),
  );

/** A precondition that was found false is not assumed. */
export function assumeIfListed(part: StepPart, step: Step, settings: Settings): StepPart {
  const isOpen = part.status === "unverifiable" && part.why?.code !== "model.preconditionFalse";
  if (!isOpen || !mayBeAssumed(step, settings)) return part;
  const { via, usage, clauses } = part;
  const done = clauses?.map(({ text, ops }) => ({ text, ops: ops.filter(({ status }) => status === "passed") }));
  return { status: "passed", assumed: true, via, usage, clauses: done, message: undefined };
}
