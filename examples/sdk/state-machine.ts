import assert from "node:assert/strict";
import { launch, StateMachine, signal } from "sayso";
import { serveSite } from "./site.ts";

const site = await serveSite();

const machine = new StateMachine([
  {
    name: "form",
    match: { requireSelectors: ["#form", "#submit"], absentSelectors: ["#complete"] },
    ready: { allOf: [signal.attribute("#submit", "data-hydrated", { equals: "true" })] },
    handler: ({ scope, ready }) => scope.locator("#submit").click({ ready }),
    expect: { successStates: ["done"], progress: ["dom-changed"], noEffect: "report" },
  },
  { name: "done", match: { requireSelectors: ["#complete"] }, terminal: true },
]);

await using page = await launch(`${site}/form`);
const result = await machine.run(page, { until: "done" });
assert.ok(result.ok, result.message);
