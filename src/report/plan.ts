import type { RunPlan, StepPlan } from "../core/run/result.ts";
import { describeSource } from "../core/test/case.ts";
import { flatMap } from "../util/lists.ts";
import { causeIn } from "./reasons.ts";
import { LOCALE, say, worded } from "./say.ts";
import { indent, printer, type Stream, styled } from "./terminal.ts";
import { describeNote, listed, sentenceOf, titleOf } from "./wording.ts";

const VIA_WIDTH = 10;
const LINES_AT_ONCE = 1000;

/** A Chinese character takes two columns. */
const padded = (via: string) => via.padEnd(VIA_WIDTH - (LOCALE === "zh" ? via.length : 0));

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
    const { via, clauses = [], definition, steps = [], wait, person } = step;
    print(
      styled(via === "none" ? "yellow" : "cyan", indent(padded(say(`via.${step.taught ? "taught" : via}`)), depth)),
      sentenceOf(step, LOCALE),
    );
    const explain = (meaning?: string) => meaning && print(styled("dim", indent(`→ ${meaning}`, depth + VIA_WIDTH)));
    explain(person && say("terminal.inBrowserOf", person));
    explain(wait && say("terminal.wait", wait));
    for (const { ops } of clauses) for (const { op } of ops) explain(worded({ op }));
    explain(
      step.opsIfLabelled &&
        say(
          "terminal.ifLabelled",
          step.opsIfLabelled.map((op) => ({ op })),
        ),
    );
    explain(definition ?? causeIn(step, LOCALE));
    for (const inner of steps) printStep(inner, depth + VIA_WIDTH);
  };

  const casesById = new Map(cases.map((test) => [test.id, test]));
  for (const [index, { scope, engine, venue, timeoutMs, after, caseIds }] of jobs.entries()) {
    const facts = listed(
      scope && say("terminal.scope", scope),
      say("terminal.engine", engine),
      venue && say("terminal.venue", venue.app, venue.device),
      timeoutMs ? say("terminal.timeout", timeoutMs / 1000) : say("terminal.noTimeout"),
      after.length > 0 && say("terminal.after", after.join(", ")),
    );
    print(say("terminal.job", index + 1), styled("dim", `  (${facts})`));
    for (const test of caseIds.flatMap((id) => casesById.get(id) ?? [])) {
      const place = `  (${describeSource(test.source)}${test.skip ? say("terminal.markedSkipped") : ""})`;
      print(styled("bold", `  ${titleOf(test)}`), styled("dim", place));
      if (!test.skip) for (const step of test.steps) printStep(step, 4);
    }
    print();
  }

  for (const note of notes)
    print(note.level === "warning" ? styled("yellow", say("terminal.warning")) : "", describeNote(note, LOCALE));
  const steps = flatMap(cases, (test) => (test.skip ? [] : test.steps));
  const understood = say("terminal.understood", steps.filter(isUnderstood).length, steps.length);
  print(say("terminal.planTotals", cases.length, jobs.length, understood));
  flush();
}
