import type { Receipt } from "../core/run/outcome.ts";
import type { CaseResult, OpResult, StepResult } from "../core/run/result.ts";
import type { Pause } from "../core/run/waiting.ts";
import { describeSource } from "../core/test/case.ts";
import { titleOf } from "../core/test/case-name.ts";
import { causeOf } from "../locales/messages.ts";
import { describeMark, marksOf } from "./marks.ts";
import { describeUsage } from "./model-use.ts";
import { describeBound, expectationOf, questionIn, receiptIn, seenIn } from "./reasons.ts";
import { rewordings } from "./rewordings.ts";
import { LOCALE, say, worded } from "./say.ts";
import { indent, mark, printer, type Stream, styled } from "./terminal.ts";
import { decidingStep, describeDuration, describeTime, explainStep, listed, sentenceOf } from "./wording.ts";

function describeReceipt(receipt: Receipt): string {
  const { target, events, readBack } = receiptIn(receipt, LOCALE);
  const received = events.length > 0 && say("terminal.received", events.join(" "));
  return say(
    "terminal.receipt",
    listed(
      say(`dispatch.${receipt.dispatch}`),
      target,
      received,
      readBack !== undefined && say("terminal.readBack", JSON.stringify(readBack)),
    ),
  );
}

/** A miss's own evidence is given once, with its step. */
function evidenceOf(result: OpResult): string[] {
  const { status, bound, receipts = [] } = result;
  const seen = seenIn(result, LOCALE);
  const expected = expectationOf(result, LOCALE);
  return [
    ...(bound ? describeBound(bound, LOCALE) : []),
    ...receipts.map(describeReceipt),
    ...(status === "passed" && expected !== undefined ? [say("terminal.expected", expected)] : []),
    ...(status === "passed" && seen !== undefined ? [say("terminal.seen", seen)] : []),
  ];
}

const describePause = ({ step, since, until, question, resumedAt }: Pause) =>
  say(
    "terminal.pausedAt",
    step,
    listed(
      say("terminal.since", describeTime(since)),
      until && say("terminal.until", describeTime(until)),
      question && say("terminal.toAsk", questionIn(question, LOCALE)),
      resumedAt && say("terminal.resumed", describeTime(resumedAt)),
    ),
  );

/** All the evidence of one case, as the report's page shows it. With `only`, that of one step, counted from 1. */
export function printEvidence(stream: Stream, result: CaseResult, only?: number): void {
  const print = printer(stream);
  const printStep = (step: StepResult, number: number, depth: number) => {
    const { status, via, definition, source, durationMs, usage, wait, clauses = [], steps, screenshot } = step;
    const ran = status !== "skipped";
    const facts = listed(
      describeSource(source),
      say("terminal.via", say(`via.${via}`)),
      definition,
      ran ? describeDuration(durationMs, LOCALE) : say("terminal.notRun"),
      usage && describeUsage(usage, LOCALE),
    );
    print(" ".repeat(depth), mark(status), ` ${number}. ${sentenceOf(step, LOCALE)}  `, styled("dim", `(${facts})`));
    const tell = (line: string, deeper = 0) => print(indent(line, depth + 5 + deeper));
    for (const row of step.table ?? []) tell(`| ${row.join(" | ")} |`);
    if (step.docString) tell(step.docString);
    if (wait) tell(`→ ${say("terminal.wait", wait)}`);
    for (const op of clauses.flatMap(({ ops }) => ops)) {
      tell(`→ ${worded({ op: op.op })}`);
      for (const line of evidenceOf(op)) tell(line, 2);
    }
    for (const [index, inner] of steps?.entries() ?? []) printStep(inner, index + 1, depth + 5);
    if (steps || !ran) return;
    if (status !== "passed" || step.judged)
      for (const line of explainStep({ ...step, problems: [] }, LOCALE)) tell(line);
    for (const wording of rewordings(step)) tell(say("terminal.rewording", wording));
    for (const problem of step.problems ?? []) tell(say("terminal.onPage", problem));
    if (screenshot) tell(say("terminal.screenshot", screenshot));
  };

  const { status, source, durationMs, earlierAttempts = [] } = result;
  const facts = listed(
    describeSource(source),
    describeDuration(durationMs, LOCALE),
    ...marksOf(result).map((each) => describeMark(each, LOCALE)),
    ...result.tags,
  );
  print(mark(status, say(`state.${status}`)), " ", styled("bold", titleOf(result)), styled("dim", `  (${facts})`));
  for (const attempt of [...earlierAttempts, result]) {
    if (earlierAttempts.length > 0)
      print(`  ${say("terminal.attempt", attempt.attempt)}`, mark(attempt.status, say(`state.${attempt.status}`)));
    if (attempt.message && !decidingStep(attempt)) print(indent(worded(causeOf(attempt)), 2));
    for (const pause of attempt.pauses ?? []) print(indent(describePause(pause), 2));
    for (const step of only ? [] : (attempt.setUp ?? [])) printStep(step, 0, 2);
    for (const [index, step] of attempt.steps.entries()) if (!only || only === index + 1) printStep(step, index + 1, 2);
    for (const step of only ? [] : (attempt.cleanUp ?? [])) printStep(step, attempt.steps.length + 1, 2);
  }
  print();
}
