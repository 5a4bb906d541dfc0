import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { planTests } from "../../src/backend/plan-tests.ts";
import { configSchema } from "../../src/project/config.ts";
import { loadSettings } from "../../src/project/settings.ts";
import { readSuite } from "../../src/suite/read-suite.ts";
import { caseNamed, project, ROOT } from "../support/cli.ts";
// Supplies "sayso" to the files of custom steps, as the CLI does.
import "../../src/sdk/index.ts";

const scenario = (tags = "", title = "One") => `${tags}\nScenario: ${title}\nThen I should see "Hi"\n`;
const feature = (...scenarios) => `Feature: F\n${scenarios.join("")}`;
const stepFile = (code) => `import { step, before } from "sayso";\n${code}`;
const meanings = ({ clauses }) => clauses.flatMap(({ ops }) => ops.map(({ meaning }) => meaning));

async function plan(files, { overrides = {}, env = {}, selection } = {}) {
  const { dir } = project({ "a.feature": feature(scenario()), ...files });
  const settings = await loadSettings(overrides, env, dir);
  return planTests({ settings, selection, suite: await readSuite(["."], dir) });
}

test("plan shows each step's way and meaning, and loads no browser code", async () => {
  const { sayso } = project({
    "sayso.config.json": {
      pages: { Billing: "/billing", login: "/in" },
      accounts: { editor: { username: "ed", password: "hush-hush-1" } },
    },
    "steps/seed.ts": stepFile('export const seed = step("{int} orders exist", (_, count: number) => count);'),
    "flows/pay.feature": 'Feature: P\nScenario: I pay "<who>"\nWhen I click "<who>"',
    "a.feature": `Feature: F
      Scenario: Ways
        Given "3 orders exist"
        And I am logged in as an editor
        And I go to the billing page
        When I pay 'Ana Li'
        Then I should be on the billing page
        Given I am logged in as a pirate
        And zorble the frobnicator
      Scenario: Unchecked
        When I click "{{nothing}}"`,
    "no-browser.mjs": `import { register } from "node:module";
      register('data:text/javascript,export const resolve = (name, context, next) => { if (name.includes("playwright")) throw new Error(name); return next(name, context); }');`,
  });
  const env = { NODE_OPTIONS: "--import ./no-browser.mjs" };
  const [{ code, json, stdout }, text] = await Promise.all([
    sayso(["plan", ".", "--json"], env),
    sayso(["plan", "."], env),
  ]);

  expect(code).toBe(0);
  const { steps } = caseNamed(json, "Ways");
  expect(steps.map(({ via }) => via)).toEqual(["custom", "language", "language", "flow", "language", "none", "none"]);
  expect(steps[0].definition).toBe("steps/seed.ts#seed");
  expect(meanings(steps[1])).toEqual(["go to /in", 'log in as "ed" with a password']);
  expect(meanings(steps[2])).toEqual(["go to /billing"]);
  expect(steps[3].steps[0].text).toBe('I click "Ana Li"');
  expect(meanings(steps[4])).toEqual(['check that the URL is "/billing"']);
  expect(steps[5].message).toContain('No account is named "pirate" (there are: editor)');
  expect(stdout).not.toMatch(/"status"|hush-hush/);

  expect(text.stdout).toContain("→ go to /billing");
  expect(text.stdout).toContain("a.feature:10: This scenario checks nothing");
  expect(text.stdout).toContain('a.feature:11: The variable "nothing" has no value');
  expect(text.stdout).toContain("2 cases in 2 jobs; 6 of 8 steps understood.");
});

test("plan masks a plain word that a sentence with no reading gives as a password", async () => {
  const { sayso } = project({
    "a.feature": feature("Scenario: S\nGiven I sign in as bob with password hunter and wander to the password page\n"),
  });
  for (const { stdout, stderr } of await Promise.all([sayso(["plan", "."]), sayso(["plan", ".", "--json"])])) {
    expect(stdout).toContain("with password *** and wander to the password page");
    expect(stdout + stderr).not.toContain("hunter");
  }
});

