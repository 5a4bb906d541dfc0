import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { caseNamed, project, verdicts } from "../support/cli.ts";
import { driverOf, filesWith, inStore, kill, PASSWORD, serveApp, statusOf, until } from "./support.ts";

const server = await serveApp();
const onUnix = test.skipIf(process.platform === "win32");

const LATE = "late-pw-55c1";
const FEATURE = `Feature: F
  Scenario: Finished, and tells ${LATE}
    Given I open "/mark?finished"
    Then I should see "Marked"
  Scenario: Paused
    When I enter "{{password}}" in "Password"
    And I enter "${LATE}" in "Hidden word"
    And I enter "bo" in "Name" and click "Enter"
    And I wait 5 seconds
    Then I am known
    And my own step holds
  Scenario: In flight
    Given I open "/gate?flight"
    Then I should see "Through"
`;
const stepFile = (body) => `import { step } from "sayso"; import { fine } from "../lib.mjs";
  export const own = step("my own step holds", () => { ${body} });`;

onUnix("a submitted run outlives its driver, with the tests as they were and no secret at rest", async () => {
  const app = project({
    "a.feature": FEATURE,
    "flows/f.feature": 'Feature: F\nScenario: I am known\nThen I should see "who=bo Lbo Sbo"',
    "steps/own.mjs": stepFile("fine();"),
    "lib.mjs": "export const fine = () => {};",
    "sayso.config.json": { baseUrl: server.url, pauseAfter: 1 },
  });
  const submitted = await app.sayso(["submit", "a.feature", "--var", `password=${PASSWORD}`]);
  expect(submitted).toMatchObject({ code: 0, stdout: expect.stringMatching(/^\d{8}-\d{6}-\w{4}\n$/), stderr: "" });
  const runId = submitted.stdout.trim();
  for (const name of ["a.feature", "flows"]) rmSync(join(app.dir, name), { recursive: true });
  writeFileSync(join(app.dir, "steps/own.mjs"), stepFile('throw new Error("edited");'));
  writeFileSync(join(app.dir, "sayso.config.json"), "{ spoilt");

  await server.reached("/gate?flight");
  const { pid } = driverOf(app, runId);
  if (process.platform === "linux") expect(readFileSync(`/proc/${pid}/cmdline`, "utf8")).not.toContain(PASSWORD);
  await kill(pid);
  const stalled = await app.sayso(["status", runId, "--json"]);
  expect(stalled).toMatchObject({ code: 0, json: { status: "stalled", totals: { passed: 1 } } });
  expect(stalled.json.nextDue).toBe(caseNamed(stalled.json, "Paused").waiting.until);
  expect(stalled.stdout).not.toContain(LATE);
  expect([PASSWORD, "who=bo"].flatMap((text) => filesWith(app, text))).toEqual([]);
  for (const name of [".sayso", ...app.files(".sayso")]) expect(statSync(join(app.dir, name)).mode & 0o077).toBe(0);

  const { code, json, stderr } = await app.sayso(["status", runId, "--wait", "--json"]);
  expect(verdicts(json)).toEqual({ "Finished, and tells ***": "passed", Paused: "passed", "In flight": "passed" });
  expect(code).toBe(0);
  expect(json.cases.map(({ attempt, afterInterruption }) => [attempt, afterInterruption])).toEqual([
    [1, undefined],
    [1, undefined],
    [2, true],
  ]);
  expect(stderr).toContain("passed at attempt 2, after an interruption");
  expect(server.count("/mark?finished")).toBe(1);
  expect(JSON.parse(app.read(`reports/${runId}/manifest.json`))).toEqual(json);
  expect([PASSWORD, LATE].flatMap((text) => filesWith(app, text))).toEqual([]);
  expect(
    [".sayso/keys", "."].map((folder) => existsSync(join(app.dir, folder, folder === "." ? `.steps-${runId}` : runId))),
  ).toEqual([false, false]);
  expect(inStore(app, (store) => store.status(runId).cases[2])).toMatchObject({ status: "passed", attempt: 2 });
});

onUnix("Ctrl-C keeps a run that has a paused case, and cancel ends it", async () => {
  const app = project({
    "a.feature": 'Feature: F\nScenario: Waits\nGiven I open "/"\nWhen I wait 2 hours\nThen I should see "Name"',
  });
  const { child, done } = app.start(["run", ".", "--base-url", server.url]);
  await until(
    () => existsSync(join(app.dir, ".sayso/keys")) && inStore(app, (store) => store.list()[0]?.status) === "paused",
  );
  const [{ runId }] = inStore(app, (store) => store.list());
  child.kill("SIGINT");
  expect(await done).toMatchObject({ code: 130, stdout: expect.stringContaining(`sayso resume ${runId}`) });
  expect(statusOf(app, runId).status).toBe("stalled");

  expect((await app.sayso(["cancel", runId])).code).toBe(0);
  const [status, list] = await Promise.all([app.sayso(["status", runId, "--json"]), app.sayso(["list-runs"])]);
  expect(status).toMatchObject({ code: 1, json: { stopped: { reason: "cancelled" }, totals: { skipped: 1 } } });
  expect(status.json.cases[0].steps.map((step) => step.status)).toEqual(["passed", "skipped", "skipped"]);
  expect(list.stdout).toMatch(new RegExp(`^${runId} +cancelled .*a.feature\n$`));
});

test.each(["inside", "outside"])(
  "in the background, a custom step can call a flow from %s the project",
  async (where) => {
    const flows = {
      "flows/f.feature": `Feature: F\nScenario: zorble it\nGiven I open "/mark?${where}"\nThen I should see "Marked"`,
    };
    const app = project({
      "a.feature": "Feature: F\nScenario: S\nGiven my own step calls the flow",
      "steps/own.mjs": `import { step } from "sayso";
      export const own = step("my own step calls the flow", ({ sayso }) => sayso.step("zorble it"));`,
      ...(where === "inside" && flows),
    });
    const flowsDir = where === "inside" ? "flows" : join(project(flows).dir, "flows");
    const { runId } = (await app.sayso(["submit", ".", "--json", "--base-url", server.url, "--flows-dir", flowsDir]))
      .json;
    const { json } = await app.sayso(["status", runId, "--wait", "--json"]);
    expect([json.status, server.count(`/mark?${where}`)]).toEqual(["passed", 1]);
  },
);

test("cancel stops a run that is at work", async () => {
  const app = project({
    "a.feature": 'Feature: F\nScenario: Hangs\nGiven I open "/gate?cancel"\nScenario: Later\nGiven I open "/"',
  });
  const { runId } = (await app.sayso(["submit", ".", "--json", "--base-url", server.url])).json;
  await server.reached("/gate?cancel");
  const { json } = await app.sayso(["cancel", runId, "--json"]);
  expect(json).toMatchObject({ stopped: { reason: "cancelled" }, totals: { skipped: 2 } });
});

test("what cannot start, or is not there, exits with 2 and stores nothing", async () => {
  const app = project({ "a.feature": 'Feature: F\n@engine:none\nScenario: S\nGiven I open "/"' });
  const results = await Promise.all(
    [
      ["submit", "."],
      ["status", "nope"],
    ].map((args) => app.sayso(args)),
  );
  expect(results).toMatchObject([
    { code: 2, stdout: "" },
    { code: 2, stderr: expect.stringContaining('There is no run "nope"') },
  ]);
  expect(app.files()).toEqual(["a.feature"]);
});
