// What the bucket holds of a run.

import type { RunEvent } from "../../core/run/event.ts";
import type { RunResult } from "../../core/run/result.ts";
import type { KnownSecret } from "../../core/secrets.ts";
import type { Job, Note } from "../../core/test/job.ts";
import type { Settings } from "../../project/settings.ts";
import type { RunIdentity } from "../backend.ts";
import type { Snapshot } from "../snapshots.ts";
import type { Variant } from "./variants.ts";

/** How the results are to be written, on whichever machine waits for them. */
export type Delivery = Pick<Settings, "reportDir" | "workbook" | "lock"> & {
  report: boolean;
  /** Lets any machine that collects the run know its workbooks' rows again. */
  fingerprintKey?: string | undefined;
};

/** A run's tests and settings as they were when it began. */
export interface Submission extends RunIdentity {
  /** Sayso's. */
  version: string;
  settings: Settings;
  timeZone: string;
  jobs: Job[];
  notes: Note[];
  /** Those that were known from the plan. */
  secrets: KnownSecret[];
  variant: Variant;
  /** Absent in a run that an older Sayso submitted. */
  flowFiles?: Snapshot;
  /** The digest of each file to upload, by its `Upload` as JSON. */
  uploads: Record<string, string>;
  delivery: Delivery;
}

export interface Ending {
  /** Redacted, but for the names of files and sheets, by which it is written back. */
  result: RunResult;
  /** The secrets in those names. Absent in a run that an older Sayso ended. */
  inNames?: string[];
  delivery: Delivery;
}

/** Events of one turn, of which only the last is not a step's end. */
export interface Chunk {
  events: RunEvent[];
  /** Those that the turn has made so far. */
  modelCalls: number;
}