test("a scope is one job across files, and takes its members' timeout", async () => {
  const { jobs } = await plan({
    "a.feature": feature(scenario("@scope:s"), scenario("@timeout:0")),
    "b.feature": feature(scenario("@scope:s @timeout:2m"), scenario("@scope:s @timeout:120"), scenario()),
  });
  expect(jobs.map(({ caseIds, timeoutMs }) => [caseIds, timeoutMs])).toEqual([
    [["a.feature:3", "b.feature:3", "b.feature:6"], 120_000],
    [["a.feature:6"], undefined],
    [["b.feature:9"], 300_000],
  ]);
});

test("a page is found by its name in any wording", async () => {
  const steps = ["进入首页", "进入订单管理", 'I go to the "Sign Up" page'].map((text) => `* ${text}\n`).join("");
  const pages = { 首页: "/start", 订单管理页面: "/orders", "sign-up page": "/join" };
  const { cases } = await plan({ "a.feature": feature(`Scenario: S\n${steps}`), "sayso.config.json": { pages } });
  expect(cases[0].steps.flatMap(meanings)).toEqual(["go to /start", "go to /orders", "go to /join"]);
});

test("tags and titles select cases", async () => {
  const files = {
    "a.feature": feature(scenario("@a", "Pay now"), scenario("@a @b", "Pay later"), scenario("@a", "Go")),
  };
  const { cases } = await plan(files, { selection: { tags: ["@a", "not @b"], scenario: ["pay"] } });
  expect(cases.map(({ title }) => title)).toEqual(["Pay now"]);
});

test("flags win over the environment, which wins over the config", async () => {
  const { dir } = project({
    "sayso.config.json":
      '{ // A comment\n"retry": 1, "grace": 1, "stepTimeout": 1, "variables": {"a": 1, "b": 1, "c": 1}, }',
  });
  const env = { SAYSO_RETRY: "2", SAYSO_GRACE: "2", SAYSO_FAIL_FAST: "true", SAYSO_VAR_a: "2", SAYSO_VAR_b: "2" };
  expect(await loadSettings({ retry: "3", variables: { a: "" } }, env, dir)).toMatchObject({
    retry: 3,
    grace: 2,
    stepTimeout: 1,
    failFast: true,
    maxConcurrency: 1,
    variables: { a: "", b: "2", c: "1" },
  });
});

test("the published schema is the config's (npm run schemas writes it)", () => {
  const published = JSON.parse(readFileSync(join(ROOT, "schemas/config.schema.json"), "utf8"));
  expect(published).toEqual(z.toJSONSchema(configSchema, { io: "input" }));
});

