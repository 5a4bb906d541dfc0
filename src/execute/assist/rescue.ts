// Decides which Ops that did not pass are given to an engine before their step ends. A check that was bound firmly, on
// the right page, and found false is never overruled.

import type { Param } from "../../core/message.ts";
import { isBeyond } from "../../core/op/beyond.ts";
import { isAction, isCheck, type Op, wordsIn } from "../../core/op/op.ts";
import type { OpResult } from "../../core/run/result.ts";
import { isPrecondition } from "../../core/test/case.ts";
import type { Clause } from "../../core/test/job.ts";
import { targetsOf } from "../../engine/model/check/check-parts.ts";
import { causeOf, sentences } from "../../locales/messages.ts";
import { GESTURE } from "../../locales/model-words.ts";
import { unverifiable } from "../../locales/results.ts";
import { statementOf } from "../../resolve/statement.ts";
import { partsOfStep } from "../../resolve/step-parts.ts";
import { isMessageKind } from "../../screen/model/notices.ts";
import { heal, placeAction } from "./missed-op.ts";
import { actingEngine, runModelStep } from "./model-step.ts";
import type { StepEnding, StepStage } from "./step-stage.ts";

/** `retold` are the clauses, from and up to, that the engine's Ops stand for in place of the one Op. */
export type Rescued = StepEnding & { retold?: [start: number, end: number] };

/** Causes that no rewording can cure: unfinished work, an error page, or something that the test lacks. An engine could only hide them. */
const BEYOND_ENGINE =
  /^(?:wait\.|coverage\.(?:unreachable|status|errorPage)$|doubt\.goneInWait$|run\.no(?:Variable|Upload)$|act\.noPage$)/;

const hasCode = (param: Param | undefined, codes: RegExp): boolean =>
  typeof param === "object" &&
  (Array.isArray(param)
    ? param.some((each) => hasCode(each, codes))
    : "code" in param && (codes.test(param.code) || hasCode(param.params, codes)));

/** The clauses from `index` on that only check, with those before that do too: they may share a subject or a negation. */
function checksAround(clauses: Clause[], index: number): [start: number, end: number] {
  const acts = ({ ops }: Clause) => !ops.every(isCheck);
  const next = clauses.findIndex((clause, at) => at >= index && acts(clause));
  return [clauses.findLastIndex((clause, at) => at < index && acts(clause)) + 1, next < 0 ? clauses.length : next];
}

/** Gives the engine the checks round one that did not pass. */
async function restate(result: OpResult, clauses: Clause[], index: number, stage: StepStage, hasFailedHere?: true) {
  const { engine } = stage.session;
  const retold = checksAround(clauses, index);
  const [start, end] = retold;
  const isTimed = (op: Op) => isCheck(op) && ((op.timing !== undefined && op.timing !== "still") || op.wasShown);
  const ops = [result.op, ...clauses.slice(start, end).flatMap((clause) => clause.ops)];
  if (!engine || end <= index || ops.some(isTimed)) return undefined;
  const { wording, rename, open, taskOf } = stage.brief;
  const texts = clauses.slice(start, end).map(({ text }) => text);
  const text = texts.length === clauses.length ? wording.text : rename(texts.join(", "));
  const statement = statementOf(end === clauses.length ? { ...wording, text } : { text }, open);
  const doubt = stage.redact(result.message ?? "");
  return {
    ...(await stage.handOver(engine, "check", {
      ...taskOf(statement),
      isStill: ops.some((op) => isCheck(op) && op.timing === "still"),
      ...(hasFailedHere ? { hasFailedHere } : { doubt }),
    })),
    retold,
  };
}

/** Some of the words for its subject or its place are the tester's own, and no markup ties them to what was read. */
const mayBeMisread = ({ op, bound }: OpResult) =>
  bound?.grade !== "declared" && isCheck(op) && wordsIn(targetsOf(op)).some(({ literal }) => !literal);

