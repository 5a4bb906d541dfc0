import type { Message } from "../message.ts";
import type { Op } from "../op/op.ts";
import type { Case, Step } from "../test/case.ts";
import type { Job, LockEntry, Note, PlannedCase, PlannedStep } from "../test/job.ts";
import type { Bound, Outcome, Verdict } from "./outcome.ts";
import type { Moment } from "./timeline.ts";
import type { Usage } from "./usage.ts";
import type { Pause } from "./waiting.ts";

export const FORMAT_VERSION = 1;

interface OpPlan {
  op: Op;
  meaning: string;
}

export interface StepPlan
  extends Pick<Step, "text" | "keyword" | "kind" | "intent" | "source" | "table" | "docString"> {
  via: PlannedStep["via"];
  /** Whose browser it and the steps after it are in. */
  person?: string;
  /** Where the custom step or flow is defined. */
  definition?: string;
  why?: Message;
  message?: string;
  /** Its Ops in the lock file are a person's lesson. */
  taught?: boolean;
  /** The time that it waits for, in the test's words. */
  wait?: string;
  clauses?: { text: string; ops: OpPlan[] }[];
  /** Of a step that is not understood: what it would mean, if the page had its words as labels. */
  ifLabelled?: string[];
  /** The same, as Ops. */
  opsIfLabelled?: Op[];
  /** The steps of a flow. */
  steps?: StepPlan[];
}

export interface CasePlan
  extends Pick<Case, "id" | "caseId" | "ordinal" | "repeat" | "title" | "group" | "tags" | "source" | "skip"> {
  jobId: string;
  fingerprint?: PlannedCase["fingerprint"];
  steps: StepPlan[];
}

/** The part of a run that `--shard` gives to one machine. */
export interface Shard {
  /** Counts from 1. */
  index: number;
  total: number;
  /** A digest of which cases were split. All shards of a run have the same. */
  suite: string;
  /** The place of each of its jobs among those of all shards. */
  positions: number[];
  /** A digest of each workbook as it was read. */
  workbooks: string[];
}

/** What `plan --json` prints. */
export interface RunPlan {
  formatVersion: typeof FORMAT_VERSION;
  jobs: (Omit<Job, "cases"> & { caseIds: string[] })[];
  cases: CasePlan[];
  notes: Note[];
}

export interface BoundResult extends Bound {
  /** The same in words, for programs that do not know the codes. */
  english: { thing: string; sign: string; rivals?: string[] };
}

export interface OpResult extends OpPlan, Omit<Outcome, "status"> {
  status: Verdict;
  bound?: BoundResult;
}

export interface StepResult extends StepPlan, Pick<Outcome, "why" | "expected" | "seen" | "nearby" | "nearMisses"> {
  status: Verdict;
  durationMs: number;
  clauses?: { text: string; ops: OpResult[] }[];
  steps?: StepResult[];
  /** Relative to the report's folder. */
  screenshot?: string;
  /** Console errors and failed requests. */
  problems?: string[];
  /** Absent where no model was called. A flow's is that of its steps. */
  usage?: Usage;
  /** The verdict is a model's opinion, and not a check's. */
  judged?: boolean;
  /** An engine drove the page itself, so that only its word says what was done. */
  noReceipts?: boolean;
  /** A locked action's target had gone, and a model found it again. */
  healed?: boolean;
  /** A precondition that could not be established, and that the config's `assume` lists. */
  assumed?: boolean;
  /** The words of the config's `rule` by which the step, or a part of it, was left out. */
  skippedByRule?: string;
  /** What a model needs a person to answer. */
  question?: string;
  /** What a model did, for the lock file to keep if the case bears it out. */
  recording?: LockEntry;
}

export interface CaseResult extends CasePlan {
  status: Verdict;
  /** Why it did not pass. */
  why?: Message;
  /** The same in English. */
  message?: string;
  /** Counts from 1. */
  attempt: number;
  durationMs: number;
  steps: StepResult[];
  /** The flows that were run before its steps, and after them. */
  setUp?: StepResult[];
  cleanUp?: StepResult[];
  /** For a miss: its steps, with the requests, console lines and messages of its pages. */
  timeline?: Moment[];
  /** The attempts before this one, oldest first. */
  earlierAttempts?: CaseResult[];
  /** The attempt before this one was lost with its process. */
  afterInterruption?: boolean;
  pauses?: Pause[];
  /** The engine's own report, relative to the report's folder. */
  engineReport?: string;
  /** Set while it is paused. Its verdict is then not final, and it has only the steps so far. */
  waiting?: Pause;
}

export type Totals = Record<Verdict, number>;

/** Why a run ended before its last job. `broken` is a fault outside any one job, such as a report that cannot be saved. */
export interface Stop {
  reason: "interrupted" | "cancelled" | "fail-fast" | "broken" | "unanswered";
  why?: Message;
  message: string;
}

/** A file of a report. */
export interface Artifact {
  /** Relative to the report's folder, with forward slashes. */
  path: string;
  kind: string;
  mediaType: string;
}

/** What `run --json` prints, and `manifest.json` holds. */
export interface RunResult extends RunPlan {
  runId: string;
  status: Verdict;
  startedAt: string;
  durationMs: number;
  totals: Totals;
  usage: Usage;
  stopped?: Stop;
  cases: CaseResult[];
  shard?: Shard;
  /** Absent in a run of a release that kept every report. Such a run is deleted only on demand. */
  prunable?: boolean;
  /** Absent where there is no report. */
  artifacts?: Artifact[];
}
