// A step's life, from the outside in: its place in a list, its pieces, and the way that each piece is performed.

import type { StepResult } from "../core/run/result.ts";
import { firstMiss } from "../core/run/verdict.ts";
import { isOutcome, type Step } from "../core/test/case.ts";
import type { PlannedCase, PlannedStep } from "../core/test/job.ts";
import { knownSecrets } from "../resolve/known-secrets.ts";
import { resolveStep } from "../resolve/resolve-step.ts";
import { planOfStep, skippedStep } from "../schedule/plans.ts";
import { splitKeyword } from "../suite/gherkin/keywords.ts";
import { untilAborted } from "../util/until-aborted.ts";
import { assumeIfListed } from "./assist/waivers.ts";
import { markMail } from "./beyond/email.ts";
import { performOps } from "./clauses.ts";
import { gatherEvidence } from "./evidence.ts";
import { doubtOfLeftOverData } from "./left-over-data.ts";
import { NumberedExpectations } from "./numbered-expectations.ts";
import { withAnswers } from "./pause/answered-step.ts";
import { askForVariables } from "./pause/asking.ts";
import { Pausing, type StepProgress } from "./pause/checkpoint.ts";
import { partOfWait, piecesOf, skippedPiece, type WaitPiece } from "./pause/pieces.ts";
import { doubtAfterPause } from "./pause/reload-doubts.ts";
import { waitFor } from "./pause/waiting.ts";
import type { SentenceExecutor } from "./script-host.ts";
import { conclusionOfError } from "./session/errors.ts";
import { bringToFront } from "./session/people.ts";
import type { Session } from "./session/session.ts";
import { variablesOf } from "./session/variables.ts";
import { goToStartPage } from "./start-page.ts";
import { assembleStep, partOfFlow, type StepPart } from "./step-result.ts";
import { runCustomStep } from "./user-code.ts";

const notBegun = (): StepProgress => ({ parts: [], asking: [], durationMs: 0 });

/** Runs steps until one does not pass, and skips the rest. After a pause, it goes on from where it was. */
export async function executeSteps(
  steps: PlannedStep[],
  test: PlannedCase,
  session: Session,
  onEnd?: (result: StepResult) => Promise<void>,
): Promise<StepResult[]> {
  const frame = session.resuming.shift();
  const results = [...(frame?.results ?? [])];
  const numbered = new NumberedExpectations(steps, frame?.held);
  let progress = frame?.step ?? notBegun();
  const outside = session.ahead;
  try {
    for (const [index, step] of [...steps.entries()].slice(results.length)) {
      session.ahead = [...steps.slice(index + 1), ...outside];
      const result = firstMiss(results)
        ? skippedStep(planOfStep(step))
        : await executeStep(step, progress, numbered, test, session);
      if (result.status === "passed") await numbered.glanceAfter(index, test, session);
      results.push(result);
      progress = notBegun();
      await onEnd?.(result);
    }
  } catch (error) {
    if (error instanceof Pausing) error.frames.unshift({ results, held: numbered.held, step: progress });
    throw error;
  }
  return results;
}

/** Takes one of a case's steps, for a person who goes through it by hand. Its session must never pause. */
export async function executeStepAt(
  index: number,
  numbered: NumberedExpectations,
  test: PlannedCase,
  session: Session,
): Promise<StepResult> {
  const [step, ...ahead] = test.steps.slice(index);
  if (!step) throw new RangeError(`The case has no step ${index + 1}.`);
  session.ahead = ahead;
  const result = await executeStep(step, notBegun(), numbered, test, session);
  if (result.status === "passed") await numbered.glanceAfter(index, test, session);
  return result;
}

/** Takes a step's pieces from where `progress` says, and keeps that up to date, as any of them may pause. */
async function executeStep(
  step: PlannedStep,
  progress: StepProgress,
  numbered: NumberedExpectations,
  test: PlannedCase,
  session: Session,
): Promise<StepResult> {
  const pieces = piecesOf(step, session.project.settings.pauseAfter * 1000);
  const [{ parts }, startMs] = [progress, session.clock.spentMs - progress.durationMs];
  const outside = session.ahead;
  session.caseState.steps.push({ time: Date.now(), text: step.text });
  try {
    const { person } = step;
    const fault =
      person && (await untilAborted(session.signal, () => bringToFront(person.name, session)).catch(conclusionOfError));
    if (fault) return assembleStep(step, [fault], [], 0);
    for (const piece of pieces.slice(parts.length)) {
      const rest = pieces.slice(parts.length + 1).flatMap((later) => ("step" in later ? [later.step] : []));
      session.ahead = [...rest, ...outside];
      if ("step" in piece) {
        const part = await withAnswers((each) => perform(each, test, session), piece.step, progress, test, session);
        parts.push(numbered.reconsider(step, await doubtAfterPause(part, session)));
      } else await takeWait(piece, step.wait?.sentence ?? step.text, parts, test, session);
      if (parts.at(-1)?.status !== "passed") break;
    }
  } finally {
    progress.durationMs = session.clock.spentMs - startMs;
  }
  return assembleStep(step, parts, pieces.slice(parts.length).map(skippedPiece), progress.durationMs);
}

async function takeWait(piece: WaitPiece, sentence: string, parts: StepPart[], test: PlannedCase, session: Session) {
  const unanswered = "time" in piece ? await askForVariables(piece.time, sentence, test, session) : undefined;
  // A wait that pauses is over when the case is resumed, so it is noted as passed before it begins.
  const index = parts.push(partOfWait(piece, { status: "passed" })) - 1;
  parts[index] = partOfWait(piece, unanswered ?? (await waitFor(piece, sentence, test, session)));
}

/** Performs a step that has no wait left in it, in the way that was planned. */
async function perform(step: PlannedStep, test: PlannedCase, session: Session): Promise<StepPart> {
  if (step.via === "flow") return partOfFlow(await executeSteps(step.steps, test, session));
  let part: StepPart;
  // These may act without an Op.
  const mayAct = !isOutcome(step) && (step.via === "custom" || (step.via === "model" && session.makeOutsideAgent));
  const fault = mayAct && (await markMail(test, session).catch(conclusionOfError));
  if (fault) part = fault;
  else if (step.via === "custom") part = await runCustomStep(step, executeSentence, test, session);
  else {
    const start = await goToStartPage(step, test, session);
    const before = start.done.length > 0 ? [{ text: step.startsAt ?? "", ops: start.done }] : [];
    if (start.miss)
      return { ...start.miss, via: step.via, clauses: before, ...(await gatherEvidence(start.miss, session)) };
    const hasNoReading = step.via === "none" && !step.isUnread;
    if (hasNoReading) part = { status: "unverifiable", why: step.why, message: step.message };
    else part = (await doubtOfLeftOverData(step, session)) ?? (await performOps(step, test, session));
    if (before[0]) part.clauses = [...before, ...(part.clauses ?? [])];
  }
  part = assumeIfListed(part, step, session.project.settings);
  return { ...part, via: part.via ?? step.via, ...(await gatherEvidence(part, session)) };
}

/** A step that a program gives is in no file, so it is never locked, and it waits with its page open. */
export const executeSentence: SentenceExecutor = async (sentence, more, test, session) => {
  const start = session.clock.spentMs;
  const written: Step = { ...splitKeyword(sentence), ...more, source: test.source };
  const step = resolveStep(written, session.project, variablesOf(test, session));
  const alone = { ...test, steps: [step] };
  session.secrets.addAll(knownSecrets(alone, session.project.settings));
  const part = await perform(step, alone, session);
  return assembleStep(step, [part], [], session.clock.spentMs - start);
};
