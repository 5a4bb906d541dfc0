import type { CaseResult, StepResult, Stop } from "../core/run/result.ts";
import { type Conclusion, isMiss } from "../core/run/verdict.ts";
import type { Pause } from "../core/run/waiting.ts";
import type { Job } from "../core/test/job.ts";
import { because, message } from "../locales/messages.ts";
import { caseNotRun } from "./plans.ts";
import { skippedBy } from "./stops.ts";

export interface Retries {
  retry: number;
  /** Also after a step that the page or a model left unverifiable. */
  retryUnverifiable?: boolean | undefined;
}

/** The step, inside any flows, that was unverifiable. */
export function unverifiedStep(steps: StepResult[]): StepResult | undefined {
  const step = steps.find(({ status }) => status === "unverifiable");
  return step && (unverifiedStep(step.steps ?? []) ?? step);
}

/** Trying again cannot make a sentence understood, nor give a case something to check. */
function deservesRetry({ status, steps }: CaseResult, { retryUnverifiable = false }: Retries): boolean {
  if (status !== "unverifiable") return status === "failed" || status === "error";
  return retryUnverifiable && (unverifiedStep(steps)?.via ?? "none") !== "none";
}

const wasCancelled = (result: CaseResult) => result.status === "skipped" && isMiss(result);

/** A case that was cut short where no process could run its after hooks. */
export interface Uncleaned {
  job: Job;
  attempt: number;
  caseIndex: number;
  hasPaused: boolean;
}

/** The attempts at one job: what they have found, and whether another is due. */
export class Attempts {
  readonly job: Job;
  /** Of the last attempt. */
  uncleaned: Uncleaned | undefined;
  /** The results of each attempt so far. */
  readonly #results: CaseResult[][] = [];
  /** What the case in flight has done. */
  #soFar: { steps: StepResult[]; pauses?: Pause[] } = { steps: [] };
  /** The attempts that were lost, by number, each with the index of its case in flight. */
  readonly #lost = new Map<number, number>();
  /** The one lost attempt that is made again without using a retry. */
  #forgiven: number | undefined;

  constructor(job: Job) {
    this.job = job;
  }

  get count(): number {
    return this.#results.length;
  }

  /** The case that was in flight, if the attempt before this one was lost. */
  get lostIn(): number | undefined {
    return this.#lost.get(this.count - 1);
  }

  /** The index of the case that is running, or is next. -1 if there is none. */
  get #inFlight(): number {
    const done = this.#results.at(-1)?.length ?? 0;
    return this.job.cases.findIndex(({ skip }, index) => index >= done && !skip);
  }

  start(): void {
    this.#results.push([]);
    this.uncleaned = undefined;
  }

  addStep(step: StepResult): void {
    // A step that paused part of the way through was kept as skipped, for its cost.
    const { steps } = this.#soFar;
    if (steps.at(-1)?.status === "skipped" && steps.at(-1)?.usage) steps.pop();
    steps.push(step);
  }

  addPause({ steps, pauses }: CaseResult): void {
    this.#soFar = { steps: [...steps], pauses };
  }

  addCase(result: CaseResult): void {
    this.#results.at(-1)?.push(this.#lost.has(this.count - 1) ? { ...result, afterInterruption: true } : result);
    this.#soFar = { steps: [] };
  }

  lose(): void {
    const done = this.#results.at(-1) ?? [];
    if (this.#inFlight < 0) {
      this.cutShort({ status: "skipped" });
      return;
    }
    const isHalfDone = done.some(({ skip }) => !skip);
    if (!isHalfDone) this.#forgiven ??= this.count;
    const how = isHalfDone ? "scope" : this.#forgiven === this.count ? "first" : "again";
    this.#lost.set(this.count, this.#inFlight);
    this.cutShort({ status: "error", ...because(message(`lost.${how}`)) });
  }

  /** Gives a result to each case that the attempt will not finish. The one in flight keeps what it has done. */
  cutShort(why: Conclusion): void {
    const { job, count: attempt } = this;
    const [caseIndex, hasPaused] = [this.#inFlight, this.#soFar.pauses !== undefined];
    if (caseIndex >= 0) this.uncleaned = { job, attempt, caseIndex, hasPaused };
    for (const planned of this.job.cases.slice(this.#results.at(-1)?.length)) {
      const { steps, pauses } = this.#soFar;
      const result = caseNotRun(planned, this.job, this.count, why);
      this.addCase({ ...result, pauses, steps: [...steps, ...result.steps.slice(steps.length)] });
    }
  }

  deserveAnother(retries: Retries): boolean {
    if (this.#forgiven === this.count) return true;
    const counted = this.count - (this.#forgiven ? 1 : 0);
    return counted <= retries.retry && (this.#results.at(-1) ?? []).some((result) => deservesRetry(result, retries));
  }

  finalResults(stop?: Stop): CaseResult[] {
    return this.job.cases.map((planned) => {
      const results = this.#results.flat().filter(({ id }) => id === planned.id);
      // A retry that was cancelled does not wipe out what the attempt before it found.
      const last = results.findLastIndex((result) => !wasCancelled(result));
      const result = results.at(last);
      if (!result) return caseNotRun(planned, this.job, 1, skippedBy(stop));
      return last > 0 ? { ...result, earlierAttempts: results.slice(0, last) } : result;
    });
  }
}
