import type { RunEvent } from "../../../core/run/event.ts";
import { Schedule } from "../../../schedule/schedule.ts";
import type { Entry, RunState } from "./protocol.ts";

/** The workflow's knowledge of its run: the schedule, the entries for the journal, and what a successor needs. */
export class Ledger {
  readonly schedule: Schedule;
  readonly answers: Map<string, string>;
  readonly pausedIn: Map<string, number>;
  readonly #state: RunState;
  readonly #ended = new Set<string>();

  constructor(state: RunState) {
    this.#state = state;
    this.schedule = new Schedule(state.jobs, state.limits);
    [this.answers, this.pausedIn] = [new Map(state.answers), new Map(state.pausedIn)];
    for (const event of state.events) this.schedule.record(event);
  }

  record(event: RunEvent): void {
    this.#take(event);
    this.#write(event.type === "job-ended" ? { type: event.type, jobId: event.jobId } : event);
  }

  recordChunk(turn: number, index: number, events: RunEvent[]): void {
    this.#write({ type: "chunk", turn, index });
    for (const event of events) {
      this.#take(event);
      if (event.type === "attempt-paused") this.pausedIn.set(event.jobId, turn);
      // The answer came while the question was on its way.
      if (event.type === "question-asked" && this.answers.has(event.question.id))
        this.record({ type: "question-answered", id: event.question.id });
    }
  }

  /** The first answer stands. */
  answer(id: string, text: string): void {
    if (this.answers.has(id)) return;
    this.answers.set(id, text);
    this.record({ type: "question-answered", id });
  }

  /** The state without the jobs that have ended. No turn may be under way. */
  remainder(): RunState {
    const isOpen = (jobId: string) => !this.#ended.has(jobId);
    const { jobs, events } = this.#state;
    return {
      ...this.#state,
      jobs: jobs.filter(({ id }) => isOpen(id)).map((job) => ({ ...job, after: job.after.filter(isOpen) })),
      events: events.filter((event) => !("jobId" in event) || isOpen(event.jobId)),
      pausedIn: [...this.pausedIn].filter(([jobId]) => isOpen(jobId)),
      answers: [...this.answers],
    };
  }

  #take(event: RunEvent): void {
    this.schedule.record(event);
    if (event.type === "job-ended") this.#ended.add(event.jobId);
    else this.#state.events.push(event);
  }

  #write(entry: Entry): void {
    this.#state.unwritten.push(entry);
  }
}
