import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { browsersOf, inStore, serveApp, statusOf, until } from "../durable/support.ts";
import { caseNamed, project, ROOT, verdicts } from "../support/cli.ts";
import { cellsOf, xlsx } from "../workbook/build.ts";

const server = await serveApp();
const onLinux = test.skipIf(process.platform !== "linux");
const SAYSO = `"${process.execPath}" "${join(ROOT, "dist/cli/main.js")}"`;

/** Runs a command that starts Sayso, and collects what it prints. */
function shell(app, command, ...args) {
  const child = spawn(command, args, { cwd: app.dir });
  const seen = { text: "", child, code: once(child, "close").then(([code]) => code) };
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => {
      seen.text += text;
    });
  }
  return seen;
}

onLinux("a hung driver is replaced and loses its browser, and changes nothing when it wakes", async () => {
  const rows = ["/mark?first", "/gate?hung"].map((path) => [path, `Open ${path}`, '"Through" is displayed']);
  const app = project({
    "a.xlsx": xlsx([["Title", "Steps", "Expected Result"], ...rows]),
    "sayso.config.json": { baseUrl: server.url, hungAfter: 2, stepTimeout: 1 },
  });
  const stale = app.start(["run", "a.xlsx", "--json"]);
  await server.reached("/gate?hung");
  const [{ runId }] = inStore(app, (store) => store.list());
  expect(browsersOf(runId)).not.toEqual([]);
  stale.child.kill("SIGSTOP");
  onTestFinished(() => void stale.child.kill("SIGKILL"));

  const { json } = await app.sayso(["resume", runId, "--json"]);
  expect(verdicts(json)).toEqual({ "/mark?first": "failed", "/gate?hung": "passed" });
  expect(browsersOf(runId)).toEqual([]);
  const stamps = () => ["a.xlsx", ...app.files("reports")].map((name) => [name, statSync(join(app.dir, name)).mtimeMs]);
  const written = () => [stamps(), inStore(app, (store) => store.events(runId))];
  const before = written();
  stale.child.kill("SIGCONT");
  const woken = await stale.done;
  // One that was stopped in the middle of a write has been killed, to free the store.
  if (woken.code !== null) expect(woken.json).toEqual(json);
  expect(written()).toEqual(before);
  expect(cellsOf(readFileSync(join(app.dir, "a.xlsx")))).toMatchObject({ D2: "Fail", D3: "Pass" });
});

onLinux("cancelling runs the after hooks of a paused case, and of a lost one", async () => {
  const app = project({
    "a.feature": `Feature: F
      Scenario: paused\nGiven I open "/"\nAnd I make an order\nWhen I enter the one-time code
      Scenario: lost\nGiven I open "/gate?left"\nThen I should see "Through"
      Scenario: unreached\nGiven I open "/"`,
    "steps/hooks.js": `import { after, step } from "sayso";
      export const careless = after(() => void Promise.reject(new Error("Not awaited")));
      export const order = step("I make an order", ({ remember }) => remember("order", "7"));
      export const hook = after(({ baseUrl, test, variables }) => fetch(baseUrl + "/mark?left-" + test.title + (variables.order ?? "")));`,
    "sayso.config.json": { baseUrl: server.url, maxConcurrency: 1 },
  });
  const { child, done } = app.start(["run", "a.feature"]);
  await server.reached("/gate?left");
  child.kill("SIGKILL");
  await done;
  const [{ runId }] = inStore(app, (store) => store.list());
  expect((await app.sayso(["cancel", runId])).code).toBe(0);
  expect(server.requests.flatMap((url) => /left-(.*)/.exec(url)?.[1] ?? []).sort()).toEqual(["lost", "paused7"]);
});

onLinux("the after hooks of an attempt that was lost run before it starts again", async () => {
  const app = project({
    "a.feature": 'Feature: F\nScenario: Lost\nGiven I open "/gate?hooks"\nThen I should see "Through"',
    "steps/hooks.js": `import { after, before } from "sayso";
      export const hooks = [before, after].map((hook) => hook(({ baseUrl }) => fetch(baseUrl + "/mark?hooks-" + (hook === after ? "after" : "before"))));`,
    "sayso.config.json": { baseUrl: server.url },
  });
  const { child, done } = app.start(["run", "a.feature"]);
  await server.reached("/gate?hooks");
  child.kill("SIGKILL");
  await done;
  const [{ runId }] = inStore(app, (store) => store.list());
  expect((await app.sayso(["resume", runId])).code).toBe(0);
  expect(server.requests.flatMap((url) => /hooks-(.*)/.exec(url)?.[1] ?? [])).toEqual([
    "before",
    "after",
    "before",
    "after",
  ]);
});

