// Finds the rows of a run that has ended, of which only masked results are left.

import { readdir } from "node:fs/promises";
import { basename, join } from "node:path";
import { MASK } from "../core/masker.ts";
import type { CaseResult, RunResult, StepPlan } from "../core/run/result.ts";
import type { Case, Step } from "../core/test/case.ts";
import { parseWithOneTimeCode } from "../language/one-time-code.ts";
import type { Settings } from "../project/settings.ts";
import { statIfThere } from "../suite/files.ts";
import { contentOfCase, findAgain, indexBy } from "../suite/workbook/find-again.ts";
import { openWorkbook, type Workbook } from "../suite/workbook/workbook.ts";
import { escapeRegExp } from "../util/text.ts";
import { fingerprintOf, isMadeWith } from "./fingerprints.ts";
import { copiesFolder, originalsFolder } from "./state-folder.ts";

/** The last save, and so the copy, may come just after the time that a run gives as its end. */
const LAST_SAVE_MS = 2000;

const testsOf = ({ cases }: Workbook) => cases.map(({ test }) => test);

function reads(masked: string, text: string): boolean {
  if (!masked.includes(MASK)) return masked === text;
  return new RegExp(`^${masked.split(MASK).map(escapeRegExp).join(".+")}$`, "s").test(text);
}

const valuesOf = (ops: object[]) => JSON.stringify(ops.flatMap((op) => ("value" in op ? [op.value] : [])));

/** Whether a step takes from its test data the values that it took when it ran. */
function takesSameData({ via, clauses = [] }: StepPlan, step: Step): boolean {
  if (via !== "language" || step.kind === "expected") return true;
  const opsWith = (data: Step["data"]) => parseWithOneTimeCode({ ...step, data })?.clauses.flatMap(({ ops }) => ops);
  const [now, alone] = [opsWith(step.data), opsWith(undefined)];
  if (now && alone && valuesOf(now) === valuesOf(alone)) return true;
  return reads(valuesOf(clauses.flatMap(({ ops }) => ops.map(({ op }) => op))), valuesOf(now ?? []));
}

/** Whether a case agrees with all that a masked result shows. */
const resembles = (result: CaseResult, { title, source, steps }: Case) =>
  steps.length === result.steps.length &&
  "sheet" in source &&
  "sheet" in result.source &&
  source.sheet === result.source.sheet &&
  reads(result.title, title) &&
  steps.every((step, index) => {
    const ran = result.steps[index];
    return (
      ran &&
      ran.kind === step.kind &&
      reads(ran.text, step.text) &&
      reads(JSON.stringify(ran.table ?? []), JSON.stringify(step.table ?? [])) &&
      takesSameData(ran, step)
    );
  });

/** Whether a row could differ from a result that it resembles: in a variable, under a mask, or in data that only a model or code read. */
const hidesSomething = ({ steps }: CaseResult, row: Case, { variables }: Workbook) =>
  contentOfCase(row, variables) !== contentOfCase(row, {}) ||
  steps.some(
    ({ text, table, clauses, via }, index) =>
      JSON.stringify([
        text,
        table,
        row.steps[index]?.data && clauses?.map(({ ops }) => ops.map(({ op }) => op)),
      ]).includes(MASK) ||
      (via !== "language" && via !== "none" && row.steps[index]?.data),
  );

/** The copy that a run kept of its workbook before its first save, if that is still there. */
async function asItRan({ startedAt, durationMs }: RunResult, { path, name }: Workbook, settings: Settings) {
  // Earlier releases kept the copies of all workbooks side by side.
  const folders = [originalsFolder(settings), copiesFolder(settings, path)];
  const listed = async (folder: string) =>
    (await readdir(folder).catch(() => [])).map((digest) => join(folder, digest, basename(path)));
  let first: { copy: string; after: number } | undefined;
  for (const copy of (await Promise.all(folders.map(listed))).flat()) {
    const after = ((await statIfThere(copy))?.mtimeMs ?? 0) - Date.parse(startedAt);
    if (after >= 0 && after < (first?.after ?? durationMs + LAST_SAVE_MS)) first = { copy, after };
  }
  return first && openWorkbook(first.copy, name, settings.workbook).catch(() => undefined);
}

export interface StoredRows {
  /** By the result's id. */
  rows: Map<string, Case>;
  /** The results that may have had other passwords or data than the rows that were found for them. */
  unconfirmed: CaseResult[];
}

/** Compares exactly wherever it can: by fingerprint, or else with the run's copy of the workbook. */
export async function findStoredRows(
  run: RunResult,
  workbook: Workbook,
  key: string | undefined,
  settings: Settings,
): Promise<StoredRows> {
  const tests = testsOf(workbook);
  const results = run.cases.filter(({ source }) => source.file === workbook.name);
  if (key && results.every(({ fingerprint }) => isMadeWith(key, fingerprint))) {
    const having = indexBy(tests, (test) => fingerprintOf(test, workbook, key));
    return { rows: findAgain(results, ({ fingerprint = "" }) => having(fingerprint)), unconfirmed: [] };
  }

  const before = await asItRan(run, workbook, settings);
  const copies = new Map(before?.cases.map(({ test }) => [test.id, test]));
  const copyOf = (result: CaseResult) => [copies.get(result.id)].find((copy) => copy && resembles(result, copy));
  const saying = indexBy(tests, (test) => contentOfCase(test, workbook.variables));
  const rows = findAgain(results, (result) => {
    const copy = copyOf(result);
    return before && copy
      ? saying(contentOfCase(copy, before.variables))
      : tests.filter((test) => resembles(result, test));
  });
  const unconfirmed = results.filter((result) => {
    const row = rows.get(result.id);
    return row && !copyOf(result) && hidesSomething(result, row, workbook);
  });
  return { rows, unconfirmed };
}
