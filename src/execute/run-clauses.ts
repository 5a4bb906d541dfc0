import type { Clause } from "../core/job.ts";
import { isCheck, type Op } from "../core/op.ts";
import type { OpResult } from "../core/result.ts";
import { statementOf } from "../resolve/statement.ts";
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

async function restate(
  clauses: Clause[],
  [start, end]: [number, number],
  stage: StepStage,
): Promise<Handled | undefined> {
  const { engine } = stage.session;
  if (!engine) return undefined;
  const { wording, rename, open, taskOf } = stage.context;
  const text =
    end - start === clauses.length
      ? wording.text
      : rename(
          clauses
            .slice(start, end)
            .map((clause) => clause.text)
            .join(", "),
        );
  return stage.handOver(
    engine,
    "check",
    taskOf(statementOf(end === clauses.length ? { ...wording, text } : { text }, open)),
  );
}

/** A value that was read and is another one is no paraphrase, whether or not it was quoted. */
const mayBeParaphrase = ({ op, paraphrase, seen, box }: OpResult) =>
  paraphrase === true && !(isCheck(op) && op.check === "reads" && box && seen && !seen.startsWith("Found no"));

/** Performs Ops until one does not pass. One that missed may go to the engine, but a locked check never does. */
export async function runClauses(clauses: Clause[], stage: StepStage): Promise<Performed> {
  const isLocked = stage.step.via === "lock";
  const done: Op[][] = clauses.map(() => []);
  const performed: Performed = { status: "passed", ends: [] };
  for (let index = 0; index < clauses.length; index++) {
    for (const op of clauses[index]?.ops ?? []) {
      const result = await stage.run(op);
      if (result.status === "passed") {
        done[index]?.push(op);
        continue;
      }
      const [start, end] = isCheck(op) ? checksAround(clauses, index) : [index, index];
      let ending: Handled | undefined;
      if (isLocked) ending = isCheck(op) ? undefined : await heal(op, result, stage);
      else if (mayBeParaphrase(result))
        ending = isCheck(op)
          ? end > index
            ? await restate(clauses, [start, end], stage)
            : undefined
          : await placeParaphrase(op, stage);
      if (ending && stage.usage) performed.helped = isLocked ? "healed" : "model";
      const { status, message, expected, seen, nearMisses } = ending ?? result;
      Object.assign(performed, {
        message,
        expected,
        seen,
        nearMisses,
        question: ending?.question,
        judged: performed.judged || ending?.judged,
      });
      if (status !== "passed") return { ...performed, status, ends: [...performed.ends, stage.results.length] };

      // The miss has been made good, and is no part of what the step came to.
      stage.results.splice(stage.results.indexOf(result), 1);
      if (isCheck(op)) done.fill([], start, end);
      done.splice(index, 1, [...(done[index] ?? []), ...(ending?.ops ?? [])]);
      if (!isCheck(op)) continue;
      for (; index < end - 1; index++) performed.ends.push(stage.results.length);
      break;
    }
    performed.ends.push(stage.results.length);
  }
  return { ...performed, ops: performed.helped && !performed.judged ? done.flat() : undefined };
}
