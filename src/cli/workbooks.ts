import { join, resolve } from "node:path";
import { readManifest, writeResults } from "../backend/write-results.ts";
import { describeSource } from "../core/case.ts";
import { EXIT_CODES } from "../core/verdict.ts";
import { loadSettings } from "../project/settings.ts";
import { printer, type Stream } from "../report/terminal.ts";
import { titleOf } from "../report/wording.ts";
import type { WorkbookWriter } from "../report/workbook.ts";
import { nameOfPath, statIfThere } from "../suite/files.ts";
import type { Io } from "./io.ts";

export function printSaved(stream: Stream, writers: WorkbookWriter[], cwd: string): void {
  for (const { workbook, originalCopy } of writers.filter(({ finished }) => finished)) {
    printer(stream)(`Results: ${workbook.name} (as it was before: ${nameOfPath(originalCopy, cwd)})`);
  }
}

/** `run` is a manifest, a report's folder or a run's id. */
export async function writeStoredResults(run: string, { cwd, env, stdout, stderr }: Io): Promise<number> {
  const settings = await loadSettings({}, env, cwd);
  const found = await statIfThere(resolve(cwd, run));
  const path = found?.isFile() ? run : join(found ? "" : settings.reportDir, run, "manifest.json");
  const { writers, unplaced } = await writeResults(await readManifest(resolve(cwd, path), path), settings);
  printSaved(stdout, writers, cwd);
  for (const result of unplaced) {
    const which = `${titleOf(result)} (${describeSource(result.source)}, ${result.status})`;
    printer(stderr)(`Not written: ${which} has been changed or removed since the run. Run it again.`);
  }
  return unplaced.length > 0 ? EXIT_CODES.notPassed : EXIT_CODES.passed;
}
