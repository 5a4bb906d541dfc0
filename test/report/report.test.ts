import { readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { getWorstTestStepResult } from "@cucumber/messages";
import Ajv from "ajv/dist/2020.js";
import { afterAll, describe, expect, test } from "vitest";
import { z } from "zod";
import { renderHtml } from "../../src/report/html.ts";
import { manifestSchema } from "../../src/report/manifest-schema.ts";
import { rewordings } from "../../src/report/rewordings.ts";
import { caseNamed, project, ROOT, verdicts } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { PATIENTLY, visit } from "./support.ts";

const HOSTILE = "</script><img src=x onerror=\"document.title='owned'\"><!--";
let visits = 0;
const server = await servePages({
  "/": `<label style="position: absolute; top: 3000px">Total <input value="12"></label> <label>Password <input type="password"></label>
    <button onclick="said.textContent = 'Draft saved'">Save draft</button> <p id="said"></p>
    <table><tr><td>Green tea<td>8<td><button>Buy</button><tr><td>Oolong<td>12<td><button>Buy</button></table>
    <script>console.error("Boom\\n::error::forged <b>bold</b>"); fetch("/missing")</script>`,
  "/flaky": (_request, response) =>
    response.setHeader("content-type", "text/html").end(visits++ === 0 ? '<p role="alert">Later</p>' : "Ready"),
  "/index.html": (_request, response) => response.setHeader("content-type", "text/html").end(file("index.html")),
});
afterAll(server.close);

const app = project({
  "sayso.config.json": { baseUrl: server.url, stepTimeout: 0.5, maxConcurrency: 2 },
  "flows/save.feature": 'Feature: F\nScenario: I save\nWhen I click the "Save draft" button',
  "steps/hook.mjs": `import { after } from "sayso";
    export const hook = after(() => { throw new Error("No clean-up"); }, { tags: "@hook" });`,
  "a.feature": `Feature: Shop
  Background:
    Given I open "/"
  Scenario: Wrong total, 100%
    Then the "Total" field should be "13"
    And I should see "Never looked for"
  @smoke
  Scenario: Saves ${HOSTILE}
    When I enter "s3cret-word" in "Password"
    And I save
    Then I should see "Draft saved"
  Scenario: Vague
    Then it works as expected
  Scenario: Paraphrase
    When I click the save drafts button
  Scenario: Ambiguous
    When I click "Buy"
`,
  "b.feature": `Feature: Others
  Scenario: Second time lucky
    Given I open "/flaky"
    Then I should see "Ready"
  @hook
  Scenario: Bad hook
    Given I open "/"
    Then I should see "Oolong"
  @skip
  Scenario: Left out
    Given I open "/"
  Scenario: Only looks
    Given I open "/"
    Then I should see "Oolong"
`,
});
const args = ["run", "a.feature", "b.feature", "--json", "--retry", "1", "--screenshots", "all"];
const ran = await app.sayso(args, { GITHUB_ACTIONS: "true", GITHUB_WORKSPACE: dirname(app.dir) });
const run = ran.json;
const folder = `reports/${run.runId}`;
const file = (name) => app.read(`${folder}/${name}`);
const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), "utf8"));
const validator = (path) => new Ajv({ strict: false, validateFormats: false }).compile(readJson(path));

describe("the manifest", () => {
  const validate = validator("schemas/manifest.schema.json");

  test("is valid against the published schema, which is up to date", () => {
    expect(readJson("schemas/manifest.schema.json")).toEqual(z.toJSONSchema(manifestSchema, { io: "input" }));
    expect(validate(JSON.parse(file("manifest.json"))) || validate.errors).toBe(true);
    expect(validate({ ...run, cases: [{ ...run.cases[0], status: "fine" }] })).toBe(false);
    expect(run.totals).toEqual({ passed: 3, failed: 1, unverifiable: 3, error: 1, skipped: 1 });
  });

  test("lists every file of the report, none of which holds a secret", () => {
    const files = app.files(folder).map((path) => relative(folder, path).replaceAll("\\", "/"));
    expect(run.artifacts.map(({ path }) => path).sort()).toEqual(files.sort());
    for (const path of files) expect(file(path)).not.toMatch(/s3cret|•/);
  });
});

