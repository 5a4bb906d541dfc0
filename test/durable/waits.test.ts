import { expect, test } from "vitest";
import { caseNamed, project, verdicts } from "../support/cli.ts";
import { inStore, serveApp } from "./support.ts";

const server = await serveApp();

const FEATURE = `Feature: Waits
  @scope:s @timeout:30
  Scenario: Before the pause
    Given I open "/"
    When I enter "ana" in "Name" and click "Enter"
    And I remember the text of "#t" as "ticket"
  @scope:s
  Scenario: Pauses in a flow
    When I save and wait
    Then I should see "who=ana Lana Sana"
    And I should not see "{{ticket}}"
  Scenario: Goes on meanwhile
    Given I open "/mark?meanwhile"
    When I wait {{short}}
    Then I should see "Marked"
  Scenario: Sent elsewhere
    Given I open "/once"
    Then After 1.1 seconds, I should not see "Overdue"
  Scenario: Cleared by any reload
    When I enter "banner" in "Name" and click "Send"
    And I wait 1.1 seconds
    Then I should not see "Sent banner"
  Scenario: Cleared by time
    Given I open "/settling"
    When I wait 1.1 seconds
    Then I should not see "Pending"
  Scenario: No time
    When I wait until T+1
    Then I should see "Marked"
`;

const app = project({
  "a.feature": FEATURE,
  "flows/f.feature": 'Feature: F\nScenario: I save and wait\nWhen I click "Save", wait 4 seconds and reload the page',
  "steps/hooks.mjs": `import { after, before } from "sayso";
    export default [before, after].map((hook) => hook(({ baseUrl, test }) => fetch(baseUrl + "/mark?" + hook.name + test.title[0])));`,
  "sayso.config.json": { baseUrl: server.url, pauseAfter: 1, variables: { short: "half a second" } },
});
const run = await app.sayso(["run", "a.feature", "--json"]);

test("a paused case keeps its cookies, both storages, its URL and what it remembered", () => {
  expect(verdicts(run.json)).toMatchObject({ "Pauses in a flow": "passed", "Goes on meanwhile": "passed" });
  const { attempt, pauses, steps } = caseNamed(run.json, "Pauses in a flow");
  expect(attempt).toBe(1);
  expect(pauses).toHaveLength(1);
  expect(Date.parse(pauses[0].resumedAt)).toBeGreaterThanOrEqual(Date.parse(pauses[0].until));
  const ops = steps[0].steps[0].clauses.flatMap((clause) => clause.ops.map(({ op, status }) => `${op.do} ${status}`));
  expect(ops).toEqual(["click passed", "wait passed", "history passed"]);
});

test("it does nothing twice, and others take its slot", () => {
  expect(["saved", "beforeP", "afterP"].map((mark) => server.count(`/mark?${mark}`))).toEqual([1, 1, 1]);
  const events = inStore(app, (store) => store.events(run.json.runId)).map(
    ({ event }) => `${event.type} ${event.jobId}`,
  );
  expect(events[events.indexOf("attempt-paused @scope:s") + 1]).toBe("attempt-started a.feature:12");
  expect(run.stderr).toContain("Pauses in a flow is paused until");
});

test("a short wait does not pause", () => {
  expect(caseNamed(run.json, "Goes on meanwhile").pauses).toBeUndefined();
  expect(caseNamed(run.json, "Goes on meanwhile").steps[1].durationMs).toBeGreaterThanOrEqual(490);
});

test("an absence on a page that the app put in place of the saved one is no pass", () => {
  expect(caseNamed(run.json, "Sent elsewhere")).toMatchObject({
    status: "unverifiable",
    message: expect.stringContaining("After the pause"),
  });
});

test("what a reload alone clears has not been cleared by waiting", () => {
  expect(verdicts(run.json)).toMatchObject({ "Cleared by any reload": "unverifiable", "Cleared by time": "passed" });
  expect(caseNamed(run.json, "Cleared by any reload").message).toContain("raise --pause-after");
});

test("a wait with no time says what is missing", () => {
  expect(caseNamed(run.json, "No time")).toMatchObject({
    status: "unverifiable",
    message: expect.stringContaining("no time of day"),
  });
});
