import type { EventOf, RunEvent } from "../core/run/event.ts";
import type { Stop } from "../core/run/result.ts";
import { isMiss } from "../core/run/verdict.ts";
import type { Job } from "../core/test/job.ts";
import { Attempts, type Retries, type Uncleaned } from "./attempts.ts";
import { FAIL_FAST, SET_UP_MISSED, skippedBy } from "./stops.ts";

export interface Limits extends Retries {
  maxConcurrency: number;
  failFast: boolean;
}

/** The events that the scheduler decides on. Whoever records that an attempt starts or resumes must also run it. */
export type Decision = EventOf<"attempt-started" | "attempt-resumed" | "job-ended" | "run-stopping">;

const start = ({ job, count }: Attempts): Decision => ({ type: "attempt-started", jobId: job.id, attempt: count + 1 });

/**
 * What happens next, as a pure function of the jobs, the events so far and the time: it has no clock and does no I/O,
 * so replaying a run's events restores it. It folds them in one by one, to keep a long run linear.
 */
export class Schedule {
  /** Among the jobs that have ended. */
  readonly uncleaned: Uncleaned[] = [];
  readonly #limits: Limits;
  readonly #waiting: Map<string, Attempts>;
  readonly #running = new Map<string, Attempts>();
  readonly #paused = new Map<string, Attempts>();
  /** Between the end of an attempt and the decision to retry or end the job. */
  readonly #attempted = new Map<string, Attempts>();
  readonly #ended = new Set<string>();
  /** For each paused job: when it is due, and the question that must be answered first. */
  readonly #pauses = new Map<string, { due: number; questionId: string | undefined }>();
  readonly #answered = new Set<string>();
  readonly #setUp: string[];
  #isSetUpMissed = false;
  #missed = false;
  #stop: Stop | undefined;

  constructor(jobs: Job[], limits: Limits) {
    this.#limits = limits;
    this.#waiting = new Map(jobs.map((job) => [job.id, new Attempts(job)]));
    this.#setUp = jobs.filter(({ role }) => role === "setUp").map(({ id }) => id);
  }

  get finished(): boolean {
    return this.#waiting.size + this.#running.size + this.#paused.size + this.#attempted.size === 0;
  }

  get stop(): Stop | undefined {
    return this.#stop;
  }

  get hasWaiting(): boolean {
    return this.#waiting.size > 0;
  }

  get hasPaused(): boolean {
    return this.#paused.size > 0;
  }

  /** When the first paused attempt may go on, in milliseconds since 1970. Infinity while only an answer can bring that. */
  get nextDue(): number {
    return this.#firstDue()?.due ?? Number.POSITIVE_INFINITY;
  }

  /** What a process that takes the run over must record first. */
  losses(): EventOf<"attempt-lost">[] {
    return [...this.#running].map(([jobId, { count }]) => ({ type: "attempt-lost", jobId, attempt: count }));
  }

  /** For a running job whose last attempt was lost, the index of the case that has had no after hooks. */
  lostIn(jobId: string): number | undefined {
    return this.#running.get(jobId)?.lostIn;
  }

  record(event: RunEvent): void {
    switch (event.type) {
      case "attempt-started":
        this.#move(event.jobId, this.#running)?.start();
        break;
      case "step-ended":
        this.#running.get(event.jobId)?.addStep(event.step);
        break;
      case "question-answered":
        this.#answered.add(event.id);
        break;
      case "attempt-paused": {
        const { until, question } = event.result.waiting ?? {};
        this.#move(event.jobId, this.#paused)?.addPause(event.result);
        this.#pauses.set(event.jobId, { due: until ? Date.parse(until) : 0, questionId: question?.id });
        break;
      }
      case "attempt-resumed":
        this.#move(event.jobId, this.#running);
        break;
      case "case-ended":
        this.#running.get(event.jobId)?.addCase(event.result);
        break;
      case "attempt-ended":
        this.#move(event.jobId, this.#attempted);
        break;
      case "attempt-lost": {
        const attempts = this.#move(event.jobId, this.#attempted);
        if (this.#stop) attempts?.cutShort(skippedBy(this.#stop));
        else attempts?.lose();
        break;
      }
      case "job-ended": {
        const { uncleaned } = this.#move(event.jobId) ?? {};
        if (uncleaned) this.uncleaned.push(uncleaned);
        this.#ended.add(event.jobId);
        this.#missed ||= event.cases.some(isMiss);
        this.#isSetUpMissed ||= this.#setUp.includes(event.jobId) && event.cases.some(isMiss);
        break;
      }
      case "run-stopping":
        if (this.#stop?.reason !== "broken") this.#stop = event.stop;
        break;
    }
    if (!this.#stop) return;
    for (const jobId of this.#paused.keys()) this.#move(jobId, this.#attempted)?.cutShort(skippedBy(this.#stop));
  }

  /** Nothing, once the run has finished or while it can only wait: for an attempt, an answer or `nextDue`. */
  next(now: number): Decision | undefined {
    const { maxConcurrency, failFast } = this.#limits;
    if (failFast && this.#missed && !this.#stop && !this.finished) {
      return { type: "run-stopping", stop: FAIL_FAST };
    }
    const [attempted] = this.#attempted.values();
    if (attempted)
      return !this.#stop && attempted.deserveAnother(this.#limits) ? start(attempted) : this.#end(attempted);
    if (!this.#stop && this.#running.size >= maxConcurrency) return undefined;
    const first = this.#firstDue();
    if (first && first.due <= now) return { type: "attempt-resumed", jobId: first.jobId, attempt: first.attempt };
    for (const attempts of this.#waiting.values()) {
      const { after, cases, role } = attempts.job;
      if (this.#stop || (this.#isSetUpMissed && role !== "cleanUp")) return this.#end(attempts);
      if (role ? this.#running.size + this.#paused.size > 0 : !this.#setUp.every((id) => this.#ended.has(id))) break;
      if (!after.every((id) => this.#ended.has(id))) continue;
      return cases.every(({ skip }) => skip) ? this.#end(attempts) : start(attempts);
    }
    return undefined;
  }

  /** The end of a job, for one who replays decisions that were made without the results' details. */
  endOf(jobId: string): Decision | undefined {
    const attempts = this.#attempted.get(jobId) ?? this.#waiting.get(jobId);
    return attempts && this.#end(attempts);
  }

  #firstDue() {
    let first: { jobId: string; attempt: number; due: number } | undefined;
    for (const [jobId, { count }] of this.#paused) {
      const { due = 0, questionId } = this.#pauses.get(jobId) ?? {};
      if (questionId && !this.#answered.has(questionId)) continue;
      if (!first || due < first.due) first = { jobId, attempt: count, due };
    }
    return first;
  }

  #move(jobId: string, to?: Map<string, Attempts>): Attempts | undefined {
    const from = [this.#waiting, this.#running, this.#paused, this.#attempted].find((stage) => stage.has(jobId));
    const attempts = from?.get(jobId);
    from?.delete(jobId);
    if (attempts) to?.set(jobId, attempts);
    return attempts;
  }

  #end(attempts: Attempts): Decision {
    return {
      type: "job-ended",
      jobId: attempts.job.id,
      cases: attempts.finalResults(this.#stop ?? (this.#isSetUpMissed ? SET_UP_MISSED : undefined)),
    };
  }
}
