import { mkdir, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Reporter } from "../../core/event.ts";
import { InputError } from "../../core/input-error.ts";
import { messageOf } from "../../core/text.ts";
import type { Settings } from "../../project/settings.ts";
import { renderJson } from "../../report/report-folder.ts";
import { WorkbookWriter, workbookReporter } from "../../report/workbook.ts";
import { nameOfPath } from "../../suite/files.ts";
import type { Workbook } from "../../suite/workbook/workbook.ts";

/** Apart from the reports, which people share: a workbook may hold passwords. */
const privateFolder = (cwd: string) => join(cwd, ".sayso");

/** Refuses a workbook that could not be saved, before any time is spent on its cases. */
export async function openWriter(workbook: Workbook, cwd: string): Promise<WorkbookWriter> {
  const folder = privateFolder(cwd);
  const writer = new WorkbookWriter(workbook, join(folder, "originals"));
  try {
    await writer.file.check();
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await writeFile(join(folder, ".gitignore"), "*\n");
  } catch (error) {
    throw new InputError(messageOf(error));
  }
  return writer;
}

/** The reporters that write results into workbooks, and keep them elsewhere if that fails in a run with no report. */
export function writeBackReporters(
  writers: WorkbookWriter[],
  { cwd, reportDir }: Settings,
  hasReport: boolean,
): Reporter[] {
  const manifestOf = (runId: string) =>
    hasReport ? resolve(cwd, reportDir, runId, "manifest.json") : join(privateFolder(cwd), `${runId}.json`);
  const explain = (failure: unknown, runId: string) =>
    new Error(
      `${messageOf(failure)} The run was stopped, and its results are safe. To write them, once the workbook is ` +
        `closed: sayso write-results "${nameOfPath(manifestOf(runId), cwd)}"`,
    );
  const keepUnsaved: Reporter = async (event) => {
    if (event.type !== "run-ended" || hasReport || !writers.some(({ failure }) => failure)) return;
    await writeFile(manifestOf(event.result.runId), renderJson(event.result), { mode: 0o600 });
  };
  return [...writers.map((writer) => workbookReporter(writer, explain)), keepUnsaved];
}
