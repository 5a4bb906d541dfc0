import type { Reporter } from "../core/run/event.ts";
import { describeSource } from "../core/test/case.ts";
import { titleOf } from "../core/test/case-name.ts";
import type { Note } from "../core/test/job.ts";
import { labelsIn } from "./model-use.ts";
import { LOCALE, say } from "./say.ts";
import { CLEAR_LINE, mark, printer, type Stream, styled } from "./terminal.ts";
import { describeDuration, describeNote, describeTime, listed, sentenceOf } from "./wording.ts";

const [NO_WRAP, WRAP] = ["\u001b[?7l", "\u001b[?7h"];

export function printWarnings(stream: Stream, notes: Note[]): void {
  const warnings = notes.filter(({ level }) => level === "warning");
  for (const note of warnings) printer(stream)(styled("yellow", say("terminal.warning")), describeNote(note, LOCALE));
}

/** Warnings, then a line for each case as it ends. On a terminal, the latest step shows beneath them. */
export function progressReporter(stream: Stream, { quiet = false, verbose = false } = {}): Reporter {
  const print = printer(stream);
  const showStatus = printer({
    write: (line: string) => stream.write(`${NO_WRAP}${line.replace(/\s+/g, " ")}${WRAP}`),
  });
  let [runId, ended, total, earlyNotes] = ["", 0, 0, 0];

  return (event) => {
    if (event.type === "run-started") {
      total = event.caseCount;
      [runId, earlyNotes] = [event.runId, event.notes.length];
      printWarnings(stream, event.notes);
    }
    if (event.type === "run-ended") printWarnings(stream, event.result.notes.slice(earlyNotes));
    if (quiet) return;
    if (stream.isTTY) stream.write(CLEAR_LINE);
    if (event.type === "job-ended") ended += event.cases.length;
    if (event.type === "run-stopping") print(styled("yellow", say("terminal.stopping")));
    if (event.type === "step-ended" && verbose)
      print("  ", mark(event.step.status), ` ${event.step.text} `, styled("dim", `(${event.id})`));
    else if (event.type === "step-ended" && stream.isTTY)
      showStatus(`[${ended}/${total}] ${sentenceOf(event.step, LOCALE)}`);
    if (event.type === "attempt-lost") print(styled("yellow", say("terminal.interrupted", event.jobId)));
    if (event.type === "attempt-paused" && event.result.waiting) {
      const { source, waiting } = event.result;
      const facts = styled("dim", say("terminal.placeAndRun", describeSource(source), runId));
      const state = waiting.until
        ? say("terminal.pausedUntil", describeTime(waiting.until))
        : say("terminal.needsAnswer");
      print(styled("yellow", "…"), ` ${titleOf(event.result)} ${state} `, facts);
    }
    if (event.type === "case-ended") {
      const { status, source, durationMs, attempt } = event.result;
      const facts = listed(
        describeSource(source),
        describeDuration(durationMs, LOCALE),
        attempt > 1 && say("terminal.nthAttempt", attempt),
        ...labelsIn(event.result, LOCALE),
      );
      print(mark(status), ` ${titleOf(event.result)} `, styled("dim", `(${facts})`));
    }
  };
}
