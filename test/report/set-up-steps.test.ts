import { expect, test } from "vitest";
import { marksOf } from "../../src/report/marks.ts";
import { describeModelUse } from "../../src/report/model-use.ts";

const source = { file: "a.feature", line: 1 };

test.each(["setUp", "cleanUp"])("a model's judgement in a case's %s is marked, and listed after the run", (part) => {
  const judged = { text: "the shop is stocked", source, status: "passed", judged: true };
  const result = { attempt: 1, status: "passed", steps: [], [part]: [judged] };
  expect(marksOf(result)).toEqual(["judged"]);
  expect(describeModelUse({ cases: [result], usage: { modelCalls: 0 } }, "en")).toEqual([
    expect.stringContaining("the shop is stocked"),
  ]);
});
