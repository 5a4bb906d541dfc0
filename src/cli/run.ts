import type { PlanRequest } from "../backend/local/plan-tests.ts";
import { runTests } from "../backend/local/run-tests.ts";
import type { Reporter } from "../core/event.ts";
import { exitCodeOf } from "../core/verdict.ts";
import { progressReporter } from "../report/progress.ts";
import { renderJson } from "../report/report-folder.ts";
import { printSummary } from "../report/summary.ts";
import { nameOfPath } from "../suite/files.ts";
import type { Io } from "./io.ts";
import { notifyDone } from "./notify.ts";
import { type PlanFlags, readRequest } from "./plan.ts";
import { watchProcess } from "./watch-process.ts";
import { printSaved } from "./workbooks.ts";

export interface Output {
  json?: boolean;
  quiet?: boolean;
  report?: boolean;
  /** `-p`: no one is watching, even if this is a terminal. */
  print?: boolean;
  /** Beside the terminal's and the report's. */
  reporters?: Reporter[];
}

/** Runs a suite in the foreground, prints how it went, and gives the exit code. */
export async function runInForeground(request: PlanRequest, output: Output, io: Io): Promise<number> {
  const reporters = [progressReporter(io.stderr, output), ...(output.reporters ?? [])];
  const { result, reportPath, workbooks } = await runTests({
    ...request,
    reporters,
    report: output.report,
    signal: watchProcess(),
  });
  if (output.json) io.stdout.write(renderJson(result));
  if (!output.json || !output.quiet || result.stopped) {
    printSummary(output.json ? io.stderr : io.stdout, result, reportPath && nameOfPath(reportPath, io.cwd));
    printSaved(output.json ? io.stderr : io.stdout, workbooks, io.cwd);
  }
  const saved = workbooks.find(({ finished }) => finished);
  if (saved && !result.stopped && io.stdout.isTTY && !output.print && !io.env.CI)
    notifyDone(saved.workbook.path, io.env);
  return exitCodeOf(result);
}

export async function run(paths: string[], flags: PlanFlags & Output, io: Io): Promise<number> {
  return runInForeground(await readRequest(paths, flags, io), flags, io);
}
