import { join } from "node:path";
import { localBackend } from "../backend/local/local-backend.ts";
import { writeResults } from "../backend/write-results.ts";
import type { RunResult } from "../core/run/result.ts";
import { isOpen } from "../core/run/status.ts";
import { EXIT_CODES } from "../core/run/verdict.ts";
import { describeSource } from "../core/test/case.ts";
import { loadSettings, type Settings } from "../project/settings.ts";
import { printSaved } from "../report/summary.ts";
import { printer } from "../report/terminal.ts";
import { titleOf } from "../report/wording.ts";
import { InputError } from "../util/input-error.ts";
import { findReport } from "./find-report.ts";
import type { Io } from "./io.ts";

/** A run that had --no-report, or another --report-dir, is only in the store. */
async function findResult(name: string, settings: Settings): Promise<RunResult> {
  const { cwd, reportDir } = settings;
  const report = (await findReport(name, cwd)) ?? (await findReport(join(reportDir, name, "manifest.json"), cwd));
  if (report) return report.run;
  const { run } = await (await localBackend(settings).find(name)).look();
  if (isOpen(run)) throw new InputError(`The run ${name} has not ended. To wait for it: sayso status ${name} --wait`);
  return run;
}

export async function writeStoredResults(run: string, { cwd, env, stdout, stderr }: Io): Promise<number> {
  const settings = await loadSettings({}, env, cwd);
  const { writers, unplaced } = await writeResults(await findResult(run, settings), settings);
  printSaved(stdout, writers, cwd);
  for (const result of unplaced) {
    const which = `${titleOf(result)} (${describeSource(result.source)}, ${result.status})`;
    printer(stderr)(`Not written: ${which} has been changed or removed since the run. Run it again.`);
  }
  return unplaced.length > 0 ? EXIT_CODES.notPassed : EXIT_CODES.passed;
}
