import type { Job } from "../../core/test/job.ts";
import { message } from "../../locales/messages.ts";
import { Abandonment, JobError } from "./errors.ts";
import type { Services } from "./services.ts";

/** The signals that end a job's work, and then, after the grace period, its cleaning up. */
export class JobClock {
  readonly #work = new AbortController();
  readonly #cleanUp = new AbortController();
  readonly #released = new AbortController();
  readonly work = this.#work.signal;
  readonly cleanUp = this.#cleanUp.signal;
  readonly released = this.#released.signal;
  readonly #job: Job;
  readonly #run: AbortSignal;
  readonly #grace: number;
  #startMs = 0;
  #waits = 0;
  #stoppedAt = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(job: Job, { signal, project }: Services, spentMs: number) {
    [this.#job, this.#run, this.#grace] = [job, signal, project.settings.grace];
    this.#startFrom(spentMs);
    signal.addEventListener("abort", this.#cancel);
    if (signal.aborted) this.#cancel();
  }

  get spentMs(): number {
    return Math.round(performance.now() - this.#startMs);
  }

  /** The job's time does not run until `waiting`, and any other such wait, has ended. */
  async whileStopped<Value>(waiting: () => Promise<Value>): Promise<Value> {
    this.work.throwIfAborted();
    if (this.#waits++ === 0) this.#stoppedAt = this.spentMs;
    clearTimeout(this.#timer);
    return waiting().finally(() => --this.#waits === 0 && this.#startFrom(this.#stoppedAt));
  }

  stopWork(reason: unknown): void {
    if (this.work.aborted) return;
    this.#work.abort(reason);
    clearTimeout(this.#timer);
    const late = () => this.#cleanUp.abort(new JobError(message("run.slowCleanUp", this.#grace)));
    if (reason instanceof Abandonment) this.#cleanUp.abort(reason);
    else this.#timer = setTimeout(late, this.#grace * 1000);
  }

  release(): void {
    this.#released.abort();
    clearTimeout(this.#timer);
    this.#run.removeEventListener("abort", this.#cancel);
  }

  readonly #cancel = () => this.stopWork(this.#run.reason);

  #startFrom(spentMs: number): void {
    this.#startMs = performance.now() - spentMs;
    const { timeoutMs } = this.#job;
    if (timeoutMs === undefined || this.work.aborted) return;
    const timeOut = () => this.stopWork(new JobError(message("run.timedOut", timeoutMs / 1000)));
    this.#timer = setTimeout(timeOut, Math.max(0, timeoutMs - spentMs));
  }
}
