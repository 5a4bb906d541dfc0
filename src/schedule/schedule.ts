import type { RunEvent } from "../core/event.ts";
import type { Job } from "../core/job.ts";
import type { CaseResult, Stop } from "../core/result.ts";
import { caseNotRun, isMiss } from "../core/verdict.ts";

export interface Limits {
  maxConcurrency: number;
  retry: number;
  failFast: boolean;
}

/** The events that the scheduler decides on. Whoever records an `attempt-started` must also run that attempt. */
export type Decision = Extract<RunEvent, { type: "attempt-started" | "job-ended" | "run-stopping" }>;

interface Progress {
  job: Job;
  /** The results of each attempt so far. */
  attempts: CaseResult[][];
}

/** Trying again cannot make a sentence understood, so `unverifiable` is final. */
const deservesRetry = ({ status }: CaseResult) => status === "failed" || status === "error";
const wasCancelled = (result: CaseResult) => result.status === "skipped" && isMiss(result);

/**
 * What happens next, as a pure function of the jobs and the events so far: it has no clock and does no I/O, so
 * replaying a run's events restores it. It folds them in one by one, to keep a long run linear.
 */
export class Schedule {
  readonly #limits: Limits;
  readonly #waiting: Map<string, Progress>;
  readonly #running = new Map<string, Progress>();
  /** Between the end of an attempt and the decision to retry or end the job. */
  readonly #attempted = new Map<string, Progress>();
  readonly #ended = new Set<string>();
  #missed = false;
  #stop: Stop | undefined;

  constructor(jobs: Job[], limits: Limits) {
    this.#limits = limits;
    this.#waiting = new Map(jobs.map((job) => [job.id, { job, attempts: [] }]));
  }

  get finished(): boolean {
    return this.#waiting.size + this.#running.size + this.#attempted.size === 0;
  }

  get stop(): Stop | undefined {
    return this.#stop;
  }

  record(event: RunEvent): void {
    switch (event.type) {
      case "attempt-started":
        this.#move(event.jobId, this.#running)?.attempts.push([]);
        break;
      case "case-ended":
        this.#running.get(event.jobId)?.attempts.at(-1)?.push(event.result);
        break;
      case "attempt-ended":
        this.#move(event.jobId, this.#attempted);
        break;
      case "job-ended":
        this.#move(event.jobId);
        this.#ended.add(event.jobId);
        this.#missed ||= event.cases.some(isMiss);
        break;
      case "run-stopping":
        if (this.#stop?.reason !== "broken") this.#stop = event.stop;
        break;
    }
  }

  /** Nothing, once the run has finished or while it can only wait for an attempt. */
  next(): Decision | undefined {
    const { maxConcurrency, retry, failFast } = this.#limits;
    if (failFast && this.#missed && !this.#stop && !this.finished) {
      const message = "Cancelled by --fail-fast, as another case did not pass.";
      return { type: "run-stopping", stop: { reason: "fail-fast", message } };
    }
    for (const progress of this.#attempted.values()) {
      const { attempts } = progress;
      const again = !this.#stop && attempts.length <= retry && attempts.at(-1)?.some(deservesRetry);
      return again ? start(progress) : this.#end(progress);
    }
    if (!this.#stop && this.#running.size >= maxConcurrency) return undefined;
    for (const progress of this.#waiting.values()) {
      const { after, cases } = progress.job;
      if (this.#stop) return this.#end(progress);
      if (!after.every((id) => this.#ended.has(id))) continue;
      return cases.every(({ skip }) => skip) ? this.#end(progress) : start(progress);
    }
    return undefined;
  }

  #move(jobId: string, to?: Map<string, Progress>): Progress | undefined {
    const from = [this.#waiting, this.#running, this.#attempted].find((stage) => stage.has(jobId));
    const progress = from?.get(jobId);
    from?.delete(jobId);
    if (progress) to?.set(jobId, progress);
    return progress;
  }

  #end({ job, attempts }: Progress): Decision {
    const cases = job.cases.map((planned) => {
      const results = attempts.flat().filter(({ id }) => id === planned.id);
      // A retry that was cancelled does not wipe out what the attempt before it found.
      const last = results.findLastIndex((result) => !wasCancelled(result));
      const result = results.at(last);
      if (!result) return caseNotRun(planned, job, 1, { status: "skipped", message: this.#stop?.message });
      return last > 0 ? { ...result, earlierAttempts: results.slice(0, last) } : result;
    });
    return { type: "job-ended", jobId: job.id, cases };
  }
}

function start({ job, attempts }: Progress): Decision {
  return { type: "attempt-started", jobId: job.id, attempt: attempts.length + 1 };
}
