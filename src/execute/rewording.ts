// What to write in place of a step that is not understood. A sentence is offered only once it is seen to bind.

import type { Message } from "../core/message.ts";
import { isCheck, type Op } from "../core/op/op.ts";
import { isOutcome } from "../core/test/case.ts";
import type { PlannedStep } from "../core/test/job.ts";
import { targetOf, useOf } from "../engine/targets.ts";
import { plainWordings, shortenings, unreadClauseOf } from "../language/not-understood.ts";
import { readOnPage } from "../language/parse.ts";
import { message, sentences } from "../locales/messages.ts";
import { unverifiable } from "../locales/results.ts";
import { bind } from "../screen/bind/bind.ts";
import { evaluate } from "../screen/checks/evaluate.ts";
import type { PageState } from "../screen/page-state.ts";
import { containsWords, nameKey } from "../screen/text/words.ts";
import { isEntry, isField } from "../screen/things.ts";
import type { StepEnding, StepStage } from "./assist/step-stage.ts";
import type { PageReading } from "./page-reading.ts";

export function binds(op: Op, page: PageState): boolean {
  if (isCheck(op)) {
    const { status, miss } = evaluate(page, op);
    return status === "passed" || (status === "failed" && !miss && op.check !== "see");
  }
  const target = targetOf(op);
  if (!target) return false;
  const [thing, rival] = bind(page, target, useOf(op)).things;
  return thing !== undefined && !rival && (op.do === "click" || op.do === "hover" ? !isEntry(thing) : isField(thing));
}

function rewordingOf(step: PlannedStep, { labels, spellings }: PageReading, page: PageState): Message | undefined {
  // What is left of a sentence must still have its own verb.
  const names = new Map([...labels.keys()].map((key) => [key, false]));
  const works = (text: string) => {
    const reading = readOnPage({ ...step, text }, names, []);
    const [first] = reading?.clauses[0]?.ops ?? [];
    return first !== undefined && isCheck(first) === isOutcome(step) && !reading?.guessesAhead && binds(first, page);
  };
  const shown = [...spellings].filter((label) => containsWords(step.text, nameKey(label)));
  for (const { leftOut, text } of shortenings(step))
    if (!shown.some((label) => containsWords(leftOut, label)) && works(text))
      return message("run.withoutWords", leftOut, text);
  const longestFirst = shown.toSorted((one, other) => other.length - one.length).slice(0, 4);
  const plain = plainWordings(step, longestFirst).find(works);
  return plain === undefined ? undefined : message("run.wouldBind", plain);
}

export async function notUnderstood(
  index: number,
  reading: PageReading,
  { step, session }: StepStage,
): Promise<StepEnding> {
  if (step.via !== "none") return unverifiable(message("run.unreadClause", reading.clauses[index]?.text ?? step.text));
  const page = await session.driver.glance();
  const rewording = page && rewordingOf(step, reading, page);
  const clause = unreadClauseOf(step);
  return rewording
    ? unverifiable(sentences(!!clause && message("run.clauseAtFault", clause), rewording))
    : { status: "unverifiable", message: step.message };
}
