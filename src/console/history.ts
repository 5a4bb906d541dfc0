// Which results of different runs are of one case. Lines and rows move, and so do the rows of an outline among themselves.

import { MASK } from "../core/masker.ts";
import { innermost } from "../core/run/innermost.ts";
import type { CaseResult, RunResult, StepResult } from "../core/run/result.ts";
import { usageOfRun } from "../core/run/verdict.ts";
import { titleOf } from "../core/test/case-name.ts";
import { isFlaky } from "../report/marks.ts";
import { fileOrSheetOf } from "../report/result-parts.ts";
import { sha256 } from "../util/digest.ts";
import { groupBy } from "../util/lists.ts";
import type { CaseHistory, PastResult } from "./views.ts";

/** A case in one run. */
export interface Appearance {
  /** Its place with its id or else its title, which others may share. */
  family: string;
  title: string;
  ordinal: number | undefined;
  place: string;
  /** A digest of its steps and a workbook row's data, and one that takes in its flows too. */
  text: string;
  fullText: string;
  /** A part of its text is masked, so that another case may read the same. */
  isMasked: boolean;
  past: PastResult;
}

const textOf = (steps: StepResult[]) =>
  JSON.stringify(steps.map(({ text, table, docString }) => [text, table, docString]));
const digestOf = (text: string) => sha256(text, "base64").slice(0, 16);

export function appearancesIn({ runId, startedAt, cases }: RunResult): Appearance[] {
  const appearanceOf = (test: CaseResult, ordinal: number | undefined): Appearance => {
    const { id, caseId, title, status, durationMs, source, steps, fingerprint = "" } = test;
    const [place, text] = [fileOrSheetOf(source), textOf(steps)];
    return {
      family: `${place}\n${caseId ?? title}`,
      title: titleOf({ ...test, ordinal }),
      ordinal,
      place,
      text: digestOf(text + fingerprint),
      fullText: digestOf(textOf(innermost(steps)) + fingerprint),
      isMasked: text.includes(MASK),
      past: { runId, id, startedAt, status, durationMs, flaky: isFlaky(test), usage: usageOfRun([test]) },
    };
  };
  // An older Sayso did not number namesakes, and masking can make some.
  return [...groupBy(cases, (test) => `${test.source.file}\n${titleOf(test)}`).values()]
    .flatMap((namesakes) => namesakes.map((test, index) => appearanceOf(test, namesakes[1] ? index + 1 : test.ordinal)))
    .filter(({ past }) => past.status !== "skipped");
}

/** Keys by which two results are taken for one case, the most reliable first. Cases of one name are told apart by their text. */
const IDENTITY_KEYS: ((one: Appearance) => string | false)[] = [
  ({ title, text }) => `${title}\n${text}`,
  ({ text, isMasked }) => !isMasked && text,
  ({ title, ordinal }) => !ordinal && title,
];

interface Trail {
  last: Appearance;
  results: PastResult[];
}

function extend(trail: Trail, next: Appearance): void {
  const { fullText, past } = trail.last;
  const hasFlipped = fullText === next.fullText && (past.status === "passed") !== (next.past.status === "passed");
  trail.results.push(hasFlipped ? { ...next.past, flaky: true } : next.past);
  trail.last = next;
}

/** Adds one run's members of a family to their trails, and begins a trail for each that is new. */
function follow(trails: Trail[], members: Appearance[]): void {
  const [unplaced, free] = [new Set(members), new Set(trails)];
  for (const keyOf of IDENTITY_KEYS) {
    if (unplaced.size === 0) return;
    const alike = groupBy([...free], ({ last }) => keyOf(last));
    for (const member of unplaced) {
      const trail = keyOf(member) && alike.get(keyOf(member))?.shift();
      if (!trail) continue;
      extend(trail, member);
      unplaced.delete(member);
      free.delete(trail);
    }
  }
  for (const last of unplaced) trails.push({ last, results: [last.past] });
}

export function historiesOf(runsOldestFirst: Appearance[][]): CaseHistory[] {
  const families = new Map<string, Trail[]>();
  for (const run of runsOldestFirst) {
    for (const [family, members] of groupBy(run, (member) => member.family)) {
      const trails = families.get(family) ?? [];
      follow(trails, members);
      families.set(family, trails);
    }
  }
  return [...families.values()].flat().map(({ last: { title, place }, results }) => ({ title, place, results }));
}
