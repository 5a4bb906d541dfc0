import { randomBytes } from "node:crypto";
import { resolve } from "node:path";
import type { Reporter } from "../../core/event.ts";
import { planOfRun, type RunResult } from "../../core/result.ts";
import { totalsOf, verdictOfRun } from "../../core/verdict.ts";
import { ReportFolder } from "../../report/report-folder.ts";
import type { WorkbookWriter } from "../../report/workbook.ts";
import { Browsers } from "../../surface/web/browsers.ts";
import { LocalRun } from "./local-run.ts";
import { type PlanRequest, prepare } from "./plan-tests.ts";
import { openWriter, writeBackReporters } from "./write-back.ts";

export interface RunRequest extends PlanRequest {
  /** They hear of the run's end before the report is written, so that a failure of theirs is in it. */
  reporters?: Reporter[];
  /** Whether to write the report's folder. */
  report?: boolean;
  /** Aborting it interrupts the run. With a `Fault` as the reason, the run ends as an error instead. */
  signal?: AbortSignal;
}

export interface FinishedRun {
  /** Redacted. */
  result: RunResult;
  /** The folder that holds `index.html`, if one was written. */
  reportPath?: string;
  workbooks: WorkbookWriter[];
}

/** Something broke outside any job, such as a promise that a custom step did not await. */
export class Fault extends Error {}

function newRunId(now: Date): string {
  const [day, time] = now.toISOString().replace(/[-:]/g, "").split(/[T.]/);
  return `${day}-${time}-${randomBytes(2).toString("hex")}`;
}

async function runWith(browsers: Browsers, request: RunRequest): Promise<FinishedRun> {
  const { settings, reporters = [], report = true, signal } = request;
  const started = new Date();
  const runId = newRunId(started);
  const launched = browsers.get();
  // Planning goes on while the browser starts, and a fault in the tests is named first.
  launched.catch(() => {});
  const { jobs, notes, secrets, project } = await prepare(request);
  const workbooks = await Promise.all((request.suite.workbooks ?? []).map((book) => openWriter(book, settings.cwd)));
  await launched;

  const folder = report ? await ReportFolder.create(resolve(settings.cwd, settings.reportDir, runId)) : undefined;
  const saveScreenshot = folder && ((image: Buffer) => folder.saveScreenshot(image));
  const run = new LocalRun(jobs, { project, browsers, secrets, saveScreenshot }, [
    ...reporters,
    ...writeBackReporters(workbooks, settings, report),
  ]);
  await run.record({ type: "run-started", runId, caseCount: jobs.flatMap(({ cases }) => cases).length, notes });
  const stop = () => (signal?.reason instanceof Fault ? run.break(signal.reason) : run.interrupt());
  if (signal?.aborted) stop();
  signal?.addEventListener("abort", stop);
  const cases = await run.advance().finally(() => signal?.removeEventListener("abort", stop));

  const { formatVersion, jobs: jobPlans } = planOfRun(jobs, notes);
  const summarise = (): RunResult => ({
    formatVersion,
    runId,
    status: verdictOfRun(cases, run.stopped),
    stopped: run.stopped,
    startedAt: started.toISOString(),
    durationMs: Date.now() - started.getTime(),
    totals: totalsOf(cases),
    usage: { modelCalls: 0, inputTokens: 0, outputTokens: 0 },
    notes,
    jobs: jobPlans,
    cases,
  });
  await run.record({ type: "run-ended", result: summarise() });
  const result = secrets.redact(summarise());
  try {
    await folder?.write(result);
    return { result, reportPath: folder?.path, workbooks };
  } catch (error) {
    run.break(error);
    return { result: secrets.redact(summarise()), workbooks };
  }
}

/** Plans and runs a suite in this process. It throws an InputError if the run cannot start; after that it returns. */
export async function runTests(request: RunRequest): Promise<FinishedRun> {
  const browsers = new Browsers(request.settings);
  try {
    return await runWith(browsers, request);
  } finally {
    await browsers.close(request.settings.grace * 1000);
  }
}