describe("Cucumber messages", () => {
  const messages = file("messages.ndjson").trimEnd().split("\n").map(JSON.parse);
  const all = (type) => messages.flatMap((message) => message[type] ?? []);

  test("are valid against Cucumber's schema", () => {
    const validate = validator("node_modules/@cucumber/messages/messages.schema.json");
    for (const message of messages) expect(validate(message) || validate.errors).toBe(true);
  });

  test("refer only to what has come before", () => {
    const known = new Set();
    for (const message of messages) {
      JSON.stringify(message, (key, value) => {
        if (key === "id") expect(known.size).toBeLessThan(known.add(value).size);
        else if (/Ids?$/.test(key)) for (const id of [value].flat()) expect(known).toContain(id);
        return value;
      });
    }
  });

  test("give each case the manifest's verdict, and never show unverifiable as green", () => {
    const finals = all("testCaseFinished").filter(({ willBeRetried }) => !willBeRetried);
    const statuses = finals.map(({ testCaseStartedId }) => {
      const steps = all("testStepFinished").filter((step) => step.testCaseStartedId === testCaseStartedId);
      const { status, exception } = getWorstTestStepResult(steps.map((step) => step.testStepResult));
      return status === "FAILED" ? exception.type : status.toLowerCase();
    });
    expect(statuses).toEqual(run.cases.map(({ status }) => status));
    expect(all("testCaseFinished").length - finals.length).toBe(3);
    expect([all("testRunFinished")[0].success, ran.code]).toEqual([false, 1]);
    expect(file("junit.xml")).toContain('tests="9" failures="4" errors="1" skipped="1"');
  });
});

test("under GitHub Actions each miss is an error on its line, and a page's text starts no command", () => {
  const place = relative(dirname(app.dir), app.dir);
  const commands = ran.stderr.split("\n").filter((line) => line.trimStart().startsWith("::"));
  expect(commands.map((line) => line.split("::")[1])).toEqual([
    `error file=${place}/a.feature,line=5,title=failed%3A Wrong total%2C 100%25`,
    `error file=${place}/a.feature,line=13,title=unverifiable%3A Vague`,
    `error file=${place}/a.feature,line=15,title=unverifiable%3A Paraphrase`,
    `error file=${place}/a.feature,line=17,title=unverifiable%3A Ambiguous`,
    `warning file=${place}/b.feature,line=4,title=flaky%3A Second time lucky`,
    `error file=${place}/b.feature,line=6,title=error%3A Bad hook`,
  ]);
});

test("the summary says each fact once, and calls a pass after a retry flaky", () => {
  expect(ran.stderr).toMatch(/\(a\.feature:5\)\n {2}Expected: field "Total" is "13"\n {2}Seen: 12\n {2}On the page/);
  expect(ran.stderr).toContain("passed at attempt 2, so flaky Second time lucky");
});

describe("explain", () => {
  test("gives the evidence for each miss and each flaky case", async () => {
    const { code, stdout } = await app.sayso(["explain", "latest"]);
    expect(code).toBe(0);
    for (const fact of ['Expected: field "Total" is "13"', "/missing: 404", "No clean-up", "Attempt 1: failed"])
      expect(stdout).toContain(fact);
    expect(stdout).toContain('write: I click the "Save draft" button');
    expect(stdout).toContain('Near misses: alert "Later"');
    expect(stdout).not.toContain("Only looks");
    expect(app.files()).toContain(/Screenshot: (.*)/.exec(stdout)[1]);
  });

  test("takes the latest run when none is named", async () => {
    const { code, stdout } = await app.sayso(["explain"]);
    expect([code, stdout]).toEqual([0, expect.stringContaining(`Run ${run.runId}: failed`)]);
  });

  test("gives a pass's receipts, from a report's folder alone", async () => {
    const { stdout } = await project().sayso(["explain", join(app.dir, folder), "saves"]);
    expect(stdout).toMatch(/Receipt: completed, button "Save draft", received .*click/);
    expect(stdout).toContain("Seen: Draft saved");
  });

  test("gives one step as JSON", async () => {
    const { json } = await app.sayso(["explain", run.runId, "a.feature:5", "--step", "2", "--json"]);
    const screenshot = expect.stringContaining(`${folder}/screenshots/`);
    expect(json.cases).toMatchObject([
      { status: "failed", steps: [{ seen: expect.stringContaining("12"), screenshot }] },
    ]);
  });

  test.for([
    [["nothing"], 'There is no run "nothing"'],
    [["latest", "Refunds"], 'No case with a result matches "Refunds"'],
    [["latest", "Vague", "--step", "3"], "which has 2 steps"],
    [["sayso.config.json"], "is not a run's manifest.json"],
  ])("refuses %j", async ([given, message]) => {
    expect(await app.sayso(["explain", ...given])).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  });

  test("names the place at which a manifest is damaged", async () => {
    const damaged = project({ "manifest.json": { ...run, cases: [{ ...run.cases[0], steps: null }] } });
    const { code, stderr } = await damaged.sayso(["explain", "manifest.json"]);
    expect([code, stderr]).toEqual([2, expect.stringContaining("manifest.json is damaged at cases.0.steps")]);
  });
});

