import { cpSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { appearancesIn, historiesOf } from "../../src/console/history.ts";
import { visit } from "../report/support.ts";
import { project } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { xlsx } from "../workbook/build.ts";
import { cellsOf, consoleOf, says } from "./support.ts";

let visits = 0;
const server = await servePages({
  "/": "<p>Ana</p><button>Save draft</button>",
  "/moody": (_request, response) => response.end(visits++ % 2 ? "Ready" : "Later"),
});
afterAll(() => server.close());

const outline = (...names) => `Feature: Shop
  Scenario Outline: Seeing
    Then I should see "<name>"
    Examples:
      | name |
${names.map((name) => `      | ${name} |\n`).join("")}`;
const app = project({
  "sayso.config.json": { baseUrl: server.url, stepTimeout: 0.3, maxConcurrency: 2 },
  "a.feature": outline("Ana", "Bob"),
  "b.feature": `Feature: Shop
  Scenario: Moody
    Given I open "/moody"
    Then I should see "Ready"
  Scenario: Strange
    Given I reconcile the ledger somehow
    And I polish the moon somehow
    And I rearrange the stars somehow
  Scenario: Audit
    Given I am logged in as an auditor
  Scenario: Saving
    When I click "Save drafts"
`,
  "c.feature": "Feature: Shop\n  Scenario: Audit\n    Given I am logged in as an auditor\n",
});
const url = await consoleOf(app);
const run = async (...args) => (await app.sayso(["run", "--json", ...args])).json;
const junitNames = ({ runId }) =>
  [...app.read(`reports/${runId}/junit.xml`).matchAll(/<testcase name="(.*?)"/g)].map(([, name]) => name);
let [first, last] = [];

test("a case has one name in JUnit, which no other has, and by which it can be run again", async () => {
  first = await run(".");
  expect(junitNames(first)).toEqual([
    ...["Seeing #1", "Seeing #2", "Moody", "Strange", "Audit (b.feature)", "Saving"],
    "Audit (c.feature)",
  ]);
  expect(junitNames(await run("a.feature:7", "b.feature:2"))).toEqual(["Seeing #2", "Moody"]);
  writeFileSync(join(app.dir, "a.feature"), outline("Cy", "Ana", "Bob"));
  last = await run(".", "--scenario", "Seeing #3", "--scenario", "Moody");
  expect(junitNames(last)).toEqual(["Seeing #3", "Moody"]);
});

test("so has a workbook's row", async () => {
  const row = ["T1", "Login", 'Open "/"', '"Ana" is displayed'];
  const book = project({
    "a.xlsx": xlsx([["ID", "Title", "Steps", "Expected Result"], row, ["T2", ...row.slice(1)], row]),
  });
  const { json } = await book.sayso(["plan", "a.xlsx", "--scenario", "T1 Login #2", "--json"]);
  expect(json.cases).toMatchObject([{ ordinal: 2, source: { row: 4 } }]);
});

test("a row's history is its own, though it ran alone or has moved, and a case that flips is flaky", async () => {
  const { page, errors } = await visit(`${url}#run=${first.runId}&case=a.feature:7`);
  await page.getByRole("link", { name: "History" }).click();
  await says(page).toMatch(/Seeing #3(.*Failed){3}/s);
  await page.getByRole("link", { name: "Trends" }).click();
  expect((await cellsOf(page, "Seeing #1")).slice(2, 4)).toEqual(["100%", "0%"]);
  expect((await cellsOf(page, "Seeing #3")).slice(2, 4)).toEqual(["0%", "0%"]);
  expect((await cellsOf(page, "Moody")).slice(2, 4)).toEqual(["33%", "66%"]);
  await page.getByRole("link", { name: "Runs" }).click();
  expect((await cellsOf(page, last.runId))[1]).toBe("Failed Flaky");
  await page.getByRole("link", { name: last.runId }).click();
  await page.getByRole("button", { name: "Flaky 1" }).waitFor();
  expect(errors).toEqual([]);
});

test("Model steps has those after a miss too, each with its own advice", async () => {
  const { page } = await visit(`${url}#view=modelSteps`);
  for (const sentence of ["reconcile the ledger", "the moon", "the stars"])
    expect((await cellsOf(page, sentence)).slice(1, 4)).toEqual(["0", "0", "1"]);
  const [audit] = await cellsOf(page, "as an auditor");
  expect(audit).toMatch(/No account is named "auditor".* Add it to/);
  expect(audit + (await page.locator(".sheet > p").innerText())).not.toContain("flow");
  await page.getByRole("button", { name: "中文" }).click();
  await says(page, "table").toContain("没有名为“auditor”的账号");
});

test("search finds a case by a near miss, and by a step's line", async () => {
  const { page } = await visit(`${url}#run=${first.runId}&case=b.feature:11`);
  await says(page, ".near").toContain('button "Save draft"');
  for (const [words, title] of [
    ['button "Save draft"', "Saving"],
    ["b.feature:8", "Strange"],
  ]) {
    await page.getByRole("searchbox").fill(words);
    await says(page, ".cases").toMatch(new RegExp(`^1 of 7 cases.*${title}`, "s"));
  }
});

test("the language and the theme hold in the report, and after Back", async () => {
  const { page } = await visit(url);
  const looks = () =>
    expect.poll(() => page.evaluate(() => [document.documentElement.lang, document.documentElement.dataset.theme]));
  const chosen = [expect.stringMatching(/^zh/), "dark"];
  await page.getByRole("link", { name: first.runId }).click();
  await page.getByRole("button", { name: "Light or dark" }).click();
  await page.getByRole("button", { name: "中文" }).click();
  await page.getByRole("link", { name: "打开报告" }).click();
  await page.waitForURL(/index\.html/);
  await looks().toEqual(chosen);
  await page.goBack();
  await page.goBack();
  await page.getByRole("table", { name: "运行" }).waitFor();
  await looks().toEqual(chosen);
});

test.skipIf(process.platform === "win32")("a store that is deleted or replaced is read anew", async () => {
  const { page } = await visit(url);
  await says(page).toContain(first.runId);
  rmSync(join(app.dir, ".sayso"), { recursive: true });
  cpSync(new URL("../durable/fixtures/store-v1", import.meta.url), join(app.dir, "old"), { recursive: true });
  renameSync(join(app.dir, "old"), join(app.dir, ".sayso"));
  await says(page).toMatch(/Stalled.*Passed/s);
  await says(page).not.toContain(first.runId);
  await page.getByRole("link", { name: "Trends" }).click();
  await says(page).toContain("1 of 1 case");
});

/** Each run is a list of `[step, status, fields]`. Gives each history's verdicts, with ! for flaky. */
function follow(...runs) {
  const caseOf = ([text, status, fields], line) => {
    return { id: `a:${line}`, title: "T", source: { file: "a", line }, status, steps: [{ text }], ...fields };
  };
  const appearances = runs.map((cases, runId) => appearancesIn({ runId, cases: cases.map(caseOf) }));
  return historiesOf(appearances).map(({ results }) =>
    results.map((past) => past.status + (past.flaky ? "!" : "")).join(" "),
  );
}

test.each([
  [
    "rows that an older release did not number",
    [
      [
        ["a", "passed"],
        ["b", "failed"],
      ],
      [["b", "failed"]],
    ],
    ["passed", "failed failed"],
  ],
  ["a case whose text was mended", [[["a", "failed"]], [["b", "passed"]]], ["failed passed"]],
  [
    "a case whose flow was mended",
    [[["a", "failed"]], [["a", "passed", { steps: [{ text: "a", steps: [{ text: "b" }] }] }]]],
    ["failed passed"],
  ],
  [
    "rows that differ only in a password",
    [[["***", "passed", { ordinal: 1 }]], [["***", "failed", { ordinal: 2 }]]],
    ["passed", "failed"],
  ],
  [
    "a new row in another's place",
    [[["a", "passed", { ordinal: 1 }]], [["b", "failed", { ordinal: 1 }]]],
    ["passed", "failed"],
  ],
  [
    "a row whose data was mended",
    [[["a", "failed", { fingerprint: "1" }]], [["a", "passed", { fingerprint: "2" }]]],
    ["failed passed"],
  ],
  ["a flip across a cancelled run", [[["a", "failed"]], [["a", "skipped"]], [["a", "passed"]]], ["failed passed!"]],
])("histories of %s", (_what, runs, histories) => {
  expect(follow(...runs)).toEqual(histories);
});
