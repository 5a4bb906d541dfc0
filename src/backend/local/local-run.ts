import { setMaxListeners } from "node:events";
import type { Reporter, RunEvent } from "../../core/event.ts";
import type { Job } from "../../core/job.ts";
import type { CaseResult, Stop } from "../../core/result.ts";
import { messageOf } from "../../core/text.ts";
import { executeJob } from "../../execute/execute-job.ts";
import { Cancellation, type Services } from "../../execute/session.ts";
import { Schedule } from "../../schedule/schedule.ts";
import { broadcaster } from "./broadcaster.ts";

/** Advances one run in this process: it records what the scheduler decides, and runs the attempts that it starts. */
export class LocalRun {
  readonly #jobs: Map<string, Job>;
  readonly #schedule: Schedule;
  readonly #services: Services;
  readonly #cancel = new AbortController();
  readonly #broadcast: (event: RunEvent) => Promise<void>;
  readonly #results = new Map<string, CaseResult[]>();

  constructor(jobs: Job[], services: Omit<Services, "signal">, reporters: Reporter[]) {
    this.#jobs = new Map(jobs.map((job) => [job.id, job]));
    this.#schedule = new Schedule(jobs, services.project.settings);
    this.#services = { ...services, signal: this.#cancel.signal };
    this.#broadcast = broadcaster(reporters, services.secrets, (error) => this.break(error));
    setMaxListeners(0, this.#cancel.signal);
  }

  get stopped(): Stop | undefined {
    return this.#schedule.stop;
  }

  record(event: RunEvent): Promise<void> {
    this.#schedule.record(event);
    if (event.type === "job-ended") this.#results.set(event.jobId, event.cases);
    if (event.type === "run-stopping") {
      const { reason, message } = event.stop;
      this.#cancel.abort(new Cancellation(reason === "broken" ? "Cancelled, as the run was stopped." : message));
    }
    return this.#broadcast(event);
  }

  interrupt(): void {
    const stop = { reason: "interrupted", message: "Cancelled, as the run was interrupted." } as const;
    void this.record({ type: "run-stopping", stop });
  }

  break(error: unknown): void {
    void this.record({ type: "run-stopping", stop: { reason: "broken", message: messageOf(error) } });
  }

  /** Gives every case's final result, in the order of the plan and not yet redacted. */
  async advance(): Promise<CaseResult[]> {
    const attempts = new Set<Promise<void>>();
    while (!this.#schedule.finished) {
      const decision = this.#schedule.next();
      await (decision ? this.record(decision) : Promise.race(attempts));
      if (decision?.type !== "attempt-started") continue;
      const attempt = this.#attempt(decision.jobId, decision.attempt).finally(() => attempts.delete(attempt));
      attempts.add(attempt);
    }
    return [...this.#jobs.keys()].flatMap((id) => this.#results.get(id) ?? []);
  }

  async #attempt(jobId: string, attempt: number): Promise<void> {
    const job = this.#jobs.get(jobId);
    const emit = (event: RunEvent) => this.record(event);
    if (job) await executeJob(job, attempt, this.#services, emit).catch((error) => this.break(error));
    await this.record({ type: "attempt-ended", jobId, attempt });
  }
}
