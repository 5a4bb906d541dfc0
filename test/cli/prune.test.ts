import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { RunStore } from "../../src/backend/local/store/run-store.ts";
import { openWriter } from "../../src/backend/open-writer.ts";
import { openWorkbook } from "../../src/suite/workbook/workbook.ts";
import { inStore, serveApp } from "../durable/support.ts";
import { feature } from "../model/scripted-model.ts";
import { project, ROOT } from "../support/cli.ts";
import { xlsx } from "../workbook/build.ts";

const server = await serveApp();
const idOf = (number) => `20200101-0000${String(number).padStart(2, "0")}-abcd`;
const reportsIn = (app) => readdirSync(join(app.dir, "reports")).sort();
const book = (title) =>
  xlsx([
    ["Title", "Steps", "Expected Result"],
    [title, 'Open "/"', '"Name" is displayed'],
  ]);

function writeReport(app, runId, manifest = {}) {
  mkdirSync(join(app.dir, "reports", runId, "screenshots"), { recursive: true });
  writeFileSync(join(app.dir, "reports", runId, "screenshots/1.jpg"), "");
  writeFileSync(join(app.dir, "reports", runId, "manifest.json"), JSON.stringify({ runId, ...manifest }));
}

/** Stores a run with its report, and gives a function that ends it. */
function storeRun(app, runId, workbooks = [], marks = { prunable: true }) {
  const outline = { formatVersion: 1, runId, startedAt: new Date().toISOString(), jobs: [], cases: [], notes: [] };
  writeReport(app, runId, marks);
  const lease = new RunStore(join(app.dir, ".sayso")).leases.create(outline, { submission: { workbooks } });
  lease.append({ type: "run-started", runId, caseCount: 0, notes: [] });
  return () => lease.end({ ...outline, ...marks, status: "passed", totals: {} });
}

/** Keeps a copy of the workbook, as a run does, and gives its path. */
async function keepCopy(app, name, title) {
  writeFileSync(join(app.dir, name), book(title));
  const { file } = await openWriter(await openWorkbook(join(app.dir, name), name), {
    cwd: app.dir,
    stateDir: ".sayso",
  });
  await file.save(book("saved"));
  return file.originalCopy;
}

test("a run leaves the latest 50 reports, and their events", async () => {
  const app = project({ "a.feature": feature({ Plain: 'Then I should see "Name"' }) });
  for (let number = 0; number < 51; number++) storeRun(app, idOf(number))();
  const { json } = await app.sayso(["run", "a.feature", "--base-url", server.url, "--json"]);
  expect(reportsIn(app)).toEqual([...Array.from({ length: 49 }, (_, index) => idOf(index + 2)), json.runId]);
  expect(inStore(app, (store) => [1, 2].map((number) => store.events(idOf(number)).length))).toEqual([1, 2]);
  expect((await app.sayso(["status", idOf(0), "--json"])).json.status).toBe("passed");
});

test("what an earlier release stored goes only on demand", async () => {
  const app = project({ "a.feature": feature({ Plain: 'Then I should see "Name"' }) });
  writeReport(app, idOf(0));
  storeRun(app, idOf(1), [], {})();
  const limits = ["--keep-reports", "1", "--keep-runs", "1"];
  const run = async () => (await app.sayso(["run", "a.feature", "--base-url", server.url, "--json", ...limits])).json;
  await run();
  const { runId } = await run();
  expect(reportsIn(app)).toEqual([idOf(0), idOf(1), runId]);
  expect(inStore(app, (store) => [store.runIds(9), store.events(idOf(1)).length])).toEqual([[runId, idOf(1)], 2]);
  await app.sayso(["prune", ...limits]);
  expect([reportsIn(app), inStore(app, (store) => store.runIds(9))]).toEqual([[runId], [runId]]);
});

test("prune spares an unfinished run, one that has only just ended, and all that Sayso did not make", async () => {
  const app = project({
    "reports/mine/index.html": "",
    [`reports/${idOf(2)}/notes.txt`]: "",
    [`reports/${idOf(7)}/a`]: "",
  });
  storeRun(app, idOf(0));
  const endOvernight = storeRun(app, idOf(1));
  for (const number of [2, 3, 4]) storeRun(app, idOf(number))();
  await new Promise((resolve) => setTimeout(resolve, 5));
  endOvernight();
  writeReport(app, idOf(5), { stopped: { reason: "unanswered" } });
  writeReport(app, idOf(6), { runId: "another" });
  writeReport(app, idOf(8));
  const elsewhere = project({ "manifest.json": { runId: idOf(9) } });
  symlinkSync(elsewhere.dir, join(app.dir, "reports", idOf(9)), "junction");

  const before = app.files("reports");
  const limits = ["prune", "--keep-reports", "1", "--keep-runs", "3"];
  const { json } = await app.sayso([...limits, "--dry-run", "--json"]);
  expect(json).toMatchObject({ reports: [4, 3, 2, 8].map((number) => `reports/${idOf(number)}`), runs: [idOf(2)] });
  await app.sayso(["prune"], { SAYSO_KEEP_REPORTS: "0" });
  expect(app.files("reports")).toEqual(before);

  expect((await app.sayso(limits)).stdout).toContain("Deleted 4 reports, 0 workbook copies, 1 stored run");
  expect(reportsIn(app)).toEqual([...[0, 1, 2, 5, 6, 7, 9].map(idOf), "mine"]);
  expect([readdirSync(join(app.dir, "reports", idOf(2))), elsewhere.files()]).toEqual([
    ["notes.txt"],
    ["manifest.json"],
  ]);
  expect(inStore(app, (store) => store.runIds(9).sort())).toEqual([0, 1, 3, 4].map(idOf));
  writeFileSync(join(app.dir, "sayso.config.json"), '{ "keepReports": 500');
  expect((await app.sayso(["prune"])).code).toBe(2);
});

