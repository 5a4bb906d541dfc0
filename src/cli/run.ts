import type { PlanRequest } from "../backend/local/plan-tests.ts";
import { runTests, submitTests } from "../backend/local/run-tests.ts";
import { printWarnings } from "../report/progress.ts";
import { renderJson } from "../report/report-folder.ts";
import { inForeground, type Output } from "./foreground.ts";
import type { Io } from "./io.ts";
import { type PlanFlags, readRequest } from "./plan.ts";

export type { Output };

/** Runs a suite in the foreground, prints how it went, and gives the exit code. */
export function runInForeground(request: PlanRequest, output: Output, io: Io): Promise<number> {
  return inForeground((attendanceOf) => runTests({ ...request, report: output.report }, attendanceOf), output, io);
}

export async function run(paths: string[], flags: PlanFlags & Output, io: Io): Promise<number> {
  return runInForeground(await readRequest(paths, flags, io), flags, io);
}

export async function submit(paths: string[], flags: PlanFlags & Output, io: Io): Promise<void> {
  const { runId, notes } = await submitTests({ ...(await readRequest(paths, flags, io)), report: flags.report });
  printWarnings(io.stderr, notes);
  io.stdout.write(flags.json ? renderJson({ runId }) : `${runId}\n`);
}
