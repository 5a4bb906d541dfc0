import type { EventOf } from "../core/run/event.ts";
import { message } from "../locales/messages.ts";
import { suspectsOf } from "../resolve/typed-values.ts";
import { caseNotRun } from "../schedule/plans.ts";
import { untilAborted } from "../util/until-aborted.ts";
import { withAgent } from "./assist/with-agent.ts";
import { cleanUpAfterLoss, executeCase } from "./case.ts";
import type { Checkpoint } from "./pause/checkpoint.ts";
import { conclusionOfError, JobError } from "./session/errors.ts";
import { JobClock } from "./session/job-clock.ts";
import { type Assignment, closeSession, openSession } from "./session/open-session.ts";
import type { Services } from "./session/services.ts";
import type { Session } from "./session/session.ts";
import { forgetLogsOf } from "./session/user-logs.ts";
import { hooksFor } from "./user-code.ts";

/** The two are to be kept together, or not at all. */
export interface Paused {
  event: EventOf<"attempt-paused">;
  checkpoint: Checkpoint;
}

/**
 * Makes one attempt at a job in a fresh browser context, or goes on with one. Unless it pauses, each of its cases
 * gets a `case-ended`, whatever happens.
 */
export async function executeJob(assignment: Assignment, services: Services): Promise<Paused | undefined> {
  const { job, attempt, checkpoint, lostIn, emit } = assignment;
  const knownCount = services.secrets.known().length;
  services.secrets.addAll(checkpoint?.secrets ?? []);
  services.secrets.suspect(suspectsOf([job]));
  const clock = new JobClock(job, services, checkpoint?.jobMs ?? 0);
  let opening: Promise<unknown> | undefined;
  const open = () => {
    const opened = openSession(assignment, services, clock);
    // An app that was still starting is closed once it has started. Unlike a browser, it would outlive this process.
    if (job.venue) opening = opened;
    return opened;
  };
  const session = await untilAborted(clock.work, open).catch((error: unknown) => void clock.stopWork(error));
  try {
    const unfinished = checkpoint ? undefined : job.cases[lostIn ?? -1];
    if (session && unfinished) await cleanUpAfterLoss(unfinished, session);
    for (const [caseIndex, test] of [...job.cases.entries()].slice(checkpoint?.caseIndex)) {
      const from = checkpoint?.caseIndex === caseIndex ? checkpoint : undefined;
      const { result, place } =
        !session || clock.work.aborted || test.skip
          ? {
              result: { ...caseNotRun(test, job, attempt, conclusionOfError(clock.work.reason)), pauses: from?.pauses },
            }
          : await withAgent(session, () => executeCase(test, session, from));
      if (place) {
        const secrets = [...(checkpoint?.secrets ?? []), ...services.secrets.known(knownCount)];
        const event = { type: "attempt-paused", jobId: job.id, attempt, result } as const;
        return { event, checkpoint: { ...place, caseIndex, secrets } };
      }
      await emit({ type: "case-ended", jobId: job.id, attempt, result });
    }
    return undefined;
  } finally {
    await closeAttempt(clock, session, opening);
  }
}

/** Runs only the after hooks of a case that will not go on, with what its `checkpoint` has kept. It records nothing. */
export async function cleanUpCase(
  caseIndex: number,
  left: Omit<Assignment, "emit">,
  services: Services,
): Promise<void> {
  const { job, checkpoint } = left;
  const test = job.cases[caseIndex];
  if (!test || (hooksFor("after", test, services.project).length === 0 && !test.cleanUp)) return;
  services.secrets.addAll(checkpoint?.secrets ?? []);
  const clock = new JobClock(job, services, 0);
  const open = () => openSession({ ...left, emit: async () => {} }, services, clock);
  const session = await untilAborted(clock.work, open).catch(() => undefined);
  if (session) await cleanUpAfterLoss(test, session);
  await closeAttempt(clock, session);
}

/** `opening` is an app that was still starting when the attempt stopped. */
async function closeAttempt(clock: JobClock, session: Session | undefined, opening?: Promise<unknown>): Promise<void> {
  clock.stopWork(new JobError(message("run.jobEnded")));
  // A context that will not close goes with its browser, and changes no verdict.
  await untilAborted(clock.cleanUp, () => (session ? closeSession(session) : opening)).catch(() => {});
  clock.release();
  if (session) forgetLogsOf(session);
}
