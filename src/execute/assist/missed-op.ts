// An action that could not be done, by the grammar's reading or a lock file's, and what an engine may do about it.

import type { Action } from "../../core/op/action.ts";
import type { Op } from "../../core/op/op.ts";
import { isAction } from "../../core/op/op.ts";
import type { Words } from "../../core/op/target.ts";
import type { OpResult } from "../../core/run/result.ts";
import { type Literal, literalsOf } from "../../core/test/statement.ts";
import type { Missed, Task } from "../../engine/engine.ts";
import { namesOf } from "../../engine/model/prompt/controls.ts";
import { isSameName } from "../../engine/model/words.ts";
import { targetOf, useOf } from "../../engine/targets.ts";
import { describeOp } from "../../locales/en/describe.ts";
import { because, causeOf, message, sentences } from "../../locales/messages.ts";
import { unverifiable } from "../../locales/results.ts";
import { fillVariables } from "../../project/variables.ts";
import { statementOf } from "../../resolve/statement.ts";
import { bind } from "../../screen/bind/bind.ts";
import { containsWords, isSameText } from "../../screen/text/words.ts";
import type { Thing } from "../../screen/things.ts";
import { isField, isInside, textOf, textsIn } from "../../screen/things.ts";
import { opResultOf } from "../step-result.ts";
import { actingEngine } from "./model-step.ts";
import type { StepEnding, StepStage } from "./step-stage.ts";

const VALUES = ["value", "query", "username", "password"];

/** What an action enters, and its names that `isFixed`. */
function fixedWords(part: unknown, isFixed: (words: Words, kind?: unknown) => boolean): string[] {
  if (typeof part !== "object" || part === null) return [];
  return Object.entries(part).flatMap(([key, inner]) => {
    if (typeof inner === "string") return VALUES.includes(key) ? inner : [];
    const isWords = typeof inner?.text === "string";
    return isWords
      ? isFixed(inner, "kind" in part ? part.kind : undefined)
        ? inner.text
        : []
      : fixedWords(inner, isFixed);
  });
}

function taskFor(stage: StepStage, missed: Missed, fixed: string[]): Task {
  const { wording, open, taskOf } = stage.brief;
  const { text } = statementOf(wording, open);
  const literals = fixed.map((each): Literal => ({ text: each, written: each, kind: "quoted" }));
  const task = taskOf({ text, claims: [{ outline: "", literals }] });
  const done = stage.results.filter(({ status }) => status === "passed").map(({ op }) => describeOp(op));
  return { ...task, earlier: [...task.earlier, ...done], missed };
}

const asShown = (action: Action, { brief }: StepStage) => fillVariables(brief.rename(action), brief.open).filled;

/** A record's name is no paraphrase, quoted or not: another row is another record. */
const isOwnName = ({ text, literal }: Words, kind?: unknown) =>
  literal || (kind === "row" && /[\p{Lu}\p{Script=Han}]/u.test(text));

/** Opening a menu or a dropdown in search of something can be done again. Any other input must not be. */
const canBeRetried = ({ op, receipts = [] }: OpResult) =>
  receipts.every(({ dispatch }) =>
    isAction(op, "open", "select") ? dispatch !== "uncertain" : dispatch === "not-dispatched",
  );

/** Its input went through, and the page shows neither that it had the effect which its verb names, nor that it had not. */
const isUnconfirmed = ({ op, status, receipts = [] }: OpResult) =>
  status === "unverifiable" &&
  ("outcome" in op || isAction(op, "tick", "select", "fill", "drag")) &&
  receipts.length > 0 &&
  receipts.every(({ dispatch }) => dispatch === "completed");

const withoutPromise = <Given extends Op>(op: Given): Given => ("outcome" in op ? { ...op, outcome: undefined } : op);

