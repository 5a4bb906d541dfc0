import type { StepResult } from "../core/run/result.ts";
import type { Finding } from "../core/run/verdict.ts";
import type { PlannedCase, PlannedStep } from "../core/test/job.ts";
import { describeOp } from "../locales/en/describe.ts";
import { planOfStep, skippedStep } from "../schedule/plans.ts";
import { askForVariables } from "./asking.ts";
import type { StepProgress } from "./checkpoint.ts";
import { executeAsking } from "./execute-asking.ts";
import { type Piece, piecesOf } from "./pieces.ts";
import { doubtAfterPause } from "./reload-doubts.ts";
import type { Session } from "./session.ts";
import { sumParts } from "./sum-parts.ts";
import { waitFor } from "./waiting.ts";

type Part = StepProgress["parts"][number];

function partOf(piece: Piece, finding: Finding): Part {
  if ("step" in piece) return skippedStep(planOfStep(piece.step));
  if (!("op" in piece)) return finding;
  return {
    ...finding,
    clauses: [{ text: piece.clause, ops: [{ op: piece.op, meaning: describeOp(piece.op), ...finding }] }],
  };
}

async function executePiece(
  piece: Piece,
  sentence: string,
  progress: StepProgress,
  test: PlannedCase,
  session: Session,
) {
  const { parts } = progress;
  if ("step" in piece) {
    parts.push(await doubtAfterPause(await executeAsking(piece.step, progress, test, session), session));
    return;
  }
  const unanswered = "time" in piece ? await askForVariables(piece.time, sentence, test, session) : undefined;
  // A wait that pauses is over when the case is resumed.
  const index = parts.push(partOf(piece, { status: "passed" })) - 1;
  parts[index] = partOf(piece, unanswered ?? (await waitFor(piece, sentence, test, session)));
}

/** The step as it was written, from what each of its pieces came to. */
function assemble(step: PlannedStep, pieces: Piece[], parts: Part[]): StepResult {
  const plan = skippedStep(planOfStep(step));
  if (pieces.length === 1 && !step.wait) return { ...plan, ...parts[0] };
  const clauses: NonNullable<StepResult["clauses"]> = [];
  const skipped = pieces.slice(parts.length).map((piece) => partOf(piece, { status: "skipped" }));
  for (const [first, ...others] of [...parts, ...skipped].map((part) => part.clauses ?? [])) {
    const cut = first && clauses.at(-1)?.text === first.text ? clauses.pop() : undefined;
    if (first) clauses.push({ ...first, ops: [...(cut?.ops ?? []), ...first.ops] }, ...others);
  }
  return {
    ...plan,
    ...parts.findLast(({ via }) => via),
    ...parts.at(-1),
    ...{ text: plan.text, wait: plan.wait, clauses: clauses.length > 0 ? clauses : plan.clauses },
    via: parts.some(({ via }) => via === "model") ? "model" : plan.via,
    ...sumParts(parts),
  };
}

/** Runs a step with its waits and questions, from where `progress` says, and keeps that up to date. */
export async function executeInPieces(
  step: PlannedStep,
  progress: StepProgress,
  test: PlannedCase,
  session: Session,
): Promise<StepResult> {
  const pieces = piecesOf(step, session.project.settings.pauseAfter * 1000);
  const [{ parts }, zero] = [progress, session.clock.spentMs - progress.durationMs];
  const outside = session.ahead;
  for (const piece of pieces.slice(parts.length)) {
    const rest = pieces.slice(parts.length + 1).flatMap((later) => ("step" in later ? [later.step] : []));
    session.ahead = [...rest, ...outside];
    await executePiece(piece, step.wait?.sentence ?? step.text, progress, test, session).finally(() => {
      progress.durationMs = session.clock.spentMs - zero;
    });
    if (parts.at(-1)?.status !== "passed") break;
  }
  return { ...assemble(step, pieces, parts), durationMs: progress.durationMs };
}
