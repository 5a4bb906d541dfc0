import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { RunResult } from "../../core/run/result.ts";
import { errorSaying, whyOf } from "../../locales/input-errors.ts";
import { message } from "../../locales/messages.ts";
import { configSchema } from "../../project/config.ts";
import { renderJson } from "../../report/json.ts";
import { nameOfPath } from "../../suite/files.ts";
import { stateFolder } from "../state-folder.ts";
import { reportFolder, type Submission } from "./submission.ts";

function manifestOf(submission: Submission): string {
  const folder = reportFolder(submission);
  return folder ? join(folder, "manifest.json") : join(stateFolder(submission.settings), `${submission.runId}.json`);
}

/** Says why a workbook was not saved, and how to get the results into it. */
export function explainUnsaved(failure: unknown, submission: Submission): Error {
  const { cwd, stateDir } = submission.settings;
  const flag = stateDir === configSchema.parse({}).stateDir ? "" : ` --state-dir "${stateDir}"`;
  const why = message(
    "cli.unsaved",
    whyOf(failure),
    `sayso write-results "${nameOfPath(manifestOf(submission), cwd)}"${flag}`,
  );
  return errorSaying(why, Error);
}

/** For a run with no report, whose results would otherwise be in no file. */
export const keepUnsaved = (result: RunResult, submission: Submission): Promise<void> =>
  writeFile(manifestOf(submission), renderJson(result), { mode: 0o600 });
