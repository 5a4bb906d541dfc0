import type { CaseResult, StepPlan, StepResult } from "../core/run/result.ts";
import { sumUsage } from "../core/run/usage.ts";
import { type Conclusion, firstMiss, verdictOfCase } from "../core/run/verdict.ts";
import type { PlannedCase } from "../core/test/job.ts";
import { because, causeOf, message, sentences } from "../locales/messages.ts";
import { planOfCase, skippedStep } from "../schedule/plans.ts";
import { untilAborted } from "../util/until-aborted.ts";
import { withLockEntries } from "./assist/recording.ts";
import { removeStubs } from "./beyond/stubs.ts";
import { runCleanUp, runSetUp } from "./fixtures.ts";
import { type Checkpoint, Pausing, type ResumePoint } from "./pause/checkpoint.ts";
import { reopenPage } from "./pause/saved-page.ts";
import { conclusionOfError } from "./session/errors.ts";
import { savePeople } from "./session/people.ts";
import { browserOf, type Session } from "./session/session.ts";
import { enterCase } from "./session/variables.ts";
import { executeSentence, executeSteps } from "./step.ts";
import { startTimeline } from "./timeline.ts";
import { runHooks } from "./user-code.ts";

export interface CaseEnding {
  result: CaseResult;
  /** Where it paused, if it did. Its result then only stands in for the final one. */
  place?: Omit<Checkpoint, "caseIndex" | "secrets">;
}

/** Runs a case with its hooks, from its start or from where it paused. */
export async function executeCase(test: PlannedCase, session: Session, from?: Checkpoint): Promise<CaseEnding> {
  const { job, attempt, clock, emit } = session;
  const startMs = clock.spentMs - (from?.caseMs ?? 0);
  const plan = planOfCase(test, job);
  enterCase(test, session);
  if (!from) session.generated.clear();
  session.caseState = { stubs: [], steps: [], mail: from?.mail, hasPaused: from !== undefined };
  const timeline = startTimeline(session);
  const pauses = from?.pauses.map((pause) => ({ resumedAt: new Date().toISOString(), ...pause }));
  const resultOf = (conclusion: Conclusion, steps: StepResult[]): CaseResult => ({
    ...plan,
    ...conclusion,
    attempt,
    durationMs: clock.spentMs - startMs,
    steps,
    pauses,
  });

  const before = from
    ? await reopen(from, session)
    : await runHooks("before", executeSentence, test, session, session.signal);
  const setUp = from || firstMiss(before) ? from?.setUp : await runSetUp(test, session);
  const prepared = [...before, ...(setUp ?? [])];
  const onEnd = (step: StepResult) => emit({ type: "step-ended", jobId: job.id, attempt, id: test.id, step });
  try {
    const done = from?.frames[0]?.results ?? [];
    const steps = firstMiss(prepared)
      ? [...done, ...plan.steps.slice(done.length).map(skippedStep)]
      : await executeSteps(test.steps, test, session, onEnd);
    const unstubbed =
      session.caseState.stubs[0] &&
      (await untilAborted(clock.cleanUp, () => removeStubs(session)).catch(conclusionOfError));
    const conclusions = [
      ...prepared,
      ...steps,
      ...(unstubbed && !firstMiss([...prepared, ...steps]) ? [unstubbed] : []),
    ];
    const soFar = verdictOfCase(test, conclusions);
    const cleanUp = await runCleanUp(test, session);
    const after = await runHooks("after", executeSentence, test, session, clock.cleanUp, soFar);
    const verdict = verdictOfCase(test, [...conclusions, ...(cleanUp ?? []), ...after]);
    return {
      result: {
        ...resultOf(verdict, withLockEntries(steps, test, session)),
        setUp,
        cleanUp,
        timeline: verdict.status === "passed" ? undefined : timeline(),
      },
    };
  } catch (error) {
    if (!(error instanceof Pausing)) throw error;
    return pausedEnding(
      error,
      resultOf({ status: "unverifiable" }, stepsSoFar(error.frames, plan.steps)),
      setUp,
      session,
    );
  }
}

/** `soFar` is the result of the case up to the pause. */
async function pausedEnding(
  { pause, page, frames }: Pausing,
  soFar: CaseResult,
  setUp: StepResult[] | undefined,
  session: Session,
): Promise<CaseEnding> {
  const why = pause.question
    ? message("pause.forAnswer", pause.question.prompt ?? pause.question.text)
    : message("pause.until", pause.until ?? "");
  const pauses = [...(soFar.pauses ?? []), pause];
  return {
    result: { ...soFar, ...because(why), waiting: pause, pauses },
    place: {
      ...page,
      frames,
      pauses,
      setUp,
      cast: await savePeople(session),
      remembered: [...session.remembered],
      generated: [...session.generated].filter(([name]) => !name.startsWith("today")),
      mail: session.caseState.mail,
      answerCount: session.answerCount,
      spent: session.oneStepAnswers,
      memory: session.moduleVariables,
      jobMs: session.clock.spentMs,
      caseMs: soFar.durationMs,
    },
  };
}

/** A lost attempt never got to its after hooks. What they find decides nothing, as its page has gone with it. */
export async function cleanUpAfterLoss(test: PlannedCase, session: Session): Promise<void> {
  enterCase(test, session);
  await runCleanUp(test, session);
  await runHooks("after", executeSentence, test, session, session.signal, { status: "skipped" });
}

async function reopen(from: Checkpoint, session: Session): Promise<Conclusion[]> {
  try {
    const web = browserOf(session);
    if (!web) session.doubts = { undone: [], held: [], restarted: true };
    const conclusion = web && (await untilAborted(session.signal, () => reopenPage(web, from, session)));
    if (conclusion) return [conclusion];
    session.resuming = [...from.frames];
    return [];
  } catch (error) {
    const conclusion = conclusionOfError(error);
    return [{ status: conclusion.status, ...because(sentences(message("pause.notReopened"), causeOf(conclusion))) }];
  }
}

/** The step that has paused is among them only to carry what it has cost. */
function stepsSoFar([frame, ...inner]: ResumePoint[], plans: StepPlan[]): StepResult[] {
  const results = frame?.results ?? [];
  const spent = [frame, ...inner].flatMap((each) => (each ? [...each.step.parts, ...each.step.asking] : []));
  const used = [...spent, ...inner.flatMap((each) => each.results)].flatMap(({ usage }) => usage ?? []);
  const paused = plans[results.length];
  return paused && used.length > 0 ? [...results, { ...skippedStep(paused), usage: sumUsage(used) }] : results;
}
