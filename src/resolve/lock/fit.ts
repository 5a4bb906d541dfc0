import type { Message } from "../../core/message.ts";
import type { Check } from "../../core/op/check.ts";
import { isCheck, type Op } from "../../core/op/op.ts";
import type { PlannedStep } from "../../core/test/job.ts";
import { literalsOf } from "../../core/test/statement.ts";
import { parseStep } from "../../language/parse.ts";
import { tokenize } from "../../language/tokens.ts";
import { message } from "../../locales/messages.ts";
import { statementOf } from "../statement.ts";
import { partsOfStep } from "../step-parts.ts";
import type { Wording } from "../wording.ts";

export const bare = (text: string) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, "");
const numbersIn = (text: string) =>
  (text.normalize("NFKC").match(/\d[\d,]*(?:\.\d+)?/g) ?? []).map((digits) => Number(digits.replaceAll(",", "")));
export const leavesOf = (part: unknown): string[] =>
  typeof part === "object" && part !== null ? Object.values(part).flatMap(leavesOf) : [String(part)];

/** The ways in which a sentence may give a check's time limit. */
const limitsOf = ({ timeoutMs: ms }: Check) => (ms ? [`${ms}ms`, `${ms / 1000}s`, `${ms / 60_000}`] : []);

/** Whether the phrases read some beginning of the step as an action, whatever they make of the rest. */
const beginsWithAction = ({ text, kind, intent }: PlannedStep) =>
  tokenize(text).some(({ end }) =>
    parseStep({ text: text.slice(0, end), kind, intent })?.clauses.some(({ ops }) => !ops.every(isCheck)),
  );

/** Why an entry cannot be the one that was recorded for an expectation, as after an edit or a bad merge. */
export function whyUnfit(ops: Op[], step: PlannedStep, { text, table }: Wording): Message | undefined {
  // The grammar may part a step otherwise, and its Ops need not repeat the step's words.
  if (step.via !== "model" && step.via !== "none") return undefined;
  const { action, expectation } = partsOfStep({ ...step, text });
  if (expectation === undefined) return undefined;
  const checks = ops.filter(isCheck);
  if (checks.length === 0) return message("plan.hasNoCheck");
  const looks = ops.filter((op) => "onlyLooks" in op);
  if (action === undefined && checks.length + looks.length < ops.length) return message("plan.onlyExpects");
  const leaves = [...leavesOf(checks), ...leavesOf(looks), ...checks.flatMap(limitsOf)];
  const stated = [
    ...literalsOf(statementOf({ text: expectation }, {})),
    // The first row may be a header, which no check need repeat.
    ...(table?.slice(1).flat() ?? []).map((text) => ({ kind: "quoted", text })),
  ];
  const unused = stated.find(({ kind, text }) =>
    kind === "number"
      ? !numbersIn(text).every((number) => leaves.flatMap(numbersIn).includes(number))
      : !leaves.some((leaf) => bare(leaf).includes(bare(text.replace(/\(\d+\)\s*$/, "")))),
  );
  return unused && message("plan.doesNotCheck", unused.text);
}

/**
 * The same for an entry that is in the file. The phrases may have read its step when it was recorded, and to them
 * "And I double-click…" is an action even after a Then.
 */
export function whyRecordingUnfit(ops: Op[], step: PlannedStep, wording: Wording): Message | undefined {
  const fault = whyUnfit(ops, step, wording);
  return fault && beginsWithAction(step) ? whyUnfit(ops, { ...step, intent: "action" }, wording) : fault;
}
