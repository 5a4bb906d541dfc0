// A run that is under way, stalled or broken by the machine, as its commands tell of it.
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { prune } from "../../src/backend/prune/prune.ts";
import { inForeground } from "../../src/cli/foreground.ts";
import { JobClock } from "../../src/execute/session/job-clock.ts";
import { render } from "../../src/locales/messages.ts";
import { loadSettings } from "../../src/project/settings.ts";
import { takeProfile } from "../../src/surface/web/stored-profile.ts";
import { consoleOf } from "../console/support.ts";
import { driverOf, kill, serveApp } from "../durable/support.ts";
import { feature } from "../model/scripted-model.ts";
import { visit, wordedOn } from "../report/support.ts";
import { project, ROOT } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { cellsOf, xlsx } from "../workbook/build.ts";

const server = await serveApp();
const onLinux = test.runIf(process.platform === "linux");
const CONFIG = { baseUrl: server.url, maxConcurrency: 1 };
const printing =
  (app) =>
  async (...args) => {
    const { stdout, stderr } = await app.sayso(args);
    return stdout + stderr;
  };

onLinux("a run says that it is running, being cancelled and stalled, and what to do then", async () => {
  const app = project({
    "a.feature": feature({ first: "When code waits", second: "When code waits" }),
    "steps/a.mjs": `import { after, step } from "sayso";
      export const waits = step("code waits", ({ baseUrl }) => fetch(baseUrl + "/held?step"));
      export const tidy = after(({ baseUrl }) => fetch(baseUrl + "/held?hook"));`,
    "sayso.config.json": { ...CONFIG, grace: 120 },
  });
  const print = printing(app);
  const runId = (await app.sayso(["submit", "a.feature"])).stdout.trim();
  await server.reached("/held?step");
  const { pid } = driverOf(app, runId);
  try {
    expect(await print("status", runId)).toMatch(
      new RegExp(`running first.*To wait for it: sayso status ${runId} --wait`, "s"),
    );
    const { page } = await visit(`${await consoleOf(app)}#run=${runId}`);
    expect(await wordedOn(page, ".icon.pending")).toContain("pending");
    expect(await print("answer", runId, "{}", "--wait", "0")).toContain("There is no request yet");
    const cancel = app.start(["cancel", runId]);
    await server.reached("/held?hook");
    expect(await print("status", runId)).toContain("is cancelling");
    cancel.child.kill("SIGKILL");
    await cancel.done;
  } finally {
    await kill(pid);
  }
  expect(await print("status", runId)).toMatch(/is stalled.*nothing drives it. To go on: sayso resume/s);
});

test("clean-up ends once it has outlasted its grace", async () => {
  const clock = new JobClock({}, { signal: AbortSignal.abort(), project: { settings: { grace: 0.01 } } }, 0);
  await once(clock.cleanUp, "abort");
  expect(clock.cleanUp.reason.message).toBe("Cleaning up took over 0.01 s. Raise --grace.");
});

test("a pause says until when, and an answer that is no longer asked for is turned away", async () => {
  const app = project({
    "a.feature": feature({ pauses: ['Given I open "/"', "When I wait 1 second"] }),
    "sayso.config.json": { ...CONFIG, pauseAfter: 0.5 },
  });
  const { json } = await app.sayso(["run", "a.feature", "--json"]);
  expect(await printing(app)("explain", json.runId, json.cases[0].id)).toMatch(/since .*, until /);

  expect(await printing(app)("cancel", json.runId)).toContain("had already ended");

  const url = new URL(await consoleOf(app));
  const reply = await fetch(new URL(`api/runs/${json.runId}/answer`, url), {
    method: "POST",
    headers: { origin: url.origin, "content-type": "application/json" },
    body: JSON.stringify({ questionId: "old", text: "1234" }),
  });
  expect([reply.status, render((await reply.json()).why)]).toEqual([409, expect.stringContaining("no longer asked")]);
});

