import { describeSource } from "../core/test/case.ts";
import { titleOf } from "../core/test/case-name.ts";
import type { Job, Note, PlannedStep } from "../core/test/job.ts";
import { asWritten, casesOf, opsOf } from "../core/test/job.ts";
import { flatMap } from "../util/lists.ts";
import { causeIn } from "./reasons.ts";
import { LOCALE, say, worded } from "./say.ts";
import { indent, printer, type Stream, styled } from "./terminal.ts";
import { describeNote, listed } from "./wording.ts";

const VIA_WIDTH = 10;
const LINES_AT_ONCE = 1000;

const labels = new Map<string, string>();

function labelOfWay(way: PlannedStep["via"] | "taught"): string {
  const known = labels.get(way);
  if (known) return known;
  const word = say(`via.${way}`);
  // A Chinese character takes two columns.
  const label = word.padEnd(VIA_WIDTH - (LOCALE === "zh" ? word.length : 0));
  labels.set(way, label);
  return label;
}

const isUnderstood = (step: PlannedStep): boolean =>
  step.via === "flow" ? step.steps.every(isUnderstood) : step.via !== "none";

/** The lines under a step's sentence. */
function explanationOf(step: PlannedStep): (string | undefined)[] {
  const { person, wait } = step;
  const lines = [person && say("terminal.inBrowserOf", person.name), wait && say("terminal.wait", wait.time)];
  for (const op of opsOf(step)) lines.push(worded({ op }));
  if (step.via === "custom" || step.via === "flow") lines.push(step.definition);
  if (step.via !== "none") return lines;
  const ifLabelled = step.ifLabelled?.flatMap(({ ops }) => ops.map((op) => ({ op })));
  return [...lines, ifLabelled && say("terminal.ifLabelled", ifLabelled), causeIn(step, LOCALE)];
}

interface Plan {
  jobs: Job[];
  notes: Note[];
  redact<Data>(data: Data): Data;
}

/** It redacts one job at a time, so that a large suite is never in memory twice. */
export function printPlan(stream: Stream, { jobs, notes, redact }: Plan): void {
  // A large suite has a hundred thousand lines, which are too many to write one by one, or to keep.
  const lines: unknown[] = [];
  const flush = () => stream.write(lines.splice(0).join(""));
  const print = printer({
    isTTY: stream.isTTY,
    hasColors: stream.hasColors?.bind(stream),
    write: (line) => lines.push(line) < LINES_AT_ONCE || flush(),
  });
  const printStep = (step: PlannedStep, depth: number) => {
    const { via, keyword } = step;
    const way = step.via === "lock" && step.taught ? "taught" : via;
    print(
      styled(via === "none" ? "yellow" : "cyan", indent(labelOfWay(way), depth)),
      keyword ? `${keyword} ` : "",
      asWritten(step),
    );
    const margin = depth + VIA_WIDTH;
    for (const line of explanationOf(step)) if (line) print(styled("dim", indent(`→ ${line}`, margin)));
    if (step.via === "flow") for (const inner of step.steps) printStep(inner, margin);
  };

  for (const [index, job] of jobs.entries()) {
    const { scope, engine, venue, timeoutMs, after, cases } = redact(job);
    const facts = listed(
      scope && say("terminal.scope", scope),
      say("terminal.engine", engine),
      venue && say("terminal.venue", venue.app, venue.device),
      timeoutMs ? say("terminal.timeout", timeoutMs / 1000) : say("terminal.noTimeout"),
      after.length > 0 && say("terminal.after", after.join(", ")),
    );
    print(say("terminal.job", index + 1), styled("dim", `  (${facts})`));
    for (const test of cases) {
      const place = `  (${describeSource(test.source)}${test.skip ? say("terminal.markedSkipped") : ""})`;
      print(styled("bold", `  ${titleOf(test)}`), styled("dim", place));
      if (!test.skip) for (const step of test.steps) printStep(step, 4);
    }
    print();
  }

  for (const note of redact(notes))
    print(note.level === "warning" ? styled("yellow", say("terminal.warning")) : "", describeNote(note, LOCALE));
  const cases = casesOf(jobs);
  const steps = flatMap(cases, (test) => (test.skip ? [] : test.steps));
  const understood = say("terminal.understood", steps.filter(isUnderstood).length, steps.length);
  print(say("terminal.planTotals", cases.length, jobs.length, understood));
  flush();
}
