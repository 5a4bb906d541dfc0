import { execFileSync } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { afterAll, expect, test } from "vitest";
import { project, verdicts } from "../support/cli.ts";
import { servePages } from "../support/server.ts";

const STEPS = `import assert from "node:assert";
import { after, step } from "sayso";
export default [
  step("I hang", async ({ baseUrl }) => { await fetch(baseUrl + "/hanging"); await new Promise(() => {}); }),
  step("I wait on the page", async ({ page, baseUrl }) => { await fetch(baseUrl + "/hanging"); await page.waitForEvent("download"); }),
  step("I pass", () => {}),
  step("I fail", () => assert.fail("no")),
  step("I forget an await", async ({ page }) => { Promise.reject(new Error("late")); await page.title(); }),
  after(({ baseUrl, test }) => fetch(baseUrl + "/cleaned?" + test.title)),
];`;

const calls = new EventEmitter();
const server = await servePages({
  "/hanging": (_, response) => {
    response.end();
    calls.emit("hanging");
  },
});
afterAll(() => server.close());

function start(scenarios, ...flags) {
  const text = scenarios.map(([title, step, tags = ""]) => `${tags}\nScenario: ${title}\nThen ${step}`).join("\n");
  const app = project({ "a.feature": `Feature: F\n${text}`, "steps/steps.mjs": STEPS });
  return { ...app, ...app.start(["run", ".", "--json", "--base-url", server.url, ...flags]) };
}

const processes = () =>
  execFileSync("ps", ["-A", "-o", "pid=,ppid=,pgid=,stat="], { encoding: "utf8" })
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , , state]) => !state.startsWith("Z"))
    .map(([pid, parent, group]) => ({ pid: Number(pid), parent: Number(parent), group: Number(group) }));

/** The browser is the CLI's only child, and leads a process group of its own. */
const browserOf = (cli) => processes().find(({ parent }) => parent === cli.pid).pid;
const expectGone = (browser) =>
  expect.poll(() => processes().filter(({ group }) => group === browser), { timeout: 10_000 }).toEqual([]);

const onUnix = test.skipIf(process.platform === "win32");

onUnix.each(["SIGINT", "SIGTERM"])("%s cleans up, writes the report and leaves no browser", async (signal) => {
  const { child, done, read } = start([
    ["Done", "I pass"],
    [signal, "I hang"],
    ["Later", "I pass"],
  ]);
  await once(calls, "hanging");
  const browser = browserOf(child);
  child.kill(signal);
  const { code, json } = await done;

  expect(code).toBe(130);
  expect(verdicts(json)).toEqual({ Done: "passed", [signal]: "skipped", Later: "skipped" });
  expect(json).toMatchObject({ status: "skipped", stopped: { reason: "interrupted" } });
  expect(read(`reports/${json.runId}/junit.xml`)).toContain('<error type="interrupted"');
  expect(server.requests).toContain(`/cleaned?${signal}`);
  await expectGone(browser);
});

onUnix("a browser crash costs only the job in it", async () => {
  const { child, done } = start([
    ["Crashes", "I wait on the page"],
    ["Later", "I pass"],
  ]);
  await once(calls, "hanging");
  process.kill(-browserOf(child), "SIGKILL");
  expect(verdicts((await done).json)).toEqual({ Crashes: "error", Later: "passed" });
});

test("a job that runs out of time is an error, with the rest of its scope, and the run goes on", async () => {
  const scenarios = [
    ["Hangs", "I hang", "@scope:s @timeout:1"],
    ["Rest", "I pass", "@scope:s"],
    ["Later", "I pass"],
  ];
  const { done, files } = start(scenarios, "--no-report");
  const { code, json } = await done;
  expect(code).toBe(1);
  expect(verdicts(json)).toEqual({ Hangs: "error", Rest: "error", Later: "passed" });
  expect(json.cases[0].message).toContain("ran out of its 1 s");
  expect(
    files()
      .filter((name) => !name.startsWith(".sayso"))
      .sort(),
  ).toEqual(["a.feature", "steps/steps.mjs"]);
});

test("--fail-fast cancels what is running and what is waiting", async () => {
  const scenarios = [
    ["Hangs", "I hang"],
    ["Fails", "I fail"],
    ["Later", "I pass"],
  ];
  const { code, json } = await start(scenarios, "--fail-fast", "--max-concurrency", "2").done;
  expect(code).toBe(1);
  expect(verdicts(json)).toEqual({ Hangs: "skipped", Fails: "failed", Later: "skipped" });
});

test("an error that a custom step does not await stops the run from passing", async () => {
  const { code, json } = await start([["Forgets", "I forget an await"]]).done;
  expect(code).toBe(1);
  expect(json).toMatchObject({
    status: "error",
    stopped: { reason: "broken", message: expect.stringContaining("late") },
  });
});
