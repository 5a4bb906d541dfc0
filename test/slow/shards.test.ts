import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { project, verdicts } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { cellsOf, xlsx } from "../workbook/build.ts";

let visits = 0;
const server = await servePages({
  "/": "<label>Password <input type=password></label><p>Welcome",
  "/second-breaks": (_, response) =>
    response.writeHead(200, { "content-type": "text/html" }).end(++visits === 2 ? "Sorry" : "Welcome"),
});
afterAll(() => server.close());

const CONFIG = { "sayso.config.json": { baseUrl: server.url, stepTimeout: 1 } };
const scenario = (title, words = "Welcome", tag = "") => `${tag}\nScenario: ${title}\nThen I should see "${words}"\n`;
const HEADER = ["ID", "Title", "Steps", "Expected Result", "Status"];
const row = (id, words, steps = "Open /") => [id, `Case ${id}`, steps, `"${words}" is displayed`];
const statuses = (app) => {
  const { E2, E3, E4 } = cellsOf(readFileSync(join(app.dir, "a.xlsx")));
  return [E2, E3, E4].join();
};

describe("--shard", () => {
  test("gives every case to one shard, and keeps a scope together", async () => {
    const cases = ["a", "b", "c", "d", "e"].map((title) => scenario(title, "x", /[ace]/.test(title) ? "@scope:s" : ""));
    const app = project({ ...CONFIG, "features/a.feature": `Feature: F\n${cases.join("")}` });
    const titlesOf = async (shard) =>
      (await app.sayso(["plan", "--shard", shard, "--json"])).json.cases.map(({ title }) => title).join("");
    expect(await Promise.all(["1/2", "2/2"].map(titlesOf))).toEqual(["ace", "bd"]);
    const refused = await app.sayso(["plan", "--shard", "3/2"]);
    expect([refused.code, refused.stderr]).toEqual([2, expect.stringContaining('"3/2" is not a shard')]);
  });

  test("is merged on a machine that ran none of it, and only when all shards are there", async () => {
    const rows = [row("T1", "Goodbye"), row("T2", "Farewell"), row("T3", "Welcome", 'Type "s3cret-pw" into Password')];
    const files = { ...CONFIG, "a.xlsx": xlsx([HEADER, ...rows]) };
    const merger = project(files);
    const merge = () => merger.sayso(["merge-reports", "all", "--json"], { XDG_STATE_HOME: join(merger.dir, "home") });
    async function runShard(index) {
      const machine = project(files);
      const { code } = await machine.sayso(["run", "a.xlsx", "--shard", `${index}/4`]);
      cpSync(join(machine.dir, "reports"), join(merger.dir, "all", `part-${index}`), { recursive: true });
      return [code, statuses(machine)];
    }

    expect(await Promise.all([1, 2, 4].map(runShard))).toEqual([
      [1, ",,"],
      [1, ",,"],
      [0, ",,"],
    ]);
    const refused = await merge();
    expect([refused.code, refused.stderr]).toEqual([2, expect.stringContaining("shard 3/4 is missing")]);
    expect([statuses(merger), existsSync(join(merger.dir, "reports"))]).toEqual([",,", false]);

    await runShard(3);
    const { code, json } = await merge();
    expect([code, json.cases.map(({ caseId }) => caseId), statuses(merger)]).toEqual([
      1,
      ["T1", "T2", "T3"],
      "Fail,Fail,Pass",
    ]);
    const pictures = json.cases.flatMap(({ steps }) => steps.flatMap(({ screenshot }) => screenshot ?? []));
    expect(new Set(pictures).size).toBe(2);
    expect(merger.files("reports")).toEqual(
      expect.arrayContaining(pictures.map((path) => join("reports", json.runId, path))),
    );

    cpSync(join(merger.dir, "all/part-1"), join(merger.dir, "all/again"), { recursive: true });
    expect((await merge()).stderr).toContain("Shard 1/4 is there twice");
  });
});

test("--last-failed runs what missed, with its scope, wherever it has moved in its file", async () => {
  const cases = [
    scenario("fine"),
    scenario("before", "Welcome", "@scope:s"),
    scenario("broken", "Goodbye", "@scope:s"),
  ];
  const app = project({ ...CONFIG, "a.feature": `Feature: F\n${cases.join("")}` });
  expect((await app.sayso(["run", "--last-failed"])).stderr).toContain("no run has ended");
  await app.sayso(["run", "a.feature", "--no-report"]);
  writeFileSync(
    join(app.dir, "a.feature"),
    `Feature: F\n${scenario("new")}${cases.join("").replace("Goodbye", "Welcome")}`,
  );
  const { json } = await app.sayso(["run", "--last-failed", "--json", "--no-report"]);
  expect(verdicts(json)).toEqual({ before: "passed", broken: "passed" });
  expect((await app.sayso(["run", "--last-failed"])).stderr).toContain("no case missed");
});

test("--repeat-each gives each time a result, and a workbook's row the worst", async () => {
  const rows = [row("T1", "Welcome", "Open /second-breaks"), row("T2", "Welcome")];
  const app = project({ ...CONFIG, "a.xlsx": xlsx([HEADER, ...rows]) });
  const { code, json } = await app.sayso(["run", "a.xlsx", "--repeat-each", "3", "--json"]);
  expect([code, json.totals.passed, json.totals.failed, statuses(app)]).toEqual([1, 5, 1, "Fail,Pass,"]);
  expect(app.read(`reports/${json.runId}/junit.xml`)).toContain("T1 Case T1 (×2)");
  writeFileSync(join(app.dir, "a.xlsx"), xlsx([HEADER, ...rows]));
  await app.sayso(["write-results", json.runId]);
  expect(statuses(app)).toBe("Fail,Pass,");
});
