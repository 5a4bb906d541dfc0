import type { RunResult } from "../../core/run/result.ts";
import type { ReportFolder } from "../../report/report-folder.ts";
import { resultOf } from "../../schedule/run-result.ts";
import type { RunLog } from "./run-log.ts";
import type { RunWorkbooks } from "./run-workbooks.ts";
import type { Submission } from "./submission.ts";
import { keepUnsaved } from "./unsaved.ts";

/** Tells the reporters and writes the report. The store is told last, so that after a crash here all is done again. */
export async function publish(
  submission: Submission,
  log: RunLog,
  workbooks: RunWorkbooks,
  folder?: ReportFolder,
): Promise<RunResult> {
  const summarise = () => {
    const result = resultOf(submission, log, Date.now());
    return log.secrets.redact({ ...result, notes: [...result.notes, ...workbooks.notesOn(result.cases)] });
  };
  if (log.schedule.finished) await log.broadcast({ type: "run-ended", result: summarise() });
  const result = summarise();
  try {
    if (log.left) return result;
    const shown = log.secrets.redactPlaces(result);
    // The store seals the names of the workbooks, by which the results are written back.
    if (folder) return { ...result, artifacts: (await folder.write(shown)).artifacts };
    if (workbooks.failure) await keepUnsaved(shown, submission);
    return result;
  } catch (error) {
    log.fail(error);
    return summarise();
  }
}
