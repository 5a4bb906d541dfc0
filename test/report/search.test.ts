import { expect, test } from "vitest";
import { entriesOf, filtered } from "../../src/report/ui/filter.ts";

const source = { file: "a.feature", line: 1 };
const stepsSaying = (text) => [{ text, source, status: "passed" }];

test.each(["seed", "buy", "purge"])("the report's search finds a case by %s, in its set-up, steps or clean-up", (q) => {
  const plain = { title: "", tags: [], source, status: "passed", steps: [] };
  const wanted = {
    ...plain,
    setUp: stepsSaying("I seed"),
    steps: stepsSaying("I buy"),
    cleanUp: stepsSaying("I purge"),
  };
  expect(filtered(entriesOf([plain, wanted], false), { q }).map((entry) => entry.test)).toEqual([wanted]);
});
