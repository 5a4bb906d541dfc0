import type { Message } from "../../core/message.ts";
import type { StepResult } from "../../core/run/result.ts";
import { allStepsOf } from "../../core/run/verdict.ts";
import { describeSource } from "../../core/test/case.ts";
import { titleOf } from "../../core/test/case-name.ts";
import { render } from "../../locales/messages.ts";
import { type Mark, marksOf } from "../marks.ts";
import { type AnyCase, attemptsOf, fileOrSheetOf } from "../result-parts.ts";
import type { Address } from "./address.ts";
import { statusOf } from "./format.ts";
import type { Status } from "./words.ts";

/** A case with all that filters ask of it, worked out once. */
export interface ListedCase {
  test: AnyCase;
  status: Status;
  marks: Mark[];
  place: string;
  text: string;
}

/** What needs attention comes first. */
export const ORDER: Status[] = [
  "asking",
  "running",
  "failed",
  "error",
  "unverifiable",
  "paused",
  "passed",
  "pending",
  "skipped",
];

const fold = (text: string) => text.normalize("NFKC").toLowerCase();

const inBoth = (said: Message) => [render(said, "en"), render(said, "zh")];
const causeOf = ({ why, message }: Pick<AnyCase, "why" | "message">) => (why ? inBoth(why) : message);

function textOfStep(step: StepResult): unknown[] {
  const {
    text,
    source,
    table,
    docString,
    expected,
    seen,
    problems,
    nearby,
    nearMisses,
    clauses = [],
    steps = [],
  } = step;
  const evidence = clauses.map(({ ops }) =>
    ops.map((op) => [op.expected, op.seen, op.bound && inBoth(op.bound.thing)]),
  );
  const ofMiss = [causeOf(step), nearby?.map(inBoth) ?? nearMisses, problems];
  return [text, describeSource(source), table, docString, expected, seen, ofMiss, evidence, steps.map(textOfStep)];
}

/** What the case's page shows, in either language. */
function textOf(test: AnyCase): string {
  const attempts = attemptsOf(test).map((attempt) => [causeOf(attempt), allStepsOf(attempt).map(textOfStep)]);
  return fold([titleOf(test), test.group, test.tags, describeSource(test.source), attempts].join("\n"));
}

export function entriesOf(cases: AnyCase[], isLive: boolean): ListedCase[] {
  const rank = ({ status, marks }: ListedCase) => ORDER.indexOf(status) - (marks.includes("flaky") ? 0.5 : 0);
  return cases
    .map((test) => ({
      test,
      status: statusOf(test, isLive),
      marks: marksOf(test),
      place: fileOrSheetOf(test.source),
      text: textOf(test),
    }))
    .sort((one, other) => rank(one) - rank(other));
}

export function filtered(entries: ListedCase[], { verdict, mark, tag, place, q = "" }: Address): ListedCase[] {
  const terms = fold(q).split(/\s+/).filter(Boolean);
  return entries.filter(
    (entry) =>
      (!verdict || entry.status === verdict) &&
      (!mark || entry.marks.includes(mark as Mark)) &&
      (!tag || entry.test.tags.includes(tag)) &&
      (!place || entry.place === place) &&
      terms.every((term) => entry.text.includes(term)),
  );
}
