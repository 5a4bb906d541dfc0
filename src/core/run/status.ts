import type { CasePlan, CaseResult, RunResult } from "./result.ts";
import type { Question } from "./waiting.ts";

/** `asking`: only an answer can move it. `stalled`: it has work to do, and no process does it. */
export type Activity = "running" | "paused" | "asking" | "stalled";

export interface OpenQuestion extends Question {
  case: Pick<CasePlan, "id" | "caseId" | "title" | "source">;
}

/** It has no steps: until one has run, it may hold a password that is not yet known. */
export type OpenCase = Omit<CaseResult, "status"> & ({ status: "pending" } | { status: "running" });

/** A run that has not ended, in the shape of one that has. Its totals count final results alone. */
export interface OpenRun extends Omit<RunResult, "status" | "cases"> {
  status: Activity;
  cases: (CaseResult | OpenCase)[];
  questions: OpenQuestion[];
  /** When the first paused case is due. */
  nextDue?: string;
  /** Absent for a local run. */
  backend?: "cloud";
}

/** What `status --json` prints. */
export type RunStatus = RunResult | OpenRun;
export const isOpen = (run: RunStatus): run is OpenRun => "questions" in run;

/** A line of the list of runs. */
export interface RunSummary extends Pick<RunStatus, "runId" | "status" | "startedAt" | "durationMs" | "totals"> {
  caseCount: number;
  files: string[];
}

export function summaryOf({ runId, status, startedAt, durationMs, totals, cases }: RunStatus): RunSummary {
  const files = [...new Set(cases.map(({ source }) => source.file))];
  return { runId, status, startedAt, durationMs, totals, caseCount: cases.length, files };
}
