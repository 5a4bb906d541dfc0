import { describeOp } from "../core/describe.ts";
import type { PlannedCase, PlannedStep } from "../core/job.ts";
import { planOfStep, type StepResult, skippedStep } from "../core/result.ts";
import type { Finding } from "../core/verdict.ts";
import { askForVariables, executeAsking } from "./asking.ts";
import type { StepProgress } from "./checkpoint.ts";
import { type Piece, piecesOf } from "./pieces.ts";
import type { Session } from "./session.ts";
import { doubtIfDisplaced, waitFor } from "./waiting.ts";

async function executePiece(
  piece: Piece,
  sentence: string,
  progress: StepProgress,
  test: PlannedCase,
  session: Session,
): Promise<Finding> {
  if ("step" in piece) {
    const result = doubtIfDisplaced(await executeAsking(piece.step, progress, test, session), session);
    progress.piecesDone += 1;
    progress.ops.push(...(result.clauses?.flatMap(({ ops }) => ops) ?? []));
    progress.latest = result;
    return result;
  }
  const unanswered = "time" in piece && (await askForVariables(piece.time, sentence, test, session));
  if (unanswered) return unanswered;
  // A wait that pauses is over when the case is resumed.
  progress.piecesDone += 1;
  const waited = "op" in piece && { op: piece.op, meaning: describeOp(piece.op), status: "passed" as const };
  if (waited) progress.ops.push(waited);
  const finding = await waitFor(piece, sentence, test, session);
  return waited ? Object.assign(waited, finding) : finding;
}

/** Runs a step with its waits and questions, from where `progress` says, and keeps that up to date. */
export async function executeInPieces(
  step: PlannedStep,
  progress: StepProgress,
  test: PlannedCase,
  session: Session,
): Promise<StepResult> {
  const pieces = piecesOf(step, session.project.settings.pauseAfter * 1000);
  const sentence = step.wait?.sentence ?? step.text;
  const zero = session.clock.spentMs - progress.durationMs;
  let finding: Finding = { status: "passed" };
  for (const piece of pieces.slice(progress.piecesDone)) {
    finding = await executePiece(piece, sentence, progress, test, session).finally(() => {
      progress.durationMs = session.clock.spentMs - zero;
    });
    if (finding.status !== "passed") break;
  }

  const { latest, ops, durationMs } = progress;
  if (latest && pieces.length === 1 && !step.wait) return latest;
  const plan = skippedStep(planOfStep(step));
  const done = ops.values();
  const clauses = pieces.some((piece) => "step" in piece && piece.step.text === step.text)
    ? (latest ?? plan).clauses
    : plan.clauses?.map(({ text, ops }) => ({ text, ops: ops.map((op) => done.next().value ?? op) }));
  const { status, message } = finding;
  return { ...plan, ...latest, text: plan.text, wait: plan.wait, status, message, clauses, durationMs };
}
