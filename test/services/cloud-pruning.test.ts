import { expect, test } from "vitest";
import { serveApp } from "../durable/support.ts";
import { feature } from "../model/scripted-model.ts";
import { startCloud, until } from "./cloud.ts";

const [cloud, server] = await Promise.all([startCloud(), serveApp()]);

test("the bucket keeps the runs that ended last, every open one, and what is no run", async () => {
  const app = cloud.project({
    "sayso.config.json": { baseUrl: server.url },
    "asks.feature": feature({ Greets: 'When I enter "{{customer}}" in "Name"' }),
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
});
