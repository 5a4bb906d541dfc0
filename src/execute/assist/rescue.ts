import type { CheckOf } from "../../core/op/check.ts";
import { isCheck, type Op } from "../../core/op/op.ts";
import type { OpResult } from "../../core/run/result.ts";
import type { Clause } from "../../core/test/job.ts";
import { render } from "../../locales/messages.ts";
import { statementOf } from "../../resolve/statement.ts";
import { evaluate } from "../../screen/checks/evaluate.ts";
import type { PageState } from "../../screen/page-state.ts";
import { containsWords } from "../../screen/text/words.ts";
import { isRow } from "../../screen/things.ts";
import { heal, placeParaphrase } from "./missed-op.ts";
import type { Handled, StepStage } from "./step-stage.ts";

/** The clauses from `index` on that only check, with those before that do too: they may share a subject or a negation. */
export function checksAround(clauses: Clause[], index: number): [start: number, end: number] {
  const acts = ({ ops }: Clause) => !ops.every(isCheck);
  const next = clauses.findIndex((clause, at) => at >= index && acts(clause));
  return [clauses.findLastIndex((clause, at) => at < index && acts(clause)) + 1, next < 0 ? clauses.length : next];
}

/** One value was read, and has no word of the one expected. A whole row, or "Gold" for a gold member, leaves it open. */
function readsOtherwise(check: CheckOf<"reads">, page: PageState): boolean {
  const { miss, subject, seen = "" } = evaluate(page, check);
  const isRecord = subject && (isRow(subject) || subject.repeats);
  return !miss && !isRecord && !containsWords(check.value.text, render(seen));
}

/** Gives the engine the checks round one whose unquoted words matched nothing. */
async function restate(
  { op }: OpResult,
  clauses: Clause[],
  index: number,
  stage: StepStage,
): Promise<Handled | undefined> {
  const { engine } = stage.session;
  const [start, end] = checksAround(clauses, index);
  if (!engine || end <= index || !isCheck(op)) return undefined;
  if (op.check === "reads" && readsOtherwise(op, await stage.look())) return undefined;
  const { wording, rename, open, taskOf } = stage.brief;
  const texts = clauses.slice(start, end).map(({ text }) => text);
  const text = texts.length === clauses.length ? wording.text : rename(texts.join(", "));
  const statement = statementOf(end === clauses.length ? { ...wording, text } : { text }, open);
  return stage.handOver(engine, "check", taskOf(statement));
}

/** What an engine makes of an Op that did not pass, where it may have it. It never has a locked check. */
export function rescue(op: Op, result: OpResult, clauses: Clause[], index: number, stage: StepStage) {
  if (stage.step.via === "lock") return isCheck(op) ? undefined : heal(op, result, stage);
  if (!result.paraphrase) return undefined;
  return isCheck(op) ? restate(result, clauses, index, stage) : placeParaphrase(op, stage);
}
