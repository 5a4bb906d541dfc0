import { join } from "node:path";
import { openStoreOf } from "../backend/local/submission.ts";
import type { LateWrite } from "../backend/write-results.ts";
import { writeResults } from "../backend/write-results.ts";
import { MASK } from "../core/masker.ts";
import type { CaseResult, RunResult } from "../core/run/result.ts";
import { isOpen } from "../core/run/status.ts";
import { EXIT_CODES } from "../core/run/verdict.ts";
import { describeSource } from "../core/test/case.ts";
import { titleOf } from "../core/test/case-name.ts";
import { inputError } from "../locales/input-errors.ts";
import { message } from "../locales/messages.ts";
import { loadSettings, type Overrides, type Settings } from "../project/settings.ts";
import { worded } from "../report/say.ts";
import { printSaved } from "../report/summary.ts";
import type { Stream } from "../report/terminal.ts";
import { printer } from "../report/terminal.ts";
import { findReport } from "./find-report.ts";
import type { Io } from "./io.ts";

/** A run that had --no-report, or another --report-dir, is only in the store. */
async function findResult(
  name: string,
  settings: Settings,
): Promise<{ whole: RunResult; shown: RunResult; reportPath: string | undefined }> {
  const { cwd, reportDir } = settings;
  const report = (await findReport(name, cwd)) ?? (await findReport(join(reportDir, name, "manifest.json"), cwd));
  // Only the store has the name of a workbook that is called after a secret.
  if (report && !report.run.cases.some(({ id }) => id.includes(MASK)))
    return { whole: report.run, shown: report.run, reportPath: report.folder };
  const runId = report?.run.runId ?? name;
  const store = openStoreOf(runId, settings);
  const run = store.status(runId);
  if (isOpen(run)) throw inputError("cli.notEnded", name);
  return { whole: store.withPlaces(run), shown: run, reportPath: report?.folder };
}

export async function writeStoredResults(run: string, flags: Overrides, io: Io): Promise<number> {
  const settings = await loadSettings(flags, io.env, io.cwd);
  const { whole, shown, reportPath } = await findResult(run, settings);
  return printLateWrite(await writeResults(whole, settings, shown, { reportPath }), whole, shown, io);
}

export type Printing = Pick<Io, "cwd" | "stderr"> & { stdout: Stream };

/** Says what was saved and what was not, and gives the exit code. */
export function printLateWrite(
  { writers, unplaced, keyless, unconfirmed }: LateWrite,
  whole: RunResult,
  shown: RunResult,
  { cwd, stdout, stderr }: Printing,
): number {
  printSaved(stdout, writers, cwd);
  const placeOf = (result: CaseResult) =>
    describeSource((shown.cases[whole.cases.findIndex(({ id }) => id === result.id)] ?? result).source);
  const which = (result: CaseResult) =>
    message("workbook.which", titleOf(result), placeOf(result), message(`state.${result.status}`));
  const remarks = [
    ...unconfirmed.map((result) => message("workbook.unconfirmed", which(result))),
    ...keyless.map((result) => message("workbook.noKey", which(result))),
    ...unplaced.map((result) => message("workbook.notWritten", which(result))),
  ];
  for (const remark of remarks) printer(stderr)(worded(remark));
  return unplaced.length + keyless.length > 0 ? EXIT_CODES.notPassed : EXIT_CODES.passed;
}
