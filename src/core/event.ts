import type { Note } from "./job.ts";
import type { CaseResult, RunResult, StepResult, Stop } from "./result.ts";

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
  /** Not final, as the job may be tried again. */
  | ({ type: "case-ended"; result: CaseResult } & Attempt)
  | ({ type: "attempt-ended" } & Attempt)
  /** Comes exactly once for each job, whether or not it ran, with the final result of each of its cases. */
  | { type: "job-ended"; jobId: string; cases: CaseResult[] }
  | { type: "run-stopping"; stop: Stop }
  | { type: "run-ended"; result: RunResult };

/** Is given each event, redacted, and is awaited before the next. If it throws, the run stops. */
export type Reporter = (event: RunEvent) => void | Promise<void>;
