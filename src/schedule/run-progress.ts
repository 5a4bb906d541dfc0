import type { EventOf, RunEvent } from "../core/run/event.ts";
import type { CaseResult, RunPlan, RunResult, Stop } from "../core/run/result.ts";
import type { Activity, OpenCase, OpenRun } from "../core/run/status.ts";
import { totalsOf, usageOfRun } from "../core/run/verdict.ts";

/** A run's plan without its steps. */
export type Outline = RunPlan & Pick<RunResult, "runId" | "startedAt">;

/** Where a run stands, folded from its events. */
export class RunProgress {
  readonly #final = new Map<string, CaseResult>();
  /** By job: its case that has paused, and those of its attempt that have ended. */
  readonly #paused = new Map<string, CaseResult>();
  readonly #provisional = new Map<string, CaseResult[]>();
  readonly #running = new Set<string>();
  readonly #asked = new Map<string, EventOf<"question-asked">>();
  #stop: Stop | undefined;

  constructor(events: RunEvent[] = []) {
    for (const event of events) this.record(event);
  }

  /** Each question once, however many cases ask it. */
  get asked(): EventOf<"question-asked">[] {
    const events = [...this.#asked.values()];
    return events.filter(({ question }, index) => events.findIndex((one) => one.question.id === question.id) === index);
  }

  /** The results that are final, and those that stand in for a paused case's. */
  get results(): CaseResult[] {
    return [...this.#final.values(), ...this.#paused.values()];
  }

  /** By case: those too, and those of each attempt that is not over. */
  get latest(): Map<string, CaseResult> {
    return new Map([...[...this.#provisional.values()].flat(), ...this.results].map((result) => [result.id, result]));
  }

  record(event: RunEvent): void {
    switch (event.type) {
      case "attempt-started":
      case "attempt-resumed":
        if (event.type === "attempt-started") this.#provisional.set(event.jobId, []);
        this.#paused.delete(event.jobId);
        this.#running.add(event.jobId);
        break;
      case "case-ended":
        this.#provisional.get(event.jobId)?.push(event.result);
        this.#asked.delete(event.jobId);
        break;
      case "question-asked":
        this.#asked.set(event.jobId, event);
        break;
      case "question-answered":
        for (const [jobId, { question }] of this.#asked) if (question.id === event.id) this.#asked.delete(jobId);
        break;
      case "attempt-paused":
        this.#running.delete(event.jobId);
        this.#paused.set(event.jobId, event.result);
        break;
      case "attempt-lost":
        this.#asked.delete(event.jobId);
        break;
      case "job-ended":
        for (const stage of [this.#running, this.#paused, this.#provisional, this.#asked]) stage.delete(event.jobId);
        for (const result of event.cases) this.#final.set(result.id, result);
        break;
      case "run-stopping":
        this.#stop = event.stop;
        break;
    }
  }

  describe(outline: Outline, now: number, isDriven: boolean): OpenRun {
    const known = this.latest;
    const cases = outline.cases.map((plan): CaseResult | OpenCase => {
      const status = this.#running.has(plan.jobId) ? "running" : "pending";
      return known.get(plan.id) ?? { ...plan, status, attempt: 0, durationMs: 0, steps: [] };
    });
    const questions = this.asked.flatMap(({ id, question }) =>
      outline.cases
        .filter((plan) => plan.id === id)
        .map(({ caseId, ordinal, title, source }) => ({ ...question, case: { id, caseId, ordinal, title, source } })),
    );
    const [nextDue] = [...this.#paused.values()].flatMap(({ waiting }) => waiting?.until ?? []).sort();
    return {
      ...outline,
      status: this.#activity(nextDue, isDriven),
      stopped: this.#stop,
      durationMs: now - Date.parse(outline.startedAt),
      totals: totalsOf([...this.#final.values()]),
      usage: usageOfRun([...known.values()]),
      cases,
      questions,
      nextDue,
    };
  }

  #activity(nextDue: string | undefined, isDriven: boolean): Activity {
    const isIdle = this.#running.size === 0 && this.#paused.size > 0;
    if (isIdle && this.#asked.size === this.#paused.size) return "asking";
    if (!isDriven) return "stalled";
    return isIdle && nextDue ? "paused" : "running";
  }
}
