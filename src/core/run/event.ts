import type { Note } from "../test/job.ts";
import type { CaseResult, RunResult, StepResult, Stop } from "./result.ts";
import type { Question } from "./waiting.ts";

interface Attempt {
  jobId: string;
  /** Counts from 1. */
  attempt: number;
}

/** A run is the list of these, in order. The scheduler and every reporter know nothing else of it. */
export type RunEvent =
  | { type: "run-started"; runId: string; caseCount: number; notes: Note[] }
  | ({ type: "attempt-started" } & Attempt)
  /** `id` is the case's. There is no event for a step's start: until it has run, it may hold an unknown password. */
  | ({ type: "step-ended"; id: string; step: StepResult } & Attempt)
  /** `id` is the case's. The attempt may keep its page for a while, and pauses if no answer comes. */
  | ({ type: "question-asked"; id: string; question: Question } & Attempt)
  /** `id` is the question's. The answer itself is in no event. */
  | { type: "question-answered"; id: string }
  /** The attempt has given up its browser and its slot. `result` has the steps so far, and is `waiting`. */
  | ({ type: "attempt-paused"; result: CaseResult } & Attempt)
  | ({ type: "attempt-resumed" } & Attempt)
  /** Not final, as the job may be tried again. */
  | ({ type: "case-ended"; result: CaseResult } & Attempt)
  | ({ type: "attempt-ended" } & Attempt)
  /** In place of `attempt-ended`: the process that ran the attempt has gone. */
  | ({ type: "attempt-lost" } & Attempt)
  /** Comes exactly once for each job, whether or not it ran, with the final result of each of its cases. */
  | { type: "job-ended"; jobId: string; cases: CaseResult[] }
  | { type: "run-stopping"; stop: Stop }
  | { type: "run-ended"; result: RunResult };

export type EventOf<Type extends RunEvent["type"]> = Extract<RunEvent, { type: Type }>;

/** Is given each event, redacted, and is awaited before the next. If it throws, the run stops. */
export type Reporter = (event: RunEvent) => void | Promise<void>;