test("each workbook keeps its oldest copy, its newest, and that of an unfinished run", async () => {
  const unsorted = ["0", "1", "2", "3"].map((digit) => `.sayso/originals/${digit.repeat(12)}/a.xlsx`);
  const app = project({ "other/a.xlsx": "", ...Object.fromEntries(unsorted.map((name) => [name, ""])) });
  for (const [index, days] of [50, 40, 2, 1].entries()) {
    const then = new Date(Date.now() - days * 86_400_000);
    utimesSync(join(app.dir, unsorted[index]), then, then);
  }
  const copies = [];
  for (const title of ["first", "needed", "third", "fourth"]) copies.push(await keepCopy(app, "a.xlsx", title));
  const ofNamesake = await keepCopy(app, "other/a.xlsx", "other");
  storeRun(app, idOf(0), [{ originalCopy: copies[1] }]);

  const { stdout } = await app.sayso(["run", "a.xlsx", "--base-url", server.url, "--keep-copies", "1"]);
  expect([...copies, ofNamesake].map(existsSync)).toEqual([true, true, false, false, true]);
  const unsortedLeft = () => unsorted.map((name) => existsSync(join(app.dir, name)));
  expect(unsortedLeft()).toEqual([true, true, true, true]);
  await app.sayso(["prune", "--keep-copies", "1"]);
  expect(unsortedLeft()).toEqual([true, false, true, true]);
  expect(existsSync(join(app.dir, /as it was before: (.*)\)/.exec(stdout)[1]))).toBe(true);
});

test.skipIf(process.platform === "win32")("a killed run's temporary folders go, and a live one's stay", async () => {
  const [app, temporary] = [project({ "a.feature": feature({ Held: 'Given I open "/gate?tmp"' }) }), project()];
  const env = { TMPDIR: temporary.dir };
  mkdirSync(join(temporary.dir, "playwright_chromiumdev_profile-others"));
  const { child, done } = app.start(["run", "a.feature", "--base-url", server.url], env);
  await server.reached("/gate?tmp");
  expect((await app.sayso(["prune", "--json"], env)).json.temporary).toEqual([]);
  child.kill("SIGKILL");
  await done;
  expect((await app.sayso(["status", inStore(app, (store) => store.runIds(1))[0], "--wait"], env)).code).toBe(0);
  expect(readdirSync(temporary.dir)).toEqual(["playwright_chromiumdev_profile-others"]);
});

test.each([
  [{}, "reports", ".gitignore sayso.config.json"],
  [{ ".gitignore": "dist", "sayso.config.json": { reportDir: "out/e2e" } }, "out/e2e", ".gitignore sayso.config.json"],
  [{ "reports/sales.sql": "" }, "reports", ".gitignore reports/sales.sql sayso.config.json"],
])("init keeps reports out of Git, and nothing else: %j", async (files, reportDir, seen) => {
  const app = project(files);
  await app.sayso(["init"]);
  mkdirSync(join(app.dir, reportDir, idOf(0)), { recursive: true });
  writeFileSync(join(app.dir, reportDir, idOf(0), "index.html"), "");
  const git = (...args) => execFileSync("git", args, { cwd: app.dir, encoding: "utf8", stdio: "pipe" });
  git("init");
  const untracked = git("ls-files", "--others", "--exclude-standard").trim().split("\n");
  expect(untracked.filter((name) => !/^(features|flows|steps)\//.test(name)).join(" ")).toBe(seen);
  const written = app.read(".gitignore");
  expect((await app.sayso(["init"])).stdout).toContain("kept    .gitignore");
  expect([app.read(".gitignore"), written.startsWith("dist\n")]).toEqual([written, ".gitignore" in files]);
});

test("a named store is kept out of Git too, though a workbook's folders come first", () => {
  const app = project({ "state/originals/.gitignore": "*" });
  new RunStore(join(app.dir, "state")).close();
  expect(app.read("state/.gitignore")).toBe("*\n");
});

/** Runs a command in a folder that is read-only for it alone. */
const readOnly = (dir, ...command) =>
  spawnSync("unshare", ["-rm", "sh", "-c", 'mount --bind -o ro "$0" "$0" && cd "$0" && exec "$@"', dir, ...command], {
    encoding: "utf8",
  });

test.skipIf(readOnly(project().dir, "true").status !== 0).each([
  [["run", "a.feature"], "--report-dir"],
  [["run", "a.feature", "--no-report"], "--state-dir"],
  [["init"], "sayso.config.json"],
])("a read-only file system is named: %j", (args, remedy) => {
  const { dir } = project({ "a.feature": feature({ Plain: 'Given I open "about:blank"' }) });
  const { status, stderr } = readOnly(dir, process.execPath, join(ROOT, "dist/cli/main.js"), ...args);
  expect([status, stderr]).toEqual([2, expect.stringContaining("is on a read-only file system")]);
  expect(stderr).toContain(remedy);
});

test("a variant that has long not been loaded goes", async () => {
  const [old, recent, foreign] = ["a".repeat(64), "b".repeat(64), "mine"].map((name) => `.sayso/variants/${name}`);
  const app = project(Object.fromEntries([old, recent, foreign].map((folder) => [`${folder}/a.js`, ""])));
  for (const folder of [old, foreign]) utimesSync(join(app.dir, folder), 0, 0);
  await app.sayso(["prune"]);
  expect(app.files().sort()).toEqual([`${recent}/a.js`, `${foreign}/a.js`].map((path) => join(path)));
});
