import type { Receipt } from "../core/run/outcome.ts";
import type { CaseResult, OpResult, StepResult } from "../core/run/result.ts";
import type { Pause } from "../core/run/waiting.ts";
import { describeSource } from "../core/test/case.ts";
import { describeMark, marksOf } from "./marks.ts";
import { describeUsage } from "./model-use.ts";
import { describeBound } from "./reasons.ts";
import { rewordings } from "./rewordings.ts";
import { indent, mark, printer, type Stream, styled } from "./terminal.ts";
import { decidingStep, describeDuration, describeTime, explainStep, listed, sentenceOf, titleOf } from "./wording.ts";

function describeReceipt({ dispatch, target, events = [], readBack }: Receipt): string {
  const received = events.length > 0 && `received ${events.join(" ")}`;
  return `Receipt: ${listed(dispatch, target, received, readBack !== undefined && `read back ${JSON.stringify(readBack)}`)}`;
}

/** A miss's own evidence is given once, with its step. */
const evidenceOf = ({ status, bound, receipts = [], expected, seen }: OpResult): string[] => [
  ...(bound ? describeBound(bound, "en") : []),
  ...receipts.map(describeReceipt),
  ...(status === "passed" && expected !== undefined ? [`Expected: ${expected}`] : []),
  ...(status === "passed" && seen !== undefined ? [`Seen: ${seen}`] : []),
];

const describePause = ({ step, since, until, question, resumedAt }: Pause) =>
  `Paused at "${step}": ${listed(
    `since ${describeTime(since)}`,
    until && `until ${describeTime(until)}`,
    question && `to ask: ${question.text}`,
    resumedAt && `resumed ${describeTime(resumedAt)}`,
  )}`;

/** All the evidence of one case, as the report's page shows it. With `only`, that of one step, counted from 1. */
export function printEvidence(stream: Stream, result: CaseResult, only?: number): void {
  const print = printer(stream);
  const printStep = (step: StepResult, number: number, depth: number) => {
    const { status, via, definition, source, durationMs, usage, wait, clauses = [], steps, screenshot } = step;
    const ran = status !== "skipped";
    const facts = listed(
      describeSource(source),
      `via ${via}`,
      definition,
      ran ? describeDuration(durationMs) : "not run",
      usage && describeUsage(usage),
    );
    print(" ".repeat(depth), mark(status), ` ${number}. ${sentenceOf(step)}  `, styled("dim", `(${facts})`));
    const say = (line: string, deeper = 0) => print(indent(line, depth + 5 + deeper));
    for (const row of step.table ?? []) say(`| ${row.join(" | ")} |`);
    if (step.docString) say(step.docString);
    if (wait) say(`→ wait: ${wait}`);
    for (const op of clauses.flatMap(({ ops }) => ops)) {
      say(`→ ${op.meaning}`);
      for (const line of evidenceOf(op)) say(line, 2);
    }
    for (const [index, inner] of steps?.entries() ?? []) printStep(inner, index + 1, depth + 5);
    if (steps || !ran) return;
    if (status !== "passed" || step.judged) for (const line of explainStep({ ...step, problems: [] })) say(line);
    for (const wording of rewordings(step)) say(`If that is what you mean, write: ${wording}`);
    for (const problem of step.problems ?? []) say(`On the page: ${problem}`);
    if (screenshot) say(`Screenshot: ${screenshot}`);
  };

  const { status, source, durationMs, earlierAttempts = [] } = result;
  const facts = listed(
    describeSource(source),
    describeDuration(durationMs),
    ...marksOf(result).map(describeMark),
    ...result.tags,
  );
  print(mark(status, status), " ", styled("bold", titleOf(result)), styled("dim", `  (${facts})`));
  for (const attempt of [...earlierAttempts, result]) {
    if (earlierAttempts.length > 0) print(`  Attempt ${attempt.attempt}: `, mark(attempt.status, attempt.status));
    if (attempt.message && !decidingStep(attempt)) print(indent(attempt.message, 2));
    for (const pause of attempt.pauses ?? []) print(indent(describePause(pause), 2));
    for (const step of only ? [] : (attempt.setUp ?? [])) printStep(step, 0, 2);
    for (const [index, step] of attempt.steps.entries()) if (!only || only === index + 1) printStep(step, index + 1, 2);
    for (const step of only ? [] : (attempt.cleanUp ?? [])) printStep(step, attempt.steps.length + 1, 2);
  }
  print();
}
