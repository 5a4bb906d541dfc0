import { expect, it } from "vitest";
import type { PlannedStep } from "../../src/core/test/job.ts";
import { parseStep } from "../../src/language/parse.ts";
import { fillVariables } from "../../src/project/variables.ts";
import { whyRecordingUnfit } from "../../src/resolve/lock/fit.ts";
import { generalise } from "../../src/resolve/lock/generalise.ts";
import { project } from "../support/cli.ts";

/** Each first step is read otherwise than it was by the release that gave these ids to the step after it. */
const RECORDED = {
  "291ba0e082ae": 'When I click "Delete" in the row where Owner is "Bob"',
  "8cab71c6158b": "When I double-click Settings > Users",
  fc8f3671a68b: "When I sort by Price in descending order",
  "9ea55065b580": 'When I click "Revoke" in the row where Token is "tk-4417"',
  "2907e5fd6ce9": 'Then the Status of the token named "ci" is "Active"',
};
const NEXT = "I get rid of that one";

it("replays a lock file whatever the phrases now make of its steps", async () => {
  const scenarios = Object.entries(RECORDED).map(([id, first]) => `Scenario: ${id}\n${first}\nWhen ${NEXT}`);
  const entry = (id, step) => ({ id, step, ops: [{ do: "click", target: { name: { text: id, literal: true } } }] });
  const steps = [
    ...Object.keys(RECORDED).map((id) => entry(id, NEXT)),
    // One that is refused now, and one that had no reading then.
    entry("111af61c2b99", "I double-click Settings > Users"),
    entry("a90939eee391", "I sort by Price in descending order"),
  ];
  const { stdout } = await project({
    "a.feature": `Feature: Recorded\n${scenarios.join("\n")}`,
    "a.feature.lock": { formatVersion: 1, steps },
  }).sayso(["plan", "a.feature"]);
  for (const { id } of steps) expect(stdout).toContain(`click "${id}"`);
});

it.each([
  ["I double-click Settings > Users", { do: "click", target: {}, how: "double" }, true],
  ["the chart is redrawn within 10 seconds", { check: "shown", target: {}, timeoutMs: 10_000 }, true],
  ["the chart is redrawn within 10 seconds", { do: "click", target: {} }, false],
  ["I double-click Settings > Users and should see 5 of them", { do: "click", target: {} }, false],
] as const)("whether the entry of Then %s may be %j: %s", (text, op, fits) => {
  const step = { text, intent: "outcome", via: "none" } as PlannedStep;
  expect(whyRecordingUnfit([op], step, { text }) === undefined).toBe(fits);
});

it("fills in the variables of a row's conditions, and puts them back for a lock file", () => {
  const text = 'I click "Delete" in the row where "{{column}}" is "{{owner}}"';
  const variables = { column: "Owner", owner: "Bob" };
  const ops = parseStep({ text })?.clauses.flatMap((clause) => clause.ops) ?? [];
  const { filled } = fillVariables(ops, variables);
  expect(filled).toMatchObject([
    { target: { within: { where: [{ column: { text: "Owner" }, value: { text: "Bob" } }] } } },
  ]);
  expect(generalise(filled, { text }, [], variables)).toEqual(ops);
});
