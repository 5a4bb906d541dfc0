import { isAction, type Op } from "../../core/op/op.ts";
import type { Conclusion } from "../../core/run/verdict.ts";
import type { Clause, PlannedStep } from "../../core/test/job.ts";
import { opResultOf, type StepPart, skippedPart } from "../step-result.ts";

/** A time in words, or a long `wait` Op. */
export type WaitPiece = { time: string } | { op: Op; ms: number; clause: string };
/** A wait, or a stretch of a step that has none. */
export type Piece = WaitPiece | { step: PlannedStep };

/** Cuts a step at each place where it may pause. Most steps are one piece. */
export function piecesOf(step: PlannedStep, pauseAfterMs: number): Piece[] {
  const { wait, ...rest } = step;
  const longWaitOf = (op: Op) => (isAction(op, "wait") && op.ms > pauseAfterMs ? op.ms : 0);
  // There is no use in waiting to say that a sentence is not understood.
  if (rest.via === "none") return [{ step: rest }];
  if (!("clauses" in rest) || !(wait?.afterClauses || rest.clauses.some(({ ops }) => ops.some(longWaitOf))))
    return wait ? [{ time: wait.time }, { step: rest }] : [{ step }];

  // A lock file has a step as one clause, and has only one whose wait comes first or last.
  const before = Math.min(wait?.afterClauses ?? 0, rest.clauses.length);
  const pieces: Piece[] = [];
  let clauses: Clause[] = [];
  const cut = (...waits: Piece[]) => {
    const some = clauses.filter(({ ops }) => ops.length > 0);
    const text = some.map((clause) => clause.text).join(", ");
    pieces.push(...(some.length > 0 ? [{ step: { ...rest, text, clauses: some } }] : []), ...waits);
    clauses = [];
  };
  for (const [index, { text, ops }] of rest.clauses.entries()) {
    if (wait && index === before) cut({ time: wait.time });
    for (const [place, op] of ops.entries()) {
      if (place === 0 || clauses.length === 0) clauses.push({ text, ops: [] });
      if (longWaitOf(op)) cut({ op, ms: longWaitOf(op), clause: text });
      else clauses.at(-1)?.ops.push(op);
    }
  }
  cut(...(wait && before === rest.clauses.length ? [{ time: wait.time }] : []));
  return pieces;
}

/** A `wait` Op is shown among the step's clauses. A time in words is not. */
export const partOfWait = (piece: WaitPiece, conclusion: Conclusion): StepPart =>
  "op" in piece
    ? { ...conclusion, clauses: [{ text: piece.clause, ops: [opResultOf(piece.op, conclusion)] }] }
    : conclusion;

export const skippedPiece = (piece: Piece): StepPart =>
  "step" in piece ? skippedPart(piece.step) : partOfWait(piece, { status: "skipped" });
