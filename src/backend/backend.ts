import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Message, Param } from "../core/message.ts";
import type { Reporter } from "../core/run/event.ts";
import type { RunResult } from "../core/run/result.ts";
import type { RunStatus, RunSummary } from "../core/run/status.ts";
import type { Note } from "../core/test/job.ts";
import { whyOf } from "../locales/input-errors.ts";
import { message } from "../locales/messages.ts";
import type { Env } from "../project/settings.ts";
import type { WorkbookWriter } from "../report/workbook.ts";
import type { PlanRequest } from "./plan-tests.ts";

export interface RunRequest extends PlanRequest {
  /** Whether to write the report's folder. */
  report?: boolean | undefined;
}

export interface FollowOptions {
  /** They hear each event once, from the first. */
  reporters?: Reporter[];
  /** Aborting it leaves the run, to be resumed. With a `RunFault` as the reason, the run ends as an error instead. */
  signal?: AbortSignal;
  /** Whether someone is there to answer questions. */
  isAttended?(): boolean;
}

export interface FollowedRun {
  /** Redacted. */
  run: RunStatus;
  /** The folder that holds `index.html`, if there is one. */
  reportPath: string | undefined;
  /** Those that this process wrote. */
  workbooks: WorkbookWriter[];
  /** What this process could not write of a run that is safe elsewhere. */
  unsaved?: Param[];
}

/** For a command that writes nothing. `folder` is where the report would be. */
export function lookingAt(run: RunStatus, folder: string | undefined): FollowedRun {
  return { run, reportPath: folder && existsSync(join(folder, "index.html")) ? folder : undefined, workbooks: [] };
}

export interface StoredRun {
  /** What names it on a command line. */
  reference: string;
  /** Its result or, until it has one, where it stands. */
  look(): Promise<FollowedRun>;
  /** The same, with the folder on this machine that its screenshots are named from. */
  evidence(): Promise<{ run: RunStatus; folder?: string | undefined }>;
  /** Stays until it ends, can only wait for an answer, or the signal aborts. */
  follow(options: FollowOptions): Promise<FollowedRun>;
  /** An empty answer declines the question. The first answer stands. */
  answer(questionId: string, text: string): Promise<void>;
  cancel(): Promise<FollowedRun>;
  /** Where this machine drives it: the variables that it began with, and that `env` lacks or gives another value. */
  unlikeVariables?(env: Env): string[];
  /** Where its screenshots and engines' reports are kept elsewhere: one of them, by its path in the report. */
  readEvidence?(path: string): Promise<Uint8Array | undefined>;
}

/** Where runs live and advance. Each method throws an InputError if the run cannot start, or is not there. */
export interface Backend {
  /** Starts a run, and follows it. */
  run(request: RunRequest, optionsFor: (run: StoredRun) => FollowOptions): Promise<FollowedRun>;
  /** Starts a run that outlives this process. The notes are redacted. */
  submit(request: RunRequest): Promise<{ runId: string; notes: Note[] }>;
  find(runId: string): Promise<StoredRun>;
  /** Newest first. */
  list(limit: number): Promise<RunSummary[]>;
}

/** Something broke outside any job, such as a promise that a custom step did not await. */
export class RunFault extends Error {}

export const strayError = (error: unknown): Message => message("plan.strayError", whyOf(error));

export type RunIdentity = Pick<RunResult, "runId" | "startedAt" | "prunable" | "shard">;

export const RUN_ID = /^\d{8}-\d{6}-[\da-f]{4}$/;

export function newRun(): RunIdentity {
  const startedAt = new Date().toISOString();
  const [day, time] = startedAt.replace(/[-:]/g, "").split(/[T.]/);
  return { runId: `${day}-${time}-${randomBytes(2).toString("hex")}`, startedAt, prunable: true };
}
