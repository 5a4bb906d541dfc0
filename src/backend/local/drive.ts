import type { Reporter } from "../../core/run/event.ts";
import type { RunResult } from "../../core/run/result.ts";
import { usageOfRun } from "../../core/run/verdict.ts";
import { casesOf } from "../../core/test/job.ts";
import { openEngines } from "../../execute/session/open-engines.ts";
import type { Locked } from "../../plan/locks.ts";
import type { Project } from "../../project/project.ts";
import { ReportFolder } from "../../report/report-folder.ts";
import type { WorkbookWriter } from "../../report/workbook.ts";
import type { Workbook } from "../../suite/workbook/workbook.ts";
import { Browsers } from "../../surface/web/browsers.ts";
import type { Fence } from "../../util/fence.ts";
import type { FollowOptions } from "../backend.ts";
import { lockReporter } from "../lock-writer.ts";
import { pruneAfterRun } from "../prune/prune.ts";
import { startWebServer } from "../web-server.ts";
import { Answers } from "./answers.ts";
import { stopOnAbort } from "./interruptions.ts";
import { LocalRun } from "./local-run.ts";
import { browserMark, killOrphans } from "./orphans.ts";
import { publish } from "./publish.ts";
import { removeStepCopy, restoreProject } from "./restore-project.ts";
import { RunLog } from "./run-log.ts";
import { RunWorkbooks } from "./run-workbooks.ts";
import type { Lease } from "./store/lease.ts";
import type { RunStore } from "./store/run-store.ts";
import { readSubmission, reportFolder, type Submission } from "./submission.ts";
import { watchLease } from "./watch-lease.ts";

/** What the process that has just planned a run has at hand, and any other must restore. */
export interface JustPlanned {
  submission: Submission;
  project: Project;
  locks: Map<string, Locked>;
  browsers: Browsers;
  workbooks?: Workbook[] | undefined;
}

interface Driven {
  /** Redacted. Absent if the run has not ended. */
  result?: RunResult;
  workbooks: WorkbookWriter[];
}

/** Takes a run from its last stored event as far as it can go. It throws if the lease is lost or the store fails. */
export async function drive(
  store: RunStore,
  lease: Lease,
  options: FollowOptions,
  fresh?: JustPlanned,
): Promise<Driven> {
  const { reporters = [], signal, isAttended = () => false } = options;
  const submission = fresh?.submission ?? readSubmission(lease);
  const { runId, settings, jobs, notes } = submission;

  const fence: Fence = (write) => lease.fence(write);
  const workbooks = new RunWorkbooks(submission, lease);
  const log: RunLog = new RunLog(submission, lease, [
    ...reporters.map(
      (report): Reporter =>
        (event) =>
          report(log.secrets.redactForGood(event)),
    ),
    workbooks.report,
    lockReporter(settings, fresh, fence),
  ]);
  const { secrets } = log;
  for (const { event } of store.events(runId)) log.replay(event);
  if (lease.seq === 0) await log.record({ type: "run-started", runId, caseCount: casesOf(jobs).length, notes });
  const answers = new Answers(log, lease, isAttended);
  const browsers = fresh?.browsers ?? new Browsers(settings, [browserMark(runId, lease.epoch)]);
  const stopWatching = watchLease(lease, log, answers);
  const ignoreSignal = stopOnAbort(signal, log, fresh !== undefined);
  let stopWebServer: (() => Promise<void>) | undefined;
  try {
    if (!fresh) killOrphans(lease);
    for (const loss of log.schedule.losses()) await log.record(loss);
    // A run whose steps no longer load can still be cancelled.
    const needsSteps = !log.schedule.stop;
    // The command that planned a run has started its app. An earlier driver's may still be running.
    if (!fresh && needsSteps) stopWebServer = await startWebServer(settings, { signal, mayReuse: true });
    const project =
      fresh?.project ?? (await restoreProject(needsSteps ? submission : { ...submission, stepFiles: [] }));
    const path = reportFolder(submission);
    const folder = path ? await ReportFolder.create(path, fence) : undefined;
    const saveEvidence = folder?.saveEvidence.bind(folder);
    const { modelCalls } = usageOfRun([...log.progress.latest.values()]);
    const engines = log.schedule.stop ? undefined : await openEngines(settings, secrets, modelCalls, runId);
    const run = new LocalRun(jobs, log, lease, {
      project,
      browsers,
      secrets,
      saveEvidence,
      engines,
      answerer: answers,
      signal: log.signal,
    });

    // Each round ends when only paused cases are left. People may edit a workbook meanwhile, so it is read again.
    for (let read = fresh?.workbooks; ; read = undefined) {
      await workbooks.open(secrets.redact(log.progress.results), read);
      await run.advance();
      if (log.schedule.finished) break;
      await Promise.all([browsers.rest(settings.grace * 1000), workbooks.close()]);
      if (!(await run.rest(isAttended))) break;
    }
    ignoreSignal();
    if (log.schedule.finished && !log.left)
      await run.cleanUp(async () => (needsSteps ? project : restoreProject(submission)));

    const result = log.left ? undefined : await publish(submission, log, workbooks, folder);
    if (log.left?.fault) throw log.left.fault;
    await removeStepCopy(submission);
    if (!result || log.left || !log.schedule.finished) return { workbooks: workbooks.writers };
    const shown = secrets.redactPlaces(result);
    const hasMoreToMask = log.learntSecrets.length > 0 || shown !== result;
    lease.end(result, hasMoreToMask ? (data) => secrets.redactWithPlaces(data) : undefined);
    await pruneAfterRun(settings, { store, spare: workbooks.writers.map(({ originalCopy }) => originalCopy) });
    return { result: shown, workbooks: workbooks.writers };
  } finally {
    ignoreSignal();
    stopWatching();
    await browsers.close(settings.grace * 1000);
    await stopWebServer?.();
  }
}