/** A failure stands unless the check was misread, or was made on the wrong page. What the model cannot settle stands too, unless another reading holds. */
async function secondReading(result: OpResult, clauses: Clause[], index: number, stage: StepStage) {
  const { op } = result;
  const namesPlace = isCheck(op) && targetsOf(op).some(({ kind }) => !isMessageKind(kind) && kind !== "dialog");
  if (stage.session.makeOutsideAgent || !namesPlace) return undefined;
  const ending = await restate(result, clauses, index, stage, mayBeMisread(result) ? undefined : true);
  const hasMoved = stage.results.some((each) => "onlyLooks" in each.op);
  // An opinion alone does not outweigh what was read.
  if (ending?.status === "passed" && ending.judged && !ending.isContested && !hasMoved)
    return { ...ending, ...unverifiable(sentences(causeOf(result), causeOf(ending))) };
  const isSettled = ending?.status === "passed" || ending?.status === "failed";
  return isSettled || hasMoved || ending?.isContested ? ending : undefined;
}

const isUntouched = ({ results }: StepStage) => results.every(({ receipts }) => !receipts);

/** 'Correct the keyword "A" to "B"' reads as typing in a field. Where there is none, it is a goal. */
function mayBeGoal({ why, bound }: OpResult, clauses: Clause[], index: number, stage: StepStage): boolean {
  if (stage.session.makeOutsideAgent || !actingEngine(stage)) return false;
  const { results, brief } = stage;
  const { claims } = statementOf(brief.wording, brief.open);
  // What the phrases read as a check must not go to the model as a part of what is to be done.
  const { action, expectation } = partsOfStep(stage.step);
  const losesCheck = clauses.some(({ ops, text }) => ops.every(isCheck) && (!expectation || action?.includes(text)));
  return (
    !losesCheck &&
    !bound &&
    hasCode(why, /^(?:miss\.(?:none|unseen|guessed)|check\.notThere)$/) &&
    clauses[index]?.ops.some((op) => !isCheck(op)) === true &&
    results.every(({ op, receipts }) => !receipts || isAction(op, "open")) &&
    !claims.some(({ outline }) => GESTURE.test(outline))
  );
}

/** A failure stands if the model can do nothing about it. */
async function asGoal(result: OpResult, clauses: Clause[], stage: StepStage): Promise<Rescued | undefined> {
  const before = stage.results.length;
  const ending = await runModelStep(stage);
  const stands =
    result.status === "failed" &&
    !isCheck(result.op) &&
    ending.status === "unverifiable" &&
    stage.results.length === before;
  return stands && !ending.question ? undefined : { ...ending, retold: [0, clauses.length] };
}

/** A workbook's precondition is about the app, and not about the page that happens to be open. */
function needsLookingAround({ op, status }: OpResult, stage: StepStage): boolean {
  const { step } = stage;
  const isOpen = status === "unverifiable" || (isCheck(op) && step.kind === "precondition");
  return isPrecondition(step) && isUntouched(stage) && isOpen && actingEngine(stage) !== undefined;
}

/** What an engine makes of an Op that did not pass, where it may have it. It never has a locked check. */
export async function rescue(
  op: Op,
  result: OpResult,
  clauses: Clause[],
  index: number,
  stage: StepStage,
): Promise<Rescued | undefined> {
  const { status, paraphrase, why } = result;
  // An engine has only the screen to go by.
  if (isBeyond(op)) return undefined;
  if (stage.step.via === "lock") return isCheck(op) ? undefined : heal(op, result, stage);
  // Another maker's engine works from pictures, and is given only words that matched nothing.
  if (stage.session.makeOutsideAgent ? !paraphrase : status === "error" || status === "skipped") return undefined;
  if (!paraphrase && (hasCode(why, BEYOND_ENGINE) || isAction(op, "goto"))) return undefined;
  if (!stage.session.makeOutsideAgent && needsLookingAround(result, stage))
    return { ...(await runModelStep(stage)), retold: [0, clauses.length] };
  if (mayBeGoal(result, clauses, index, stage)) return asGoal(result, clauses, stage);
  if (!isCheck(op)) return placeAction(op, result, stage);
  if (status === "failed") return secondReading(result, clauses, index, stage);
  // No other check can see past a browser's dialog.
  return hasCode(why, /^act\.browserAsks$/) ? undefined : restate(result, clauses, index, stage);
}
