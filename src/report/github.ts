import { resolve } from "node:path";
import type { CaseResult, RunResult } from "../core/run/result.ts";
import { isMiss } from "../core/run/verdict.ts";
import { titleOf } from "../core/test/case-name.ts";
import { nameOfPath } from "../suite/files.ts";
import { isFlaky } from "./marks.ts";
import { cutShortBy } from "./result-parts.ts";
import { type Stream, withoutControls } from "./terminal.ts";
import { decidingStep, explainCase } from "./wording.ts";

/** A line break would let a page's text start a workflow command of its own. */
const escapeMessage = (text: string) => text.replace(/[%\r\n]/g, encodeURIComponent);
const escapeProperty = (text: string) => text.replace(/[%\r\n:,]/g, encodeURIComponent);

/** Workflow commands that put each miss, and each flaky case, on its line. GitHub counts paths from `workspace`. */
export function printAnnotations(stream: Stream, run: RunResult, cwd: string, workspace = cwd): void {
  const print = (command: string) => stream.write(`${withoutControls(command)}\n`);
  const annotate = (level: string, word: string, result: CaseResult) => {
    const { source } = decidingStep(result) ?? result;
    const file = nameOfPath(resolve(cwd, source.file), workspace);
    const line = "line" in source ? `,line=${source.line}` : "";
    const properties = `file=${escapeProperty(file)}${line},title=${escapeProperty(`${word}: ${titleOf(result)}`)}`;
    print(`::${level} ${properties}::${escapeMessage(explainCase(result).join("\n"))}`);
  };
  for (const result of run.cases) {
    const earlierMiss = result.earlierAttempts?.findLast(isMiss);
    if (isMiss(result) && result.status !== "skipped") annotate("error", result.status, result);
    else if (earlierMiss && isFlaky(result)) annotate("warning", "flaky", earlierMiss);
  }
  const stopped = cutShortBy(run);
  if (stopped) print(`::error title=The run was cut short::${escapeMessage(stopped.message)}`);
}