describe("a run is refused", () => {
  const twice = 'export const a = step("I should see {string}", () => {}), b = step(/see/, () => {});';
  const doubling = Array.from({ length: 40 }, (_, n) => `Scenario: do ${n}\n${`* do ${n + 1}\n`.repeat(2)}`);
  const loop = "Feature: L\nScenario: ping <n>\n* pong\nScenario: pong\n* ping 1";
  test.each([
    [
      { "a.feature": feature(scenario("@scope:s @timeout:1"), scenario("@scope:s @timeout:2")) },
      "a.feature:6: @timeout:2 conflicts with @timeout:1 at a.feature:3",
    ],
    [
      { "a.feature": feature(scenario("@scope:s @engine:builtin"), scenario("@scope:s @engine:midscene")) },
      "@engine:midscene conflicts",
    ],
    [{ "a.feature": feature(scenario("@scope:s @scope:t")) }, "@scope:t conflicts with @scope:s"],
    [{ "a.feature": feature(scenario("@engine:warp")) }, 'a.feature:3: there is no engine "warp"'],
    [{ "a.feature": feature(scenario("@timeout:soon")) }, "@timeout:soon is not a usable time"],
    [{ "a.feature": feature(scenario("@skip")) }, "every selected case is marked as skipped"],
    [{ "steps/a.ts": "export const = ;" }, "steps/a.ts does not load"],
    [{ "steps/a.py": "" }, "steps/a.py cannot be run"],
    [
      { "steps/a.ts": stepFile('step("lost", () => {});') },
      'steps/a.ts defines the step "lost" and does not export it',
    ],
    [
      { "steps/a.ts": stepFile('export const a = step("{colour}", () => {});') },
      /steps\/a.ts#a: .*Undefined parameter type/s,
    ],
    [{ "steps/a.ts": stepFile(twice) }, /a.feature:4: this step matches 2 definitions.*a.ts#a.*a.ts#b/s],
    [{ "flows/a.feature": feature(scenario("", "Same"), scenario("", "Same")) }, '"Same" is defined twice'],
    [{ "flows/a.feature": loop }, 'a flow calls itself: "ping <n>" → "pong" → "ping <n>"'],
    [
      { "flows/a.feature": `Feature: F\n${doubling.join("")}` },
      "flows/a.feature:2: this flow comes to over 10,000 steps",
    ],
    [{ "sayso.config.json": { stepsDir: "gone" } }, "The steps folder gone does not exist"],
    [{ "sayso.config.json": { baseURL: "x" } }, 'sayso.config.json: unknown key: "baseURL"'],
    [{ "sayso.config.json": { baseUrl: "localhost:3000" } }, "baseUrl: expected a URL that begins with http"],
    [{ "sayso.config.json": '{"retry": 1,\n"retry": 2}' }, 'sayso.config.json:2: the key "retry" is given twice'],
    [{ "sayso.config.json": '{\n"retry" 1}' }, "sayso.config.json:2: this is not valid JSON (colon expected)"],
  ])("for fault %#", async (files, message) => {
    await expect(plan(files)).rejects.toThrow(message);
  });

  test.each([
    [["run", "gone.feature"], "gone.feature does not exist"],
    [["run", ".", "--tags", "@none"], 'Nothing to run: --tags "@none" selects none of the 1 case'],
    [["run", ".", "--max-concurrency", "0"], "--max-concurrency: Too small"],
    [["run", ".", "--browser-path", "gone"], "There is no browser at gone"],
    [["run", ".", "--nonsense"], "unknown option"],
    [["list-deterministic", "--engine", "nova"], 'there is no engine "nova"'],
  ])("with exit code 2, no product and no report, for %j", async (args, message) => {
    const { sayso, files } = project({ "a.feature": feature(scenario()) });
    const { code, stdout, stderr } = await sayso([...args, "--json"]);
    expect({ code, stdout, files: files() }).toEqual({ code: 2, stdout: "", files: ["a.feature"] });
    expect(stderr).toContain(message);
  });
});

test("a folder of flows that the config names holds no tests, and its links are followed", async () => {
  const { dir, sayso } = project({
    "sayso.config.json": { flowsDir: "features/common" },
    "features/common/pay.feature": feature(scenario("", "I pay")),
    "features/other/common/a.feature": "Feature: F\nScenario: Test\nWhen I pay\nAnd I leave",
    "shared/leave.feature": feature(scenario("", "I leave")),
  });
  symlinkSync(join(dir, "shared"), join(dir, "features/common/shared"), "junction");
  const { cases } = (await sayso(["plan", "--json"])).json;
  expect(cases.map(({ title, steps }) => [title, ...steps.map(({ via }) => via)])).toEqual([["Test", "flow", "flow"]]);
});

test("the help opens with a first day's commands, in the order of their use", async () => {
  const { stdout } = await project().sayso(["--help"]);
  const commands = [...stdout.matchAll(/^ {2}([a-z][\w-]*)/gm)].map(([, name]) => name);
  expect(commands.slice(0, 4)).toEqual(["init", "plan", "run", "explain"]);
});
