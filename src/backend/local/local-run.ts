import type { Job } from "../../core/test/job.ts";
import { executeJob } from "../../execute/job.ts";
import type { Checkpoint } from "../../execute/pause/checkpoint.ts";
import type { Services } from "../../execute/session/services.ts";
import type { Decision } from "../../schedule/schedule.ts";
import type { RunLog } from "./run-log.ts";
import type { Lease } from "./store/lease.ts";

const checkpointName = (jobId: string) => `checkpoint ${jobId}`;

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

  async #attempt({ type, jobId, attempt }: Extract<Decision, { attempt: number }>): Promise<void> {
    const [log, job] = [this.#log, this.#jobs.get(jobId)];
    try {
      const checkpoint =
        type === "attempt-resumed" ? this.#lease.vault.get<Checkpoint>(checkpointName(jobId)) : undefined;
      const emit = log.record.bind(log);
      const lostIn = log.schedule.lostIn(jobId);
      const paused = job && (await executeJob({ job, attempt, checkpoint, lostIn, emit }, this.#services));
      if (paused) return await log.record(paused.event, { [checkpointName(jobId)]: paused.checkpoint });
    } catch (error) {
      log.fail(error);
    }
    await log.record({ type: "attempt-ended", jobId, attempt });
  }
}
