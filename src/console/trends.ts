import { innermost } from "../core/run/innermost.ts";
import type { CaseResult, StepResult } from "../core/run/result.ts";
import { isOpen, type RunStatus, summaryOf } from "../core/run/status.ts";
import { sumUsage } from "../core/run/usage.ts";
import { usageOfRun } from "../core/run/verdict.ts";
import { describeSource } from "../core/test/case.ts";
import { isFlaky } from "../report/marks.ts";
import { attemptsOf, placeOf } from "../report/parts.ts";
import { titleOf } from "../report/wording.ts";
import { groupBy } from "../util/lists.ts";
import type { CaseHistory, ModelStep, RunRow, Trends } from "./views.ts";

/** The little of a run that lists and trends need. */
export interface Digest {
  row: RunRow;
  cases: CaseHistory[];
  modelSteps: ModelStep[];
}

const MODEL_STEPS_SHOWN = 100;
const QUOTED = /"[^"]*"|“[^”]*”|「[^」]*」/g;

function modelStepOf({ text, source, via, status, usage }: StepResult): ModelStep[] {
  const asked = via === "model" || usage !== undefined;
  if (status === "skipped" || !(asked || via === "lock" || via === "none")) return [];
  const sentence = text.replace(QUOTED, (quoted) => `${quoted[0]}…${quoted.at(-1)}`);
  const ways = {
    asked: Number(asked),
    replayed: Number(!asked && via === "lock"),
    notUnderstood: Number(via === "none"),
  };
  return [{ sentence, place: describeSource(source), ...ways, usage: sumUsage([usage]) }];
}

/** Lines and rows move between runs, so within its file a case is known by its id or its title. */
const nameInHistory = ({ source, caseId, title }: CaseResult): string =>
  "sheet" in source ? `${source.sheet}!${caseId ?? title}` : title;

/** The rows of an outline may share a title, and are then told apart by their order. */
function historiesOf(cases: CaseResult[], { runId, startedAt }: RunStatus): CaseHistory[] {
  return [...groupBy(cases, (test) => `${test.source.file}|${nameInHistory(test)}`)].flatMap(([name, namesakes]) =>
    namesakes.flatMap((test, index) => {
      const { id, status, durationMs, source } = test;
      if (status === "skipped") return [];
      const past = { runId, id, startedAt, status, durationMs, flaky: isFlaky(test), usage: usageOfRun([test]) };
      const title = titleOf(test) + (index > 0 ? ` (${index + 1})` : "");
      return [{ key: `${name}|${index}`, title, place: placeOf(source), results: [past] }];
    }),
  );
}

export function digestOf(run: RunStatus): Digest {
  const waiting = run.cases
    .flatMap((test) => (test.waiting?.until ? [{ id: test.id, title: titleOf(test), until: test.waiting.until }] : []))
    .sort((one, other) => one.until.localeCompare(other.until));
  const row = { ...summaryOf(run), usage: run.usage, flaky: run.cases.filter(isFlaky).length, waiting };
  if (isOpen(run)) return { row: { ...row, isOpen: true, questions: run.questions }, cases: [], modelSteps: [] };
  const steps = run.cases.flatMap(attemptsOf).flatMap(({ steps }) => steps);
  return {
    row: { ...row, isOpen: false, questions: [] },
    cases: historiesOf(run.cases, run),
    modelSteps: innermost(steps).flatMap(modelStepOf),
  };
}

/** Each group as its latest member, with what `merge` makes of them all. */
function merged<Item>(items: Item[], keyOf: (item: Item) => string, merge: (group: Item[]) => Partial<Item>): Item[] {
  return [...groupBy(items, keyOf).values()].map((group) => ({ ...(group.at(-1) as Item), ...merge(group) }));
}

export function trendsOf(newestFirst: Digest[]): Trends {
  const digests = newestFirst.toReversed();
  const cases = merged(
    digests.flatMap((digest) => digest.cases),
    ({ key }) => key,
    (group) => ({ results: group.flatMap(({ results }) => results) }),
  );
  const modelSteps = merged(
    digests.flatMap((digest) => digest.modelSteps),
    ({ sentence }) => sentence,
    (group) => ({
      asked: group.filter(({ asked }) => asked).length,
      replayed: group.filter(({ replayed }) => replayed).length,
      notUnderstood: group.filter(({ notUnderstood }) => notUnderstood).length,
      usage: sumUsage(group.map(({ usage }) => usage)),
    }),
  );
  const trouble = ({ results }: CaseHistory) =>
    results.filter(({ status, flaky }) => status !== "passed" || flaky).length / results.length;
  const need = ({ asked, notUnderstood }: ModelStep) => asked + notUnderstood;
  return {
    runs: digests.map(({ row }) => row),
    cases: cases.sort((one, other) => trouble(other) - trouble(one)),
    modelSteps: modelSteps
      .sort((one, other) => need(other) - need(one) || other.replayed - one.replayed)
      .slice(0, MODEL_STEPS_SHOWN),
  };
}