test("a shard that waits for an answer is not merged, and several people need a browser", async () => {
  const app = project({
    "a.feature": feature({ asks: ['Given I open "/"', "When I enter the one-time code"] }),
    "b.feature": `@app:till\n${feature({ two: ['Given Ann opens "/"', 'And Bob opens "/"'] })}`,
    "sayso.config.json": { ...CONFIG, apps: { till: { desktop: { command: ["till"] } } } },
  });
  const print = printing(app);
  const { json } = await app.sayso(["run", "a.feature", "--shard", "1/1", "--json"]);
  expect(await print("merge-reports", `reports/${json.runId}`)).toContain(
    "waits for an answer. Finish it with sayso resume",
  );
  expect(await print("plan", "b.feature")).toContain("a case with several people needs a browser");
});

test("results are not written where a password cannot be compared, or where the workbook has gone", async () => {
  const blank = xlsx([
    ["Title", "Steps", "Expected Result"],
    ["Enters", '1. Open /\n2. Enter "marker-Pa55" in "Password"', '"Send" is displayed'],
  ]);
  const app = project({ "a.xlsx": blank, "sayso.config.json": CONFIG });
  const book = join(app.dir, "a.xlsx");
  const { runId } = (await app.sayso(["run", "a.xlsx", "--json"], { SAYSO_KEY_DIR: join(app.dir, "keys") })).json;
  rmSync(join(app.dir, ".sayso"), { recursive: true });
  const writeLate = async () => {
    writeFileSync(book, blank);
    const { code, stderr } = await app.sayso(["write-results", runId], { SAYSO_KEY_DIR: join(app.dir, "others") });
    return [code, stderr, cellsOf(readFileSync(book)).D2];
  };
  expect(await writeLate()).toEqual([1, expect.stringContaining("with the same SAYSO_KEY_DIR"), undefined]);
  for (const name of app.files("reports").filter((each) => each.endsWith(".json")))
    writeFileSync(
      join(app.dir, name),
      JSON.stringify(JSON.parse(app.read(name), (key, value) => (key === "fingerprint" ? undefined : value))),
    );
  expect(await writeLate()).toEqual([0, expect.stringContaining("an earlier Sayso ran it"), "Pass"]);

  const deleting = await servePages({ "/": (_, response) => response.end(rmSync(book, { force: true })) });
  onTestFinished(deleting.close);
  expect(await printing(app)("run", "a.xlsx", "--base-url", deleting.url)).toContain("a.xlsx cannot be written: ");
});

test("a run that cannot be deleted is named, and the others still are", async () => {
  const store = {
    ages: () => ({
      ended: new Map([
        ["new", 3],
        ["held", 2],
        ["old", 1],
      ]),
    }),
    withEvents: () => [],
    forget(runId) {
      if (runId === "held") throw new Error("database is locked");
    },
  };
  const settings = await loadSettings({}, {}, project().dir);
  const { runs, faults } = await prune({ ...settings, keepRuns: 1 }, { store });
  expect([runs, render(faults)]).toEqual([["old"], "held cannot be deleted: database is locked"]);
});

test("a profile whose lock was taken away is not saved", async () => {
  const { dir } = project();
  const profile = await takeProfile("ana", dir);
  rmSync(join(dir, "profiles/ana.json.lock"), { recursive: true });
  // Its holder finds out when it next renews the lock.
  const save = () => profile.save({ cookies: [], origins: [] });
  await vi.waitFor(() => expect(save()).rejects.toThrow('"ana" was taken over'), { timeout: 50_000, interval: 250 });
});

onLinux("a full disk is named, for the output and for a run", async () => {
  const stdio = ["ignore", openSync("/dev/full", "w"), "pipe"];
  const { stderr } = spawnSync(process.execPath, [join(ROOT, "dist/cli/main.js"), "--help"], {
    stdio,
    encoding: "utf8",
  });
  expect(stderr).toContain("the output cannot be written");

  let told = "";
  const io = { env: {}, stderr: { write: (text) => (told += text) } };
  const work = async (optionsFor) => writeFileSync("/dev/full", String(optionsFor({ reference: "run-1" })));
  expect(await inForeground(work, {}, io)).toBe(1);
  expect(told).toMatch(/The disk is full: free some space.*sayso resume run-1/s);
});
