import { sumUsage } from "../core/run/usage.ts";
import { groupBy } from "../util/lists.ts";
import { historiesOf } from "./history.ts";
import type { RunExtract } from "./run-extract.ts";
import type { CaseHistory, ModelStep, Trends } from "./views.ts";

const MODEL_STEPS_SHOWN = 100;

/** The uses of one sentence as the latest of them, with the counts of all. */
function sumUses(uses: [ModelStep, ...ModelStep[]]): ModelStep {
  const count = (way: keyof ModelStep) => uses.filter((use) => use[way]).length;
  return {
    ...(uses.at(-1) ?? uses[0]),
    asked: count("asked"),
    replayed: count("replayed"),
    notUnderstood: count("notUnderstood"),
    notReached: count("notReached"),
    usage: sumUsage(uses.map(({ usage }) => usage)),
  };
}

export function trendsOf(newestFirst: RunExtract[]): Trends {
  const extracts = newestFirst.toReversed();
  const cases = historiesOf(extracts.map((extract) => extract.cases));
  const flaky = groupBy(
    cases.flatMap(({ results }) => results.filter((past) => past.flaky)),
    ({ runId }) => runId,
  );
  const uses = extracts.flatMap((extract) => extract.modelSteps);
  const modelSteps = [...groupBy(uses, ({ sentence }) => sentence).values()].map(sumUses);
  const trouble = ({ results }: CaseHistory) =>
    results.filter(({ status, flaky }) => status !== "passed" || flaky).length / results.length;
  const need = ({ asked, notUnderstood }: ModelStep) => asked + notUnderstood;
  return {
    runs: extracts.map(({ row }) => ({ ...row, flaky: flaky.get(row.runId)?.length ?? 0 })),
    cases: cases.sort((one, other) => trouble(other) - trouble(one)),
    modelSteps: modelSteps
      .sort((one, other) => need(other) - need(one) || other.replayed - one.replayed)
      .slice(0, MODEL_STEPS_SHOWN),
  };
}
