import { type CaseResult, planOfRun, type RunResult, type Stop } from "../../core/result.ts";
import { usageOfRun } from "../../core/usage.ts";
import { caseNotRun, totalsOf, verdictOfRun } from "../../core/verdict.ts";
import type { ReportFolder } from "../../report/report-folder.ts";
import type { RunLog } from "./run-log.ts";
import type { RunWorkbooks } from "./run-workbooks.ts";
import type { Submission } from "./submission.ts";
import { keepUnsaved } from "./unsaved.ts";

/** The run's result, redacted. Where it waits for an answer, this is the result so far, which says so. */
function resultOf(submission: Submission, log: RunLog, workbooks: RunWorkbooks): RunResult {
  const { runId, startedAt, jobs, notes } = submission;
  const { schedule, standing, secrets } = log;
  const unanswered: Stop = {
    reason: "unanswered",
    message: `The run needs an answer. To go on: sayso resume ${runId}`,
  };
  const stopped = schedule.finished ? schedule.stop : unanswered;
  const known = standing.latest;
  const cases = jobs.flatMap((job) =>
    job.cases.map(
      (planned): CaseResult =>
        known.get(planned.id) ?? {
          ...caseNotRun(planned, job, 1, { status: "skipped", message: stopped?.message }),
          ...(!schedule.finished && { steps: [] }),
        },
    ),
  );
  const { formatVersion, jobs: jobPlans } = planOfRun(jobs, []);
  return secrets.redact({
    formatVersion,
    runId,
    status: verdictOfRun(cases, stopped),
    stopped,
    startedAt,
    durationMs: Date.now() - Date.parse(startedAt),
    totals: totalsOf(cases),
    usage: usageOfRun(cases),
    notes: [...notes, ...workbooks.notesOn(cases)],
    jobs: jobPlans,
    cases,
  });
}

/** Tells the reporters and writes the report. The store is told last, so that after a crash here all is done again. */
export async function publish(
  submission: Submission,
  log: RunLog,
  workbooks: RunWorkbooks,
  folder?: ReportFolder,
): Promise<RunResult> {
  const summarise = () => resultOf(submission, log, workbooks);
  if (log.schedule.finished) await log.broadcast({ type: "run-ended", result: summarise() });
  const result = summarise();
  try {
    if (log.left) return result;
    if (folder) return await folder.write(result);
    if (workbooks.failure) await keepUnsaved(result, submission);
    return result;
  } catch (error) {
    log.fail(error);
    return summarise();
  }
}
