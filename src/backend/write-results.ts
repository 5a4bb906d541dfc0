import { resolve } from "node:path";
import { worstOfRepeats } from "../core/run/repeats.ts";
import type { CaseResult, RunResult } from "../core/run/result.ts";
import { errorSaying, inputError, whyOf } from "../locales/input-errors.ts";
import type { Settings } from "../project/settings.ts";
import type { WorkbookWriter } from "../report/workbook.ts";
import { openWorkbook } from "../suite/workbook/workbook.ts";
import { sha256 } from "../util/digest.ts";
import { fingerprintKey } from "./fingerprints.ts";
import { movedTo } from "./moved-cases.ts";
import { openWriter } from "./open-writer.ts";
import { findStoredRows } from "./stored-rows.ts";

export interface LateWrite {
  writers: WorkbookWriter[];
  /** Results whose case has been changed or removed since the run. */
  unplaced: CaseResult[];
  /** Results whose fingerprint was needed, and whose key is not here. They are not written either. */
  keyless: CaseResult[];
  /** Results from before fingerprints, which were written though a password or a datum could not be compared. */
  unconfirmed: CaseResult[];
}

/** What is known of a run beside its results. */
interface Origin {
  /** The folder of its report, for links. */
  reportPath?: string | undefined;
  /** The key of its fingerprints. */
  key?: string | undefined;
  /** The digests of its workbooks. A file that still has one needs no row compared. */
  unchanged?: string[];
}

export const isForWorkbook = ({ source, skip }: CaseResult): boolean => "sheet" in source && !skip;

/**
 * Writes a stored run's results into its workbooks as they are now. `shown` is the run with secrets in the names of files
 * masked.
 */
export async function writeResults(
  run: RunResult,
  settings: Settings,
  shown = run,
  { key, unchanged = [], reportPath }: Origin = {},
): Promise<LateWrite> {
  const results = worstOfRepeats(run.cases.filter(isForWorkbook));
  if (results.length === 0) throw inputError("plan.noWorkbookResults", run.runId);
  const written: LateWrite = { writers: [], unplaced: [], keyless: [], unconfirmed: [] };
  for (const file of new Set(results.map(({ source }) => source.file))) {
    const workbook = await openWorkbook(resolve(settings.cwd, file), file, settings.workbook);
    const found = unchanged.includes(sha256(workbook.bytes))
      ? { rows: new Map(workbook.cases.map(({ test }) => [test.id, test])), unconfirmed: [] }
      : await findStoredRows({ ...run, cases: worstOfRepeats(run.cases) }, workbook, key ?? fingerprintKey(), settings);
    const doubted = new Set(found.unconfirmed.map(({ id }) => id));
    const shownName = shown.cases.find((_, index) => run.cases[index]?.source.file === file)?.source.file;
    const writer = await openWriter(workbook, settings, shownName);
    for (const result of results.filter(({ source }) => source.file === file)) {
      const row = found.rows.get(result.id);
      const hasVerdict = result.status !== "skipped";
      if (hasVerdict && doubted.has(result.id)) written[result.fingerprint ? "keyless" : "unconfirmed"].push(result);
      if (hasVerdict && !row) written.unplaced.push(result);
      if (row && written.keyless.at(-1) !== result)
        writer.add(
          movedTo(row, result),
          run.runId,
          reportPath ? { path: reportPath, caseId: result.idInReport } : undefined,
        );
    }
    await writer.finish();
    if (writer.failure) throw errorSaying(whyOf(writer.failure));
    written.writers.push(writer);
  }
  return written;
}
