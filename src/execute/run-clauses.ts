import type { CheckOf } from "../core/op/check.ts";
import { isCheck, type Op } from "../core/op/op.ts";
import type { OpResult } from "../core/run/result.ts";
import type { Clause } from "../core/test/job.ts";
import { statementOf } from "../resolve/statement.ts";
import { evaluate } from "../screen/checks/evaluate.ts";
import type { PageState } from "../screen/page-state.ts";
import { containsWords } from "../screen/text/words.ts";
import { isRow } from "../screen/things.ts";
import { heal, placeParaphrase } from "./missed-op.ts";
import type { Handled, StepStage } from "./step-stage.ts";

export interface Performed extends Handled {
  /** How many results there were when each clause that was begun had ended. */
  ends: number[];
  /** An engine had a hand in it. */
  helped?: "model" | "healed";
}

/** The clauses from `index` on that only check, with those before that do too: they may share a subject or a negation. */
function checksAround(clauses: Clause[], index: number): [start: number, end: number] {
  const acts = ({ ops }: Clause) => !ops.every(isCheck);
  const next = clauses.findIndex((clause, at) => at >= index && acts(clause));
  return [clauses.findLastIndex((clause, at) => at < index && acts(clause)) + 1, next < 0 ? clauses.length : next];
}

/** One value was read, and has no word of the one expected. A whole row, or "Gold" for a gold member, leaves it open. */
function readsOtherwise(check: CheckOf<"reads">, context: PageState): boolean {
  const { miss, subject, seen = "" } = evaluate(context, check);
  const isRecord = subject && (isRow(subject) || subject.repeats);
  return !miss && !isRecord && !containsWords(check.value.text, seen);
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
  const { wording, rename, open, taskOf } = stage.context;
  const texts = clauses.slice(start, end).map(({ text }) => text);
  const text = texts.length === clauses.length ? wording.text : rename(texts.join(", "));
  const statement = statementOf(end === clauses.length ? { ...wording, text } : { text }, open);
  return stage.handOver(engine, "check", taskOf(statement));
}

/** What an engine makes of an Op that did not pass, where it may have it. It never has a locked check. */
function rescue(op: Op, result: OpResult, clauses: Clause[], index: number, stage: StepStage) {
  if (stage.step.via === "lock") return isCheck(op) ? undefined : heal(op, result, stage);
  if (!result.paraphrase) return undefined;
  return isCheck(op) ? restate(result, clauses, index, stage) : placeParaphrase(op, stage);
}

/** Performs Ops until one does not pass. */
export async function runClauses(clauses: Clause[], stage: StepStage): Promise<Performed> {
  const { results } = stage;
  const done: { index: number; op: Op }[] = [];
  const ends: number[] = [];
  let performed: Omit<Performed, "ends"> = { status: "passed" };
  let restatedUpTo = 0;
  for (const [index, { ops }] of clauses.entries()) {
    for (const op of ops) {
      if (index < restatedUpTo) break;
      const result = await stage.run(op);
      if (result.status === "passed") {
        done.push({ index, op });
        continue;
      }
      const ending = await rescue(op, result, clauses, index, stage);
      const helped = stage.usage && (stage.step.via === "lock" ? "healed" : "model");
      performed = { ...(ending ?? result), helped, judged: performed.judged || ending?.judged };
      if (performed.status !== "passed") return { ...performed, ends: [...ends, results.length] };

      // The miss has been made good, and is no part of what the step came to.
      results.splice(results.indexOf(result), 1);
      if (isCheck(op)) {
        const [start, end] = checksAround(clauses, index);
        done.length = done.filter((each) => each.index < start).length;
        restatedUpTo = end;
      }
      done.push(...(ending?.ops ?? []).map((each) => ({ index, op: each })));
    }
    ends.push(results.length);
  }
  return { ...performed, ends, ops: performed.helped && !performed.judged ? done.map(({ op }) => op) : undefined };
}
