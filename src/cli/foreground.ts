import type { FollowedRun, FollowOptions, StoredRun } from "../backend/backend.ts";
import { isDiskFull } from "../backend/local/store/errors.ts";
import { isOutage } from "../backend/outage.ts";
import { isOpen } from "../core/run/status.ts";
import { EXIT_CODES, exitCodeOf } from "../core/run/verdict.ts";
import { whyOf } from "../locales/input-errors.ts";
import { printAnnotations } from "../report/github.ts";
import { renderJson } from "../report/json.ts";
import { progressReporter } from "../report/progress.ts";
import { say } from "../report/say.ts";
import { printStatus } from "../report/status.ts";
import { printSaved } from "../report/summary.ts";
import { printer } from "../report/terminal.ts";
import { nameOfPath } from "../suite/files.ts";
import { Asker } from "./asker.ts";
import type { Io } from "./io.ts";
import { notifyDone } from "./notify.ts";
import { watchProcess } from "./watch-process.ts";

export interface Output {
  json?: boolean;
  quiet?: boolean;
  report?: boolean;
  /** `-p`: no one is watching, even if this is a terminal. */
  print?: boolean;
  /** Print each step as it ends. */
  verbose?: boolean;
}

export type Work = (optionsFor: (run: StoredRun) => FollowOptions) => Promise<FollowedRun>;

export function printOutcome(followed: FollowedRun, { json, quiet }: Output, io: Io): void {
  const { run, reportPath, workbooks, unsaved = [] } = followed;
  for (const fault of unsaved) printer(io.stderr)(say("cli.error", fault));
  if (json) io.stdout.write(renderJson(run));
  // GitHub reads its commands from either stream.
  if (io.env.GITHUB_ACTIONS === "true" && !isOpen(run))
    printAnnotations(io.stderr, run, io.cwd, io.env.GITHUB_WORKSPACE);
  if (json && quiet && !run.stopped && !isOpen(run)) return;
  const stream = json ? io.stderr : io.stdout;
  printStatus(stream, run, reportPath && nameOfPath(reportPath, io.cwd));
  printSaved(stream, workbooks, io.cwd);
  if (!isOpen(run) && run.shard?.workbooks.length) printer(stream)(say("shard.noWorkbooks"));
}

/** Shows a run's progress, asks its questions, prints how it went, and gives the exit code. */
export async function inForeground(work: Work, output: Output, io: Io): Promise<number> {
  const signal = watchProcess();
  const asker = io.stdin?.isTTY && io.stderr.isTTY && !output.print ? new Asker(io.stdin, io.stderr) : undefined;
  let started: string | undefined;
  const optionsFor = (run: StoredRun): FollowOptions => {
    started = run.reference;
    const reporters = [progressReporter(asker?.stream ?? io.stderr, output)];
    if (asker) reporters.push(asker.reporterFor(run));
    return { reporters, signal, isAttended: () => asker?.isThere ?? false };
  };
  try {
    const followed = await work(optionsFor).finally(() => asker?.close());
    const { run, workbooks } = followed;
    printOutcome(followed, output, io);
    if (isOpen(run)) return signal.aborted ? EXIT_CODES.interrupted : EXIT_CODES.needsAnswer;
    if (followed.unsaved?.length) return EXIT_CODES.notPassed;
    const saved = workbooks.find(({ finished }) => finished);
    if (saved && !run.stopped && io.stdout.isTTY && !output.print && !io.env.CI)
      await notifyDone(saved.workbook.path, io.env);
    // Only the process that was interrupted says so by its code.
    return signal.aborted ? exitCodeOf(run) : exitCodeOf({ ...run, stopped: undefined });
  } catch (error) {
    if (!started || !(isOutage(error) || isDiskFull(error))) throw error;
    const cause = isOutage(error) ? whyOf(error) : say("cli.diskFull", whyOf(error));
    printer(io.stderr)(say("cli.savedSoFar", cause, started));
    return EXIT_CODES.notPassed;
  }
}
