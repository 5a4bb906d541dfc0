import type { Job } from "../../core/test/job.ts";
import { cleanUpCase, executeJob } from "../../execute/job.ts";
import type { Checkpoint } from "../../execute/pause/checkpoint.ts";
import type { Services } from "../../execute/session/services.ts";
import type { Project } from "../../project/project.ts";
import type { Decision } from "../../schedule/schedule.ts";
import { untilAborted } from "../../util/until-aborted.ts";
import type { RunLog } from "./run-log.ts";
import type { Lease } from "./store/lease.ts";

const checkpointName = (jobId: string) => `checkpoint ${jobId}`;
const CLEANED_UP = "cleaned up";

/** Advances one run in this process: it records what the scheduler decides, and runs the attempts that it starts. */
export class LocalRun {
  readonly #jobs: Map<string, Job>;
  readonly #log: RunLog;
  readonly #lease: Lease;
  readonly #services: Services;

  constructor(jobs: Job[], log: RunLog, lease: Lease, services: Services) {
    this.#jobs = new Map(jobs.map((job) => [job.id, job]));
    [this.#log, this.#lease, this.#services] = [log, lease, services];
  }

  /** Returns once nothing is running and nothing can start now. */
  async advance(): Promise<void> {
    const log = this.#log;
    let running = 0;
    const ended = () => {
      running -= 1;
      log.wake();
    };
    for (;;) {
      const decision = log.left ? undefined : log.schedule.next(Date.now());
      if (!decision && running === 0) return;
      await (decision ? log.record(decision) : log.changed());
      if (log.left || (decision?.type !== "attempt-started" && decision?.type !== "attempt-resumed")) continue;
      running += 1;
      void this.#attempt(decision).finally(ended);
    }
  }

  /** Waits until there is work again. Gives false if none can come: only an answer would bring it, and no one is there. */
  async rest(isAttended: () => boolean): Promise<boolean> {
    const log = this.#log;
    while (!log.left && !log.schedule.next(Date.now())) {
      if (!isAttended() && !Number.isFinite(log.schedule.nextDue)) return false;
      await log.changed();
    }
    return !log.left;
  }

  /** Runs the after hooks that the run's cases have missed, all within one grace period. They decide nothing. */
  async cleanUp(loadProject: () => Promise<Project>): Promise<void> {
    const [{ uncleaned }, lease] = [this.#log.schedule, this.#lease];
    if (uncleaned.length === 0 || lease.vault.get(CLEANED_UP)) return;
    // A hook that takes its process down must not do so to every driver that follows.
    lease.fence(() => lease.vault.put(CLEANED_UP, true));
    const signal = AbortSignal.timeout(Math.ceil(this.#services.project.settings.grace * 1000));
    const project = await untilAborted(signal, loadProject).catch(() => undefined);
    for (const { job, attempt, caseIndex, hasPaused } of uncleaned) {
      if (!project || signal.aborted || this.#log.left) return;
      const checkpoint = hasPaused ? lease.vault.get<Checkpoint>(checkpointName(job.id)) : undefined;
      await cleanUpCase(caseIndex, { job, attempt, checkpoint }, { ...this.#services, project, signal });
    }
  }

  async #attempt({ type, jobId, attempt }: Extract<Decision, { attempt: number }>): Promise<void> {
    const [log, job] = [this.#log, this.#jobs.get(jobId)];
    try {
      const checkpoint =
        type === "attempt-resumed" ? this.#lease.vault.get<Checkpoint>(checkpointName(jobId)) : undefined;
      const emit = log.record.bind(log);
      const lostIn = log.schedule.lostIn(jobId);
      const isFollowed = log.schedule.hasWaiting;
      const paused = job && (await executeJob({ job, attempt, checkpoint, lostIn, isFollowed, emit }, this.#services));
      if (paused) return await log.record(paused.event, { [checkpointName(jobId)]: paused.checkpoint });
    } catch (error) {
      log.fail(error);
    }
    await log.record({ type: "attempt-ended", jobId, attempt });
  }
}
