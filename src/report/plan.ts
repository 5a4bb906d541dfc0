import type { RunPlan, StepPlan } from "../core/run/result.ts";
import { describeSource } from "../core/test/case.ts";
import { flatMap } from "../util/lists.ts";
import { counted } from "../util/text.ts";
import { indent, printer, type Stream, styled } from "./terminal.ts";
import { describeNote, listed, sentenceOf, titleOf } from "./wording.ts";

const VIA_WIDTH = 10;
const LINES_AT_ONCE = 1000;

const isUnderstood = (step: StepPlan): boolean => step.via !== "none" && (step.steps ?? []).every(isUnderstood);

export function printPlan(stream: Stream, { jobs, cases, notes }: RunPlan): void {
  // A large suite has a hundred thousand lines, which are too many to write one by one, or to keep.
  const lines: unknown[] = [];
  const flush = () => stream.write(lines.splice(0).join(""));
  const print = printer({
    isTTY: stream.isTTY,
    hasColors: stream.hasColors?.bind(stream),
    write: (line) => lines.push(line) < LINES_AT_ONCE || flush(),
  });
  const printStep = (step: StepPlan, depth: number) => {
    const { via, clauses = [], definition, message, steps = [], wait, person } = step;
    print(
      styled(via === "none" ? "yellow" : "cyan", indent((step.taught ? "taught" : via).padEnd(VIA_WIDTH), depth)),
      sentenceOf(step),
    );
    const explain = (meaning?: string) => meaning && print(styled("dim", indent(`→ ${meaning}`, depth + VIA_WIDTH)));
    explain(person && `in the browser of ${person}`);
    explain(wait && `wait: ${wait}`);
    for (const { ops } of clauses) for (const { meaning } of ops) explain(meaning);
    explain(step.ifLabelled && `the page will settle it, if it has these very labels: ${step.ifLabelled.join("; ")}`);
    explain(definition ?? message);
    for (const inner of steps) printStep(inner, depth + VIA_WIDTH);
  };

  const casesById = new Map(cases.map((test) => [test.id, test]));
  for (const [index, { scope, engine, venue, timeoutMs, after, caseIds }] of jobs.entries()) {
    const facts = listed(
      scope && `scope ${scope}`,
      `engine ${engine}`,
      venue && `${venue.app} on ${venue.device}`,
      timeoutMs ? `timeout ${timeoutMs / 1000} s` : "no timeout",
      after.length > 0 && `after ${after.join(", ")}`,
    );
    print(`Job ${index + 1}`, styled("dim", `  (${facts})`));
    for (const test of caseIds.flatMap((id) => casesById.get(id) ?? [])) {
      const place = `  (${describeSource(test.source)}${test.skip ? ", marked as skipped" : ""})`;
      print(styled("bold", `  ${titleOf(test)}`), styled("dim", place));
      if (!test.skip) for (const step of test.steps) printStep(step, 4);
    }
    print();
  }

  for (const note of notes) print(note.level === "warning" ? styled("yellow", "warning ") : "", describeNote(note));
  const steps = flatMap(cases, (test) => (test.skip ? [] : test.steps));
  const understood = `${steps.filter(isUnderstood).length} of ${counted(steps.length, "step")} understood`;
  print(`${counted(cases.length, "case")} in ${counted(jobs.length, "job")}; ${understood}.`);
  flush();
}