onLinux("when the store can grow no more, the run says so and keeps what it has", async () => {
  const cases = Array.from(
    { length: 12 },
    (_, index) => `Scenario: ${index}\nGiven I open "/mark?full${index}"\nThen I should see "Marked"`,
  );
  const app = project({ "a.feature": `Feature: F\n${cases.join("\n")}`, "sayso.config.json": { baseUrl: server.url } });
  const run = app.start(["run", "."]);
  await server.reached("/mark?full3");
  // A limit on the size of its files makes each write fail, as a full disk does.
  expect(await shell(app, "prlimit", `--pid=${run.child.pid}`, "--fsize=1").code).toBe(0);
  const { code, stderr } = await run.done;
  const [{ runId, totals }] = inStore(app, (store) => store.list());
  expect([code, stderr]).toEqual([1, expect.stringMatching(`runs.db, cannot be used .*\n.*sayso resume ${runId}`)]);
  expect(totals.passed).toBeGreaterThanOrEqual(3);
  expect((await app.sayso(["resume", runId, "--json"])).json.totals.passed).toBe(12);
  expect([0, 1, 2].map((index) => server.count(`/mark?full${index}`))).toEqual([1, 1, 1]);
});

onLinux("a terminal asks one question at a time, and the page and the job's time are kept meanwhile", async () => {
  const app = project({
    "a.feature": `Feature: F
      @timeout:8
      Scenario: Code
        When I enter "kept" in "Name"
        And I enter the one-time code and click "Send"
        Then I should see "Sent kept"
      Scenario: Name
        When I enter "{{customer}}" in "Name" and click "Send"
        Then I should see "Sent Ana"`,
    "sayso.config.json": { baseUrl: server.url, maxConcurrency: 2 },
  });
  const terminal = shell(app, "script", "-qec", `${SAYSO} run .`, "/dev/null");
  const open = () => inStore(app, (store) => store.status(store.list()[0].runId).questions);
  await until(() => terminal.text.includes("asks:") && open().length === 2);
  await sleep(8500);
  for (const count of [1, 2]) {
    const asked = () => [...terminal.text.matchAll(/(Code|Name) \(a.feature:\d\) asks:/g)].map(([, title]) => title);
    await until(() => asked().length >= count);
    expect(asked()).toHaveLength(count);
    terminal.child.stdin.write(asked().at(-1) === "Code" ? "code-31337\r" : "Ana\r");
  }
  expect(await terminal.code, terminal.text).toBe(0);
  expect(server.count("/mark?keptcode-31337")).toBe(1);
  expect(terminal.text).not.toContain("code-31337");
});

test("paused time does not count against the job's timeout, and a paused run has no browser", async () => {
  const feature =
    'Feature: F\n@timeout:8\nScenario: Waits\nGiven I open "/"\nWhen I wait 9 seconds\nThen I should see "Name"';
  const app = project({ "a.feature": feature, "sayso.config.json": { baseUrl: server.url, pauseAfter: 1 } });
  const { runId } = (await app.sayso(["submit", ".", "--json"])).json;
  await until(() => statusOf(app, runId).status === "paused" && browsersOf(runId).length === 0);
  const { json } = await app.sayso(["status", runId, "--wait", "--json"]);
  expect(caseNamed(json, "Waits")).toMatchObject({ status: "passed", attempt: 1 });
});

onLinux("a driver that hangs in the middle of a write is killed, so that the run can go on", async () => {
  const app = project({
    "hang.mjs": `import { RunStore } from ${JSON.stringify(join(ROOT, "dist/backend/local/store/run-store.js"))};
      const { leases } = new RunStore(".sayso");
      leases.takeOver(process.argv[2], leases.driver(process.argv[2]).epoch).fence(() => {
        console.log("holding");
        process.kill(process.pid, "SIGSTOP");
      });`,
    "sayso.config.json": { hungAfter: 2 },
  });
  cpSync(join(ROOT, "test/durable/fixtures/store-v1"), join(app.dir, ".sayso"), { recursive: true });
  const [{ runId }] = inStore(app, (store) => store.list());
  const hung = shell(app, process.execPath, "hang.mjs", runId);
  onTestFinished(() => void hung.child.kill("SIGKILL"));
  await until(() => hung.text.includes("holding"));
  expect((await app.sayso(["status", runId, "--wait"])).code).toBe(0);
  expect(await hung.code).toBeNull();
});
