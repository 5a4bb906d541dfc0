import { innermost } from "../../core/run/innermost.ts";
import { describeSource } from "../../core/test/case.ts";
import { render } from "../../locales/messages.ts";
import { type Mark, marksOf } from "../marks.ts";
import { type AnyCase, placeOf } from "../parts.ts";
import type { Address } from "./address.ts";
import { statusOf } from "./format.ts";
import type { Status } from "./words.ts";

/** A case with all that filters ask of it, worked out once. */
export interface Entry {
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

function textOf({ caseId, title, group, tags, source, why, message, steps }: AnyCase): string {
  const cause = why ? [render(why, "en"), render(why, "zh")] : message;
  const ofSteps = [...new Set([...steps, ...innermost(steps)])].flatMap((step) => [
    step.text,
    step.seen,
    step.problems,
  ]);
  return fold([caseId, title, group, tags, describeSource(source), cause, ...ofSteps].join("\n"));
}

export function entriesOf(cases: AnyCase[], isLive: boolean): Entry[] {
  const rank = ({ status, marks }: Entry) => ORDER.indexOf(status) - (marks.includes("flaky") ? 0.5 : 0);
  return cases
    .map((test) => ({
      test,
      status: statusOf(test, isLive),
      marks: marksOf(test),
      place: placeOf(test.source),
      text: textOf(test),
    }))
    .sort((one, other) => rank(one) - rank(other));
}

export function filtered(entries: Entry[], { verdict, mark, tag, place, q = "" }: Address): Entry[] {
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
