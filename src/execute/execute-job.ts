import type { RunEvent } from "../core/event.ts";
import type { Job, PlannedCase } from "../core/job.ts";
import { type CaseResult, planOfCase, skippedStep } from "../core/result.ts";
import { caseNotRun, firstMiss, verdictOfCase } from "../core/verdict.ts";
import { Driver } from "../surface/driver.ts";
import { WebSurface } from "../surface/web/web-surface.ts";
import { executeSteps } from "./execute-steps.ts";
import { findingOf, millisecondsSince, type Services, type Session, untilAborted } from "./session.ts";
import { runHooks } from "./user-code.ts";

type Emit = (event: RunEvent) => Promise<void>;

/** The signals that end a job's work, and then, after the grace period, its cleaning up. */
function startClock(job: Job, { signal: run, project }: Services) {
  const [work, cleanUp] = [new AbortController(), new AbortController()];
  const { grace } = project.settings;
  let timer: NodeJS.Timeout | undefined;
  const stopWork = (reason: unknown) => {
    if (work.signal.aborted) return;
    work.abort(reason);
    clearTimeout(timer);
    timer = setTimeout(
      () => cleanUp.abort(new Error(`Cleaning up took over ${grace} s. Raise --grace.`)),
      grace * 1000,
    );
  };
  const cancel = () => stopWork(run.reason);
  if (job.timeoutMs !== undefined) {
    const message = `The job ran out of its ${job.timeoutMs / 1000} s. Allow more with @timeout: or --default-job-timeout.`;
    timer = setTimeout(() => stopWork(new Error(message)), job.timeoutMs);
  }
  run.addEventListener("abort", cancel);
  if (run.aborted) cancel();
  const release = () => {
    clearTimeout(timer);
    run.removeEventListener("abort", cancel);
  };
  return { work: work.signal, cleanUp: cleanUp.signal, stopWork, release };
}

async function openSession(job: Job, services: Services): Promise<Session> {
  const { browsers, project, secrets, signal } = services;
  const surface = await WebSurface.open(await browsers.get());
  if (signal.aborted) await surface.close();
  const stepTimeoutMs = project.settings.stepTimeout * 1000;
  const onSecret = (value: string) => secrets.add(value);
  const driver = new Driver(surface, { stepTimeoutMs, baseUrl: job.baseUrl, signal, onSecret });
  return { ...services, job, surface, driver, remembered: new Map() };
}

async function executeCase(
  test: PlannedCase,
  attempt: number,
  session: Session,
  cleanUp: AbortSignal,
  emit: Emit,
): Promise<CaseResult> {
  const start = performance.now();
  const plan = planOfCase(test, session.job);
  const before = await runHooks("before", test, session, session.signal);
  const steps = firstMiss(before)
    ? plan.steps.map(skippedStep)
    : await executeSteps(test.steps, test, session, (step) =>
        emit({ type: "step-ended", jobId: plan.jobId, attempt, id: test.id, step }),
      );
  const after = await runHooks("after", test, session, cleanUp);
  const verdict = verdictOfCase(test, [...before, ...steps, ...after]);
  return { ...plan, ...verdict, attempt, durationMs: millisecondsSince(start), steps };
}

/** Makes one attempt at a job in a fresh browser context. Each of its cases gets a `case-ended`, whatever happens. */
export async function executeJob(job: Job, attempt: number, services: Services, emit: Emit): Promise<void> {
  const clock = startClock(job, services);
  const open = () => openSession(job, { ...services, signal: clock.work });
  const session = await untilAborted(clock.work, open).catch(clock.stopWork);
  try {
    for (const test of job.cases) {
      const result =
        !session || clock.work.aborted || test.skip
          ? caseNotRun(test, job, attempt, findingOf(clock.work.reason))
          : await executeCase(test, attempt, session, clock.cleanUp, emit);
      await emit({ type: "case-ended", jobId: job.id, attempt, result });
    }
  } finally {
    clock.stopWork(new Error("The job has ended."));
    // A context that will not close goes with its browser, and changes no verdict.
    await untilAborted(clock.cleanUp, () => session?.surface.close()).catch(() => {});
    clock.release();
  }
}
