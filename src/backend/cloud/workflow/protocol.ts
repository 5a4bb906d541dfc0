// What the workflow, its activities and the CLI say to each other.
import type { Message } from "../../../core/message.ts";
import type { RunEvent } from "../../../core/run/event.ts";
import type { Stop } from "../../../core/run/result.ts";
import type { Job } from "../../../core/test/job.ts";
import type { Limits } from "../../../schedule/schedule.ts";

/** A line of a run's journal, which gives the order of its events. */
export type Entry =
  | Exclude<RunEvent, { type: "job-ended" }>
  /** Its results follow from the events before it. */
  | { type: "job-ended"; jobId: string }
  /** Stands for the events that a turn has put in the bucket. */
  | { type: "chunk"; turn: number; index: number };

/** A workflow's input: all that it needs to begin a run, or to carry one on with a fresh history. */
export interface RunState {
  runId: string;
  jobQueue: string;
  limits: Limits;
  hungAfterMs: number;
  /** Skeletons of the jobs that have not ended. */
  jobs: Job[];
  /** Skeletons of the events of those jobs, and of the run as a whole. */
  events: RunEvent[];
  /** The entries that are not yet in a page of the journal. */
  unwritten: Entry[];
  pages: number;
  turns: number;
  /** For each paused job, the turn that saved its checkpoint. */
  pausedIn: [jobId: string, turn: number][];
  answers: [questionId: string, text: string][];
  modelCalls: number;
  isAttended: boolean;
}

/** One worker's go at an attempt: from its start or its checkpoint, to its end or its next pause. */
export interface Turn {
  runId: string;
  /** Counts from 1 within the run. */
  number: number;
  jobId: string;
  attempt: number;
  /** The turn that paused it. */
  resumes?: number | undefined;
  /** The case in which the attempt before was lost. */
  lostIn?: number | undefined;
  /** Those that the run has made so far. */
  modelCalls: number;
}

export interface TurnReport {
  /** The skeletons of each chunk of events that it has stored. */
  chunks: RunEvent[][];
  modelCalls: number;
  /** What broke outside the job, and must end the run. */
  fault?: string | undefined;
  /** The same as a Message, unless it is in a library's words. */
  why?: Message | undefined;
}

export interface JobActivities {
  takeTurn(turn: Turn): Promise<TurnReport>;
}

export interface RecordActivities {
  writePage(runId: string, index: number, entries: Entry[]): Promise<void>;
  /** Reads what a turn had stored before its worker was lost. */
  salvage(runId: string, turn: number): Promise<TurnReport>;
  finish(runId: string): Promise<void>;
}

export interface Signals {
  stop: [stop: Stop];
  answer: [questionId: string, text: string];
  /** Whether someone is at a terminal, to answer. */
  attended: [isAttended: boolean];
  /** A turn holds its page, and has stored a question. */
  asking: [turn: number, chunks: RunEvent[][]];
}

/** What a turn may need to know from the workflow. */
export interface Outlook {
  stop?: Stop | undefined;
  isAttended: boolean;
  answer?: string | undefined;
}

export const WORKFLOW = "saysoRun";
/** The query that gives an `Outlook`, with the answer to the question that it names. */
export const OUTLOOK = "outlook";
