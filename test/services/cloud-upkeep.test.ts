// What the bucket keeps, and what commands say when something there or in Temporal is missing.
import { rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { openCloud } from "../../src/backend/cloud/cloud.ts";
import { CloudRun } from "../../src/backend/cloud/cloud-run.ts";
import { writeDeployment } from "../../src/backend/cloud/deployment.ts";
import { LAYOUT, layoutOfRun } from "../../src/backend/cloud/names.ts";
import { readCloudSettings } from "../../src/backend/cloud/settings.ts";
import { joinStore } from "../../src/backend/cloud/store.ts";
import { RunHosts } from "../../src/backend/cloud/worker/run-hosts.ts";
import { TurnLog } from "../../src/backend/cloud/worker/turn-log.ts";
import { loadSettings } from "../../src/project/settings.ts";
import { serveApp } from "../durable/support.ts";
import { feature } from "../model/scripted-model.ts";
import { importing } from "../support/cli.ts";
import { startCloud, until } from "./cloud.ts";

const [cloud, server] = await Promise.all([startCloud(), serveApp()]);

test("the bucket keeps the runs that ended last, every open one, and what is no run", async () => {
  const app = cloud.project({
    "sayso.config.json": { baseUrl: server.url },
    "asks.feature": feature({ Greets: 'When I enter "{{customer}}" in "Name"' }),
    "looks.feature": feature({ Looks: 'Then the page looks like the snapshot "home"' }),
    "a.feature": feature({ Sees: 'Then I should see "Name"' }),
  });
  const RUNS = "sayso-data/runs/";
  const stored = async () => [...new Set((await cloud.bucket.keys(RUNS)).map((key) => key.split("/")[2]))].sort();
  const run = async (file) => (await app.sayso(["run", file, "--json"])).json.runId;
  await cloud.startWorker("a");
  await cloud.bucket.write(`${RUNS}notes/summary`, "mine");
  const [open, late] = await Promise.all([run("asks.feature"), run("asks.feature")]);
  const [first, second] = [await run("a.feature"), await run("a.feature")];
  expect((await app.sayso(["resume", late, "--var", "customer=Ana"])).code).toBe(0);

  const PRUNE = ["prune", "--json", "--keep-runs", "2"];
  await app.local(PRUNE, { ...cloud.env, SAYSO_BACKEND: "cloud" });
  expect((await app.sayso([...PRUNE, "--dry-run"])).json.runs).toEqual([first]);
  expect(await stored()).toContain(first);
  expect((await app.sayso(PRUNE)).json.runs).toEqual([first]);
  expect(await stored()).toEqual([open, late, second, "notes"].sort());

  await cloud.startWorker("b", { args: ["--keep-runs=1"] });
  await until(async () => !(await stored()).includes(second));
  expect(await stored()).toEqual([open, late, "notes"].sort());
  expect((await app.sayso(["resume", open, "--var", "customer=Bo"])).code).toBe(0);

  await cloud.bucket.write(`${RUNS}${first}/summary`, "scribbled");
  const hindered = await cloud.startWorker("c", { args: ["--keep-runs=1"] });
  await until(() =>
    /Old runs cannot be deleted: .*summary is damaged, or was encrypted with another key/.test(hindered.stderr),
  );
  const { json } = await app.sayso(["run", "looks.feature", "--json", "--update-snapshots"]);
  expect(json.cases[0].message).toContain("A cloud run cannot write a baseline");
});

describe("a backend that has no worker", () => {
  const own = { AWS_RESOURCE_PREFIX: "idle-" };
  const app = cloud.project(
    {
      "sayso.config.json": { baseUrl: server.url },
      "profile.json": { browser: { profile: "ana" } },
      "a.feature": feature({ Sees: 'Then I should see "Name"' }),
      "many.feature": `Feature: a\nScenario Outline: <n>\n* I press Tab\nExamples:\n|n|\n${Array.from({ length: 20_001 }, (_, n) => `|${n}|\n`).join("")}`,
      "upload.feature": feature({ Uploads: 'When I upload "film.mp4" to "Film"' }),
      "film.mp4": "",
    },
    own,
  );
  const said = async (command, env) => {
    const { stdout, stderr } = await app.sayso(command.split(" "), env);
    return stdout + stderr;
  };
  const submit = async () => (await app.sayso(["submit", "a.feature"])).stdout.split(/\s/)[0];
  const terminate = (runId) =>
    cloud.temporal.use(({ workflow }) => workflow.getHandle(`idle-run-${runId}`).terminate());

  const idle = {};
  beforeAll(async () => {
    for (const [name, value] of Object.entries({ ...cloud.env, ...own }))
      if (name !== "TMPDIR") vi.stubEnv(name, value);
    const settings = await loadSettings({}, process.env, app.dir);
    Object.assign(idle, await openCloud(readCloudSettings({}, settings, process.env), () => {}, joinStore), {
      home: { settings },
    });
    await writeDeployment(idle.store.bucket, idle.store.deployment);
    await idle.store.put(LAYOUT.variant("lost"), { name: "lost", digest: "0".repeat(64) });
    truncateSync(join(app.dir, "film.mp4"), 2 ** 30);
  });

  test.each([
    ["list-runs", "on this backend"],
    ["submit a.feature --config profile.json", "browser.profile is kept on this machine"],
    ["submit many.feature", "A cloud run takes up to 20000 cases"],
    ["submit upload.feature", "film.mp4 is over the"],
    ["submit a.feature --worker-variant lost", 'The variant "lost": its files are not in the bucket'],
    [
      "submit a.feature",
      "SAYSO_TEMPORAL_TLS_CA names a file that cannot be read",
      { SAYSO_TEMPORAL_TLS_CA: "none.pem" },
    ],
    ["submit a.feature", "or neither", { SAYSO_TEMPORAL_TLS_CERT: "a.feature" }],
    [
      "list-runs",
      "A key in Secrets Manager needs more packages",
      {
        ...importing(new URL("../support/hide-packages.mjs", import.meta.url)),
        HIDDEN_PACKAGES: "@aws-sdk/client-secrets-manager",
        SAYSO_ENCRYPTION_KEY: undefined,
        SAYSO_ENCRYPTION_KEY_SECRET: "key",
      },
    ],
  ])("`%s` says: %s", async (command, words, env = {}) => expect(await said(command, env)).toContain(words));

  test("takes no variant without a name or without steps", async () => {
    const push = async (...flags) =>
      (await app.local(["deploy", "push-worker", ...flags], { ...cloud.env, ...own })).stderr;
    expect(await push("--worker-variant", "base")).toContain('The variant "base" has no steps');
    expect(await push("--worker-variant", "team")).toContain("There are no steps in steps");
  });

  test("keeps a run waiting, and its results safe where they cannot be written", async () => {
    const { stdout, stderr } = await app.sayso(["submit", "a.feature"]);
    const [runId] = stdout.split(/\s/);
    expect(stderr).toContain("No worker is running");
    expect(await said(`status ${runId}`)).toContain("no worker has been heard from");
    expect(await said(`status ${runId}`, { SAYSO_TEMPORAL_ADDRESS: "127.0.0.1:1" })).toContain(
      "The run goes on when it is back",
    );
    expect(await said(`cancel ${runId}`)).toContain("will as soon as a worker hears of it");
    await terminate(runId);
    rmSync(join(app.dir, "reports"), { recursive: true, force: true });
    writeFileSync(join(app.dir, "reports"), "");
    expect(await said(`status ${runId} --wait`)).toContain(
      `The results are safe. To write them again: sayso status ${runId}`,
    );
    rmSync(join(app.dir, "reports"));
  });

  test("says what is missing from a run in the bucket", async () => {
    const runId = await submit();
    const [layout, run] = [layoutOfRun(runId), await CloudRun.find(idle, runId, idle.home)];
    await idle.store.put(layout.page(0), [{ type: "chunk", turn: 1, index: 0 }]);
    await expect(run.look()).rejects.toThrow("turns/1/0 has been deleted");
    await idle.store.put(layout.page(0), [{ type: "job-ended", jobId: "of another run" }]);
    await expect(run.look()).rejects.toThrow("does not fit its tests");
    await terminate(runId);
    await idle.store.bucket.deleteFolder(layout.folder);
    await expect(run.look()).rejects.toThrow(`The run ${runId} has been deleted from the bucket`);
  });

  test("ends a run that its first worker is too old for, or cannot find, and says why in Chinese too", async () => {
    const runId = await submit();
    const { submission } = layoutOfRun(runId);
    await idle.store.put(submission, { ...(await idle.store.get(submission)), version: "999.0.0" });
    await cloud.startWorker("old", { env: own });
    expect(await said(`status ${runId} --wait`)).toContain("The run is from Sayso 999.0.0");
    expect(await said(`status ${runId} --wait --language zh`)).toContain("这次运行来自 Sayso 999.0.0");
    await expect(new RunHosts(idle.store, idle.home.settings).use("lost", () => {})).rejects.toThrow(
      "What lost needs is not in the bucket.",
    );
  });

  test("gives an attempt up once its evidence cannot be stored", async () => {
    const log = new TurnLog(
      { putBytes: () => Promise.reject(new Error("The bucket is away.")) },
      {},
      { runId: "a", number: 1 },
    );
    await log.saveEvidence("screenshot", Buffer.from("a"));
    expect(log.signal.reason.message).toBe("The attempt was lost.");
  });
});
