import type { Message } from "../core/message.ts";
import type { Verdict } from "../core/run/outcome.ts";
import type { OpenQuestion, RunStatus, RunSummary } from "../core/run/status.ts";
import type { Usage } from "../core/run/usage.ts";

export interface RunRow extends RunSummary {
  isOpen: boolean;
  usage: Usage;
  flaky: number;
  /** How many of its cases the user marked to be left alone. */
  markedSkipped: number;
  questions: OpenQuestion[];
  /** The environment variables that the run began with, and that the console lacks or has otherwise. */
  unlike: string[];
  /** The cases that are paused until a time, the first to be due first. */
  waiting: { id: string; title: string; until: string }[];
}

export interface RunView extends Pick<RunRow, "unlike"> {
  run: RunStatus;
  hasReport: boolean;
}

/** How a case went in one run. */
export interface PastResult {
  runId: string;
  /** The case's, in that run. */
  id: string;
  startedAt: string;
  status: Verdict;
  flaky: boolean;
  durationMs: number;
  usage: Usage;
}

export interface CaseHistory {
  title: string;
  place: string;
  /** Oldest first. */
  results: PastResult[];
}

/** A sentence that the grammar does not cover, whatever is quoted in it, and how often it went each way. */
export interface ModelStep {
  sentence: string;
  place: string;
  asked: number;
  replayed: number;
  notUnderstood: number;
  notReached: number;
  /** What Sayso said to do about it, if it could not be run when it was last met. */
  advice?: Message | undefined;
  usage: Usage;
}

export interface Trends {
  /** Oldest first. */
  runs: RunRow[];
  cases: CaseHistory[];
  modelSteps: ModelStep[];
}