/** What kind of miss an engine may settle, if any. */
async function missOf(action: Action, result: OpResult, stage: StepStage): Promise<Missed | undefined> {
  const [target, cause] = [targetOf(action), stage.redact(result.message ?? "")];
  if (result.paraphrase) return { action, is: "unplaced" };
  if (isUnconfirmed(result) && !stage.session.makeOutsideAgent) return { action, is: "unconfirmed" };
  if (!canBeRetried(result) || action.do === "loginAs") return undefined;
  const page = await stage.session.driver.glance();
  const { things = [], miss = undefined } = page && target ? bind(page, target, useOf(action)) : {};
  if (result.status === "unverifiable")
    return things.length > 1
      ? { action, is: "ambiguous", rivals: things.map(({ id }) => id) }
      : { action, is: "unplaced", cause };
  const [modal, thing] = [page?.view.modal, things[0] ?? miss?.unseen];
  if (modal && !modal.native && thing && isField(thing) && !isInside(thing, modal) && target?.name?.literal === false)
    return { action, is: "behindDialog" };
  // What is hidden, and only resembles the unquoted words, does not show that the app lacks what they mean.
  const words = miss?.part.name;
  if (miss?.unseen && words?.literal === false && !namesOf(miss.unseen).some((name) => isSameName(name, words.text)))
    return { action, is: "unplaced", cause };
  // The words are there, on something that the grammar does not take for the kind that was named.
  const isThere = (text: Thing) => isSameName(textOf(text), words?.text ?? "");
  if (page && miss?.part.kind && !miss.unseen && words?.literal && textsIn(miss.scope).some(isThere))
    return { action, is: "unplaced", cause };
  return miss && !result.receipts && stage.session.project.settings.rule ? { action, is: "absent" } : undefined;
}

/** An engine may place unquoted words, and choose among rivals. Quoted words, and values, must stay as they are. */
export async function placeAction(
  written: Action,
  result: OpResult,
  stage: StepStage,
): Promise<StepEnding | undefined> {
  const engine = actingEngine(stage);
  const missed = engine && (await missOf(asShown(written, stage), result, stage));
  if (!missed) return undefined;
  const ending = await stage.handOver(engine, "act", taskFor(stage, missed, fixedWords(missed.action, isOwnName)));
  if (missed.is === "unconfirmed" && ending.status === "passed") {
    // It now stands as a model's own click would, which the checks that follow must bear out.
    stage.results.push(opResultOf(withoutPromise(result.op), { status: "passed", receipts: result.receipts }));
    // Only a click can do without its promise. The rest would be in doubt again on replay.
    return "outcome" in written ? { ...ending, ops: [withoutPromise(written)] } : { ...ending, judged: true };
  }
  if (ending.status !== "unverifiable" || result.paraphrase) return ending;
  // What the model could not settle ends as it would have without one.
  return result.status === "failed"
    ? undefined
    : { ...ending, ...because(sentences(causeOf(result), causeOf(ending))) };
}

/** A locked action's target may be found again, unless it is there and does not work, or the test itself names it. */
export async function heal(written: Action, result: OpResult, stage: StepStage): Promise<StepEnding | undefined> {
  const action = asShown(written, stage);
  const target = targetOf(action);
  // What is remembered becomes the expected value of a check.
  if (
    !target ||
    action.do === "remember" ||
    result.receipts ||
    result.status === "error" ||
    result.status === "skipped"
  )
    return undefined;
  const { miss } = bind(await stage.look(), target, useOf(action));
  const { wording, open, earlier } = stage.brief;
  const statement = statementOf(wording, open);
  const quoted = [...literalsOf(statement).map(({ text }) => text), ...(statement.table?.flat() ?? [])];
  const isFixed = ({ text }: { text: string }, kind?: unknown) =>
    quoted.some((literal) => isSameText(literal, text)) ||
    (kind === "row" &&
      [statement.text, ...fillVariables(earlier, open).filled].some((said) => containsWords(said, text)));
  if (!miss || miss.unseen || (miss.part.name && isFixed(miss.part.name, miss.part.kind))) return undefined;

  // A row that the test does not name was locked by any text that it showed, which need not be what it is called.
  const isRowByText = miss.guesses && miss.part === target.within && miss.part.kind === "row" && "target" in written;
  const row = isRowByText ? written.target?.within : undefined;
  if (row)
    return stage.run({ ...written, target: { ...targetOf(written), within: { ...row, partial: true } } } as Action);

  const engine = actingEngine(stage);
  if (!engine)
    return {
      ...unverifiable(sentences(causeOf(result), message("assist.mayBeRenamed"))),
      nearby: result.nearby,
      nearMisses: result.nearMisses,
    };
  const ending = await stage.handOver(
    engine,
    "act",
    taskFor(stage, { action, is: "gone" }, fixedWords(action, isFixed)),
  );
  return ending.status === "unverifiable"
    ? { ...ending, ...because(sentences(causeOf(result), causeOf(ending))) }
    : ending;
}
