import { beforeAll, expect, test } from "vitest";
import { serveApp } from "../durable/support.ts";
import { feature } from "../model/scripted-model.ts";
import { caseNamed, verdicts } from "../support/cli.ts";
import { callers, STEPS, startCloud, until } from "./cloud.ts";

const [cloud, server] = await Promise.all([startCloud(), serveApp()]);
const TEAM = ["--worker-variant", "team"];
const release = () => server.held.splice(0).map((response) => response.end());
const appWith = (text, config = {}) =>
  cloud.project({ "features/a.feature": text, "sayso.config.json": { baseUrl: server.url, hungAfter: 10, ...config } });

const workers = new Map();
async function hire(args = []) {
  const name = `w${workers.size}`;
  const files = { "steps/worker.mjs": STEPS.replaceAll("APP", server.url) };
  workers.set(name, await cloud.startWorker(name, { args: [...TEAM, ...args], files }));
  return name;
}
function dismiss(name, signal) {
  workers.get(name).child.kill(signal);
  return workers.get(name).done;
}

/** The tests hand one worker on from each to the next. */
let worker = "";
beforeAll(async () => {
  worker = await hire();
});

const threeCases = (word) =>
  feature({
    Before: `Then the worker says ${word}Before`,
    During: `Then the worker is held at ${word}`,
    After: `Then the worker says ${word}After`,
  });
const ALL_PASSED = { Before: "passed", During: "passed", After: "passed" };

/** Lets each later call through, whether the case goes on or starts again. */
async function releasing(ending) {
  const timer = setInterval(release, 100);
  return ending.finally(() => clearInterval(timer));
}

test("a killed worker's jobs go to another, and no result is lost or made twice", async () => {
  const scope = `  @scope:s
  Scenario: First of a scope
    Then the worker says scope
  @scope:s
  Scenario: Second of a scope
    Then the worker is held at scopeHeld
`;
  const app = appWith(threeCases("kill").replace("  Scenario: After", `${scope}$&`));
  const running = app.start(["run", "--json", "--max-concurrency=2", ...TEAM]);
  await until(() => callers(server, "kill").length > 0 && callers(server, "scopeHeld").length > 0);
  const killed = worker;
  await dismiss(killed, "SIGKILL");
  worker = await hire();

  const { json } = await releasing(running.done);
  expect(verdicts(json)).toEqual({ ...ALL_PASSED, "First of a scope": "passed", "Second of a scope": "error" });
  expect(caseNamed(json, "During")).toMatchObject({ attempt: 2, afterInterruption: true });
  expect(["killBefore", "scope", "kill", "killAfter"].map((word) => callers(server, word))).toEqual([
    [killed],
    [killed],
    [killed, worker],
    [worker],
  ]);
});

test("a run outlives Temporal's server, which refuses new runs meanwhile", async () => {
  const app = appWith(threeCases("server"));
  const running = app.start(["run", "--json", ...TEAM]);
  await until(() => callers(server, "server").length > 0);
  await cloud.temporal.kill();
  release();
  const refused = await app.sayso(["submit", ...TEAM]);
  expect([refused.code, refused.stderr]).toEqual([2, expect.stringMatching(/ECONNREFUSED.*Check --temporal-address/)]);
  await cloud.temporal.start();

  const { code, json } = await releasing(running.done);
  expect([code, verdicts(json)]).toEqual([0, ALL_PASSED]);
  for (const word of ["serverBefore", "server", "serverAfter"]) expect(callers(server, word)).toEqual([worker]);
});

test("an error outside any step is not lost with Temporal's server", async () => {
  const app = appWith(feature({ Stray: ["Then the worker is held at stray", "And an assertion is not awaited"] }), {
    hungAfter: 3,
  });
  const running = app.start(["run", "--json", ...TEAM]);
  await until(() => callers(server, "stray").length > 0);
  await cloud.temporal.kill();
  release();
  await until(async () => (await cloud.bucket.keys()).some((key) => key.endsWith("/fault")));
  await cloud.temporal.start();
  const { json } = await releasing(running.done);
  expect(json).toMatchObject({ status: "error", stopped: { message: expect.stringContaining("it was wrong") } });
});

test("a long wait is a timer, and another worker goes on with the page as it was", async () => {
  const app = appWith(
    feature({
      Waits: [
        'When I enter "Ana" in "Name" and click "Enter"',
        "And the worker is held at wait",
        "And I wait 5 seconds",
        "And the worker says waited",
        'Then I should see "who=Ana LAna SAna"',
      ],
    }),
    { pauseAfter: 1 },
  );
  const runId = (await app.sayso(["submit", ...TEAM])).stdout.trim();
  await until(() => callers(server, "wait").length > 0);
  // It drains: it takes the case as far as its pause, and can take nothing after that.
  const [first, drained] = [worker, dismiss(worker, "SIGTERM")];
  await until(() => workers.get(first).stderr.includes("Draining"));
  expect((await releasing(drained)).code).toBe(0);
  worker = await hire(["--drain-timeout=0"]);

  const { code, json } = await app.sayso(["status", runId, "--wait", "--json"]);
  const [{ attempt, pauses }] = json.cases;
  expect([code, attempt, pauses.length]).toEqual([0, 1, 1]);
  expect(pauses[0].resumedAt >= pauses[0].until).toBe(true);
  expect([callers(server, "wait"), callers(server, "waited")]).toEqual([[first], [worker]]);
});

test("a job that outlasts the drain is tidied up, and waits for the next worker", async () => {
  const app = appWith(threeCases("drain").replace("  Scenario: During", "  @tidy\n$&"));
  const runId = (await app.sayso(["submit", ...TEAM])).stdout.trim();
  await until(() => callers(server, "drain").length > 0);
  const first = worker;
  expect((await dismiss(first, "SIGTERM")).code).toBe(0);
  expect(callers(server, "tidied")).toEqual([first]);
  expect(await app.sayso(["status", runId, "--json"])).toMatchObject({ code: 0, json: { backend: "cloud" } });

  worker = await hire();
  const { json } = await releasing(app.sayso(["status", runId, "--wait", "--json"]));
  expect([verdicts(json), callers(server, "drain")]).toEqual([ALL_PASSED, [first, worker]]);
  expect((await cloud.histories(runId)).length).toBeGreaterThan(1);
});

test("losing the bucket after the start exits with 1, and the run goes on when it is back", async () => {
  const app = appWith(threeCases("bucket"));
  const running = app.start(["run", ...TEAM]);
  await until(() => callers(server, "bucket").length > 0 && running.stderr.includes("Before (features"));
  await cloud.s3.kill();
  const { code, stderr } = await running.done;
  const [, runId] = /sayso resume (\S+) --backend cloud/.exec(stderr);
  expect(code).toBe(1);
  await cloud.s3.start();
  expect(verdicts((await releasing(app.sayso(["resume", runId, "--json"]))).json)).toEqual(ALL_PASSED);
});