describe("the page", () => {
  const url = pathToFileURL(join(app.dir, folder, "index.html")).href;
  const titles = (page) => expect.poll(() => page.locator(".row .title").allInnerTexts(), PATIENTLY);
  const shown = (page) => expect.poll(() => page.getByRole("article").innerText(), PATIENTLY);

  test("opens from disk on the first miss, with its evidence, and asks no network", async () => {
    const { page, errors, requests } = await visit(url);
    const why = await page.locator(".why").innerText();
    for (const fact of ['field "Total" is "13"', "12", "<b>bold</b>", "/missing: 404"]) expect(why).toContain(fact);
    await expect
      .poll(() => page.locator(".why img").evaluate((image) => image.naturalWidth), PATIENTLY)
      .toBeGreaterThan(0);
    const icons = await page.locator(".row > .icon").evaluateAll((all) => all.map((icon) => icon.classList[1]));
    expect(icons.toSorted()).toEqual(Object.values(verdicts(run)).toSorted());
    expect(requests.filter((request) => !request.startsWith("file:"))).toEqual([]);
    expect(errors).toEqual([]);
  });

  test("shows a target that was far out of sight, outlined", async () => {
    const { page } = await visit("about:blank");
    const picture = readFileSync(join(app.dir, folder, run.cases[0].steps[1].screenshot), "base64");
    const redPixels = await page.evaluate(async (url) => {
      const image = await createImageBitmap(await (await fetch(url)).blob());
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      const { data } = canvas.getImageData(0, 0, image.width, image.height);
      return data.filter((red, at) => at % 4 === 0 && red - data[at + 1] > 100).length;
    }, `data:image/jpeg;base64,${picture}`);
    expect(redPixels).toBeGreaterThan(300);
  });

  test("filters, keeps text as text, and shows what a pass rests on", async () => {
    const { page, errors } = await visit(url);
    await page.getByRole("button", { name: "Flaky 1" }).click();
    await titles(page).toEqual(["Second time lucky Flaky"]);
    await page.getByRole("button", { name: "Attempt 1" }).click();
    await shown(page).toContain("The app contradicts the test");
    await page.getByRole("button", { name: "Passed 3" }).click();
    await page.getByLabel("File or sheet").selectOption("a.feature");
    await titles(page).toEqual([`Saves ${HOSTILE}`]);
    await shown(page).toMatch(
      /1 check held, and 3 actions left a receipt[\s\S]*Receipt button "Save draft" · received/,
    );
    await page.reload();
    await titles(page).toHaveLength(1);
    expect([await page.title(), errors]).toEqual([`failed: Sayso run ${run.runId}`, []]);
  });

  test("is usable by keyboard alone", async () => {
    const { page } = await visit(url);
    await page.getByRole("article").waitFor();
    await page.keyboard.press("j");
    await shown(page).toContain("No clean-up");
    await page.keyboard.press("/");
    await page.keyboard.type("draft saved");
    await titles(page).toHaveLength(1);
    for (let tabs = 0; tabs < 20 && !(await page.locator(".shot:focus").count()); tabs++)
      await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await page.getByRole("dialog").waitFor();
    await page.keyboard.press("ArrowRight");
    await expect.poll(() => page.getByRole("dialog").innerText(), PATIENTLY).toContain("2 / 4");
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
  });

  test("follows the reader's language, theme and width", async () => {
    const { page } = await visit(url, { locale: "zh-CN", colorScheme: "dark", viewport: { width: 360, height: 700 } });
    const background = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
    await page.getByRole("link", { name: "Wrong total" }).click();
    await shown(page).toContain("“Total”输入项等于“13”");
    await shown(page).toMatch(/内置句式\s*[\d.]+ 毫?秒/);
    expect(await page.title()).toBe(`失败：Sayso 测试报告 ${run.runId}`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(await background()).not.toBe("rgb(255, 255, 255)");
    await page.getByRole("button", { name: "浅色或深色" }).click();
    await expect.poll(background, PATIENTLY).toBe("rgb(255, 255, 255)");
  });

  test("still names the misses where scripts are blocked", async () => {
    const { page } = await visit(url, { javaScriptEnabled: false });
    expect(await page.locator("body").innerText()).toContain("unverifiable: Vague");
  });

  test("is small for 200 steps", () => {
    const { steps, ...passed } = caseNamed(run, "Only looks");
    const long = { ...run, cases: [{ ...passed, steps: Array(100).fill(steps).flat() }] };
    expect(Buffer.byteLength(renderHtml(long))).toBeLessThan(500_000);
  });

  test("passes Sayso's own feature, and so do the wordings that it offers", async () => {
    const offered = ["Paraphrase", "Ambiguous"].flatMap((title) => rewordings(caseNamed(run, title).steps[1]));
    offered.push(...rewordings({ ...caseNamed(run, "Ambiguous").steps[1], text: "点击“Buy”" }));
    expect(offered).toHaveLength(5);
    const own = project({
      "report.feature": readFileSync(join(ROOT, "test/report/report.feature")),
      "offered.feature": `Feature: F\nScenario: Offered\nGiven I open "/"\n${offered.map((text) => `When ${text}\n`).join("")}Then I should see "Draft saved"`,
    });
    const { code, stdout } = await own.sayso(["run", ".", "--base-url", server.url, "--no-report"]);
    expect({ code, stdout }).toEqual({ code: 0, stdout: expect.stringContaining("4 passed") });
  });
});
