import type { CaseResult, StepPlan, StepResult } from "../core/run/result.ts";
import { sumUsage } from "../core/run/usage.ts";
import { type Finding, firstMiss, verdictOfCase } from "../core/run/verdict.ts";
import type { PlannedCase } from "../core/test/job.ts";
import { because, causeOf, message, sentences } from "../locales/messages.ts";
import { unverifiable } from "../locales/results.ts";
import { planOfCase, skippedStep } from "../schedule/plans.ts";
import { untilAborted } from "../util/until-aborted.ts";
import { withLockEntries } from "./assist/recording.ts";
import { removeStubs } from "./beyond/stubs.ts";
import { runCleanUp, runSetUp } from "./fixtures.ts";
import { type Checkpoint, type Frame, Pausing } from "./pause/checkpoint.ts";
import { reopenPage } from "./pause/saved-page.ts";
import { findingOf } from "./session/errors.ts";
import { saveCast } from "./session/people.ts";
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
  const zero = clock.spentMs - (from?.caseMs ?? 0);
  const plan = planOfCase(test, job);
  enterCase(test, session);
  if (!from) session.generated.clear();
  session.kept = { stubs: [], steps: [], mail: from?.mail, hasPaused: from !== undefined };
  const timeline = startTimeline(session);
  const pauses = from?.pauses.map((pause) => ({ resumedAt: new Date().toISOString(), ...pause }));
  const resultOf = (finding: Finding, steps: StepResult[]): CaseResult => ({
    ...plan,
    ...finding,
    attempt,
    durationMs: clock.spentMs - zero,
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
      session.kept.stubs[0] && (await untilAborted(clock.cleanUp, () => removeStubs(session)).catch(findingOf));
    const findings = [...prepared, ...steps, ...(unstubbed && !firstMiss([...prepared, ...steps]) ? [unstubbed] : [])];
    const soFar = verdictOfCase(test, findings);
    const cleanUp = await runCleanUp(test, session);
    const after = await runHooks("after", executeSentence, test, session, clock.cleanUp, soFar);
    const verdict = verdictOfCase(test, [...findings, ...(cleanUp ?? []), ...after]);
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
    const { pause, page, frames } = error;
    const why = pause.question
      ? message("pause.forAnswer", pause.question.prompt ?? pause.question.text)
      : message("pause.until", pause.until ?? "");
    const soFar = resultOf(unverifiable(why), stepsSoFar(frames, plan.steps));
    const result = { ...soFar, waiting: pause, pauses: [...(pauses ?? []), pause] };
    const { remembered, answerCount, spent, memory } = session;
    const generated = [...session.generated].filter(([name]) => !name.startsWith("today"));
    const kept = {
      generated,
      setUp,
      mail: session.kept.mail,
      cast: await saveCast(session),
      remembered: [...remembered],
      answerCount,
      spent,
      memory,
      pauses: result.pauses,
    };
    return { result, place: { ...kept, ...page, frames, jobMs: clock.spentMs, caseMs: result.durationMs } };
  }
}

/** A lost attempt never got to its after hooks. What they find decides nothing, as its page has gone with it. */
export async function cleanUpAfterLoss(test: PlannedCase, session: Session): Promise<void> {
  enterCase(test, session);
  await runCleanUp(test, session);
  await runHooks("after", executeSentence, test, session, session.signal, { status: "skipped" });
}

async function reopen(from: Checkpoint, session: Session): Promise<Finding[]> {
  try {
    const web = browserOf(session);
    if (!web) session.doubts = { undone: [], held: [], restarted: true };
    const finding = web && (await untilAborted(session.signal, () => reopenPage(web, from, session)));
    if (finding) return [finding];
    session.resuming = [...from.frames];
    return [];
  } catch (error) {
    const finding = findingOf(error);
    return [{ status: finding.status, ...because(sentences(message("pause.notReopened"), causeOf(finding))) }];
  }
}

/** The step that has paused is among them only to carry what it has cost. */
function stepsSoFar([frame, ...inner]: Frame[], plans: StepPlan[]): StepResult[] {
  const results = frame?.results ?? [];
  const spent = [frame, ...inner].flatMap((each) => (each ? [...each.step.parts, ...each.step.asking] : []));
  const used = [...spent, ...inner.flatMap((each) => each.results)].flatMap(({ usage }) => usage ?? []);
  const paused = plans[results.length];
  return paused && used.length > 0 ? [...results, { ...skippedStep(paused), usage: sumUsage(used) }] : results;
}
