import { resolve } from "node:path";
import type { CaseResult, RunResult } from "../core/run/result.ts";
import type { Settings } from "../project/settings.ts";
import type { WorkbookWriter } from "../report/workbook.ts";
import { findAgain } from "../suite/workbook/find-again.ts";
import { openWorkbook } from "../suite/workbook/workbook.ts";
import { InputError } from "../util/input-error.ts";
import { messageOf } from "../util/text.ts";
import { movedTo } from "./moved-cases.ts";
import { openWriter } from "./open-writer.ts";

interface LateWrite {
  writers: WorkbookWriter[];
  /** Results whose case has been changed or removed since the run. */
  unplaced: CaseResult[];
}

export const isForWorkbook = ({ source, status }: CaseResult): boolean => "sheet" in source && status !== "skipped";

/** Writes a stored run's results into its workbooks as they are now. */
export async function writeResults({ runId, cases }: RunResult, settings: Settings): Promise<LateWrite> {
  const results = cases.filter(isForWorkbook);
  if (results.length === 0) throw new InputError(`The run ${runId} has no results for a workbook.`);
  const written: LateWrite = { writers: [], unplaced: [] };
  for (const file of new Set(results.map(({ source }) => source.file))) {
    const workbook = await openWorkbook(resolve(settings.cwd, file), file, settings.workbook);
    const writer = await openWriter(workbook, settings);
    const tests = workbook.cases.map(({ test }) => test);
    for (const result of results.filter(({ source }) => source.file === file)) {
      const test = findAgain(result, tests);
      if (test) writer.add(movedTo(test, result), runId);
      else written.unplaced.push(result);
    }
    await writer.finish();
    if (writer.failure) throw new InputError(messageOf(writer.failure));
    written.writers.push(writer);
  }
  return written;
}
