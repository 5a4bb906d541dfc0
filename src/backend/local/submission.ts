import { resolve } from "node:path";
import type { KnownSecret, Secrets } from "../../core/secrets.ts";
import type { Job, Note } from "../../core/test/job.ts";
import { configSchema, KEEP_ALL } from "../../project/config.ts";
import type { Settings } from "../../project/settings.ts";
import type { Variables } from "../../project/variables.ts";
import { outlineOf } from "../../schedule/run-result.ts";
import type { OwnWords } from "../../suite/workbook/results.ts";
import type { RunIdentity } from "../backend.ts";
import type { Snapshot } from "../snapshots.ts";
import { stateFolder } from "../state-folder.ts";
import { ENVIRONMENT, traceOfEnvironment } from "./environment.ts";
import { UnknownRun } from "./store/errors.ts";
import type { Lease } from "./store/lease.ts";
import { PLANNED_SECRETS, RunStore } from "./store/run-store.ts";
import { missingKey } from "./store/vault.ts";

/** A run's tests and settings as they were when it began, with flows expanded. It holds secrets, and is stored sealed. */
export interface Submission extends RunIdentity {
  settings: Settings;
  jobs: Job[];
  notes: Note[];
  stepFiles: Snapshot;
  /** Absent in a run that an older Sayso stored. */
  flowFiles?: Snapshot;
  /** The workbooks that get the results. An older Sayso stored none of what is optional. */
  workbooks: { path: string; name: string; originalCopy: string; ownWords?: OwnWords; variables?: Variables }[];
  /** Whether to write the report's folder. */
  report: boolean;
  /** Those that were known from the plan. */
  secrets: KnownSecret[];
}

const SUBMISSION = "submission";

export const reportFolder = ({ settings, runId, report }: Submission): string | undefined =>
  report ? resolve(settings.cwd, settings.reportDir, runId) : undefined;

export const openStore = (settings: Settings): RunStore =>
  new RunStore(stateFolder(settings), settings.hungAfter * 1000);

/** Unlike `openStore`, it leaves nothing behind in a folder where nothing has been run. */
export function openStoreOf(runId: string, settings: Settings): RunStore {
  if (!RunStore.existsIn(stateFolder(settings))) throw new UnknownRun(runId, stateFolder(settings));
  return openStore(settings);
}

export function storeSubmission(store: RunStore, submission: Submission, secrets: Secrets): Lease {
  const outline = secrets.redact(outlineOf(submission));
  const sealed = {
    [SUBMISSION]: submission,
    [ENVIRONMENT]: traceOfEnvironment(submission, process.env),
    ...(secrets.redactPlaces(outline) !== outline && { [PLANNED_SECRETS]: submission.secrets }),
  };
  return store.leases.create(outline, sealed, reportFolder(submission));
}

/** The copies of the workbooks as they were before an unfinished run. */
export const originalsOf = (store: RunStore, runId: string): string[] =>
  store.sealed<Submission>(runId, SUBMISSION)?.workbooks.map(({ originalCopy }) => originalCopy) ?? [];

export function readSubmission(lease: Lease): Submission {
  const submission = lease.vault.get<Submission>(SUBMISSION);
  if (!submission) {
    // Another driver may have ended the run, and so deleted the key. Then this throws LeaseLost.
    lease.fence(() => {});
    throw missingKey(lease.runId);
  }
  // Sayso may have been upgraded since, and have settings that the run has not.
  return { ...submission, settings: { ...configSchema.parse(KEEP_ALL), ...submission.settings } };
}
