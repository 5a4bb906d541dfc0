import { existsSync } from "node:fs";
import type { RunResult } from "../core/run/result.ts";
import { describeSource } from "../core/test/case.ts";
import { titleOf } from "../core/test/case-name.ts";
import { causeOf } from "../locales/messages.ts";
import { nameOfPath } from "../suite/files.ts";
import { isFlaky } from "./marks.ts";
import { describeModelUse } from "./model-use.ts";
import { LOCALE, say, worded } from "./say.ts";
import { indent, mark, printer, type Stream, styled } from "./terminal.ts";
import { decidingStep, describeDuration, describeTotals, explainCase } from "./wording.ts";
import type { WorkbookWriter } from "./workbook.ts";

/** Explains each miss, then gives the totals. `reportFolder` is as the reader should type it. */
export function printSummary(stream: Stream, run: RunResult, reportFolder?: string): void {
  const print = printer(stream);
  for (const result of run.cases) {
    const { status, source, attempt } = result;
    if (status === "skipped" || (status === "passed" && attempt === 1)) continue;
    print();
    const cause = result.afterInterruption
      ? say("terminal.afterInterruption")
      : isFlaky(result)
        ? say("terminal.flaky")
        : "";
    const verdict = (status === "passed" ? say("terminal.passedAt", attempt) : say(`state.${status}`)) + cause;
    print(mark(status, verdict), " ", styled("bold", titleOf(result)), styled("dim", `  (${describeSource(source)})`));
    for (const line of explainCase(result, LOCALE)) print(indent(line, 2));
    const screenshot = decidingStep(result)?.screenshot;
    if (screenshot && reportFolder)
      print(styled("dim", `  ${say("terminal.screenshot", `${reportFolder}/${screenshot}`)}`));
  }
  print();
  for (const line of describeModelUse(run, LOCALE)) print(line);
  if (run.stopped) print(worded(causeOf(run.stopped)));
  print(
    mark(run.status, describeTotals(run.totals, LOCALE)),
    say("terminal.took", describeDuration(run.durationMs, LOCALE)),
  );
  if (reportFolder) print(say("terminal.report", reportFolder));
}

export function printSaved(stream: Stream, writers: WorkbookWriter[], cwd: string): void {
  for (const { shownName, originalCopy } of writers.filter(({ finished }) => finished)) {
    const before = existsSync(originalCopy) ? say("terminal.original", nameOfPath(originalCopy, cwd)) : "";
    printer(stream)(say("terminal.results", shownName, before));
  }
}
