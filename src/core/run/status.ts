import { VERDICTS } from "./outcome.ts";
import type { CasePlan, CaseResult, RunResult } from "./result.ts";
import type { Question } from "./waiting.ts";

/** `asking`: only an answer can move it. `stalled`: it has work to do, and no process does it. */
export type Activity = "running" | "paused" | "asking" | "stalled";

export interface OpenQuestion extends Question {
  case: Pick<CasePlan, "id" | "caseId" | "ordinal" | "title" | "source">;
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
export interface RunSummary
  extends Pick<RunStatus, "runId" | "status" | "stopped" | "startedAt" | "durationMs" | "totals" | "prunable"> {
  caseCount: number;
  files: string[];
}

export function summaryOf(run: RunStatus): RunSummary {
  const { runId, status, stopped, startedAt, durationMs, totals, cases, prunable } = run;
  const files = [...new Set(cases.map(({ source }) => source.file))];
  return { runId, status, stopped, startedAt, durationMs, totals, caseCount: cases.length, files, prunable };
}

/** An older Sayso stored summaries with no `stopped`. Only the result can tell why such a run skipped cases. */
export const mayLackStop = ({ status, stopped, totals }: RunSummary): boolean =>
  !stopped && status !== "passed" && totals.skipped > 0;

export type RunState = RunStatus["status"] | "cancelling" | "cancelled";

/** What a run is called for people. Its `status` is for programs, and tells only of its cases. */
export function stateOf({ status, stopped }: Pick<RunStatus, "status" | "stopped">): RunState {
  if (status === "passed" || (stopped?.reason !== "cancelled" && stopped?.reason !== "interrupted")) return status;
  if (VERDICTS.some((verdict) => verdict === status)) return "cancelled";
  return status === "stalled" ? status : "cancelling";
}
