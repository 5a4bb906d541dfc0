import { SaxesParser } from "saxes";
import { afterAll, describe, expect, test } from "vitest";
import { caseNamed, project, verdicts } from "../support/cli.ts";
import { servePages } from "../support/server.ts";

const TYPED = "Typed s3cret&1";
const FILLED = "Filled-s3cret-2";
const VARIABLE = "Variable-s3cret-3";

const STEPS = `import assert from "node:assert";
import { after, before, step } from "sayso";

let tries = 0;
export default [
  step("I assert {int} is {int}", (_, one: number, other: number) => assert.equal(one, other)),
  step(/^I throw$/, () => { console.log("noise"); throw new Error("no database"); }),
  step("I pass on the second try", () => assert.ok(++tries > 1)),
  step("I keep the table", ({ table, remember }) => remember("cell", table[0][1])),
  step("I unlock with {string}", async ({ page, variables }, word: string) => {
    await page.locator("#word").pressSequentially(word);
    await page.getByRole("button").click();
    console.log(variables.api_token);
  }),
  before(({ remember }) => remember("seeded", "Hello"), { tags: "@seeded" }),
  before(() => { throw new Error("no seed"); }, { tags: "@unseeded" }),
  after(({ baseUrl, test }) => fetch(baseUrl + "/cleaned?" + test.title.split(" ")[0])),
];`;

const FEATURE = `Feature: Everything
  Background:
    Given I open "/"

  Scenario: Passes
    When I click the "Count" button
    Then I should see "Count: 1"

  Scenario: Fails <img src=x onerror=alert(1)> & "so" ]]>
    Then I should see "Goodbye"
    And I should see "Hello"

  Scenario: Unknown
    When I click the "Count" button
    And zorble the frobnicator

  Scenario: Empty

  @skip
  Scenario: Skipped
    Then I should see "Goodbye"

  Scenario: Undefined
    Then I should not see "{{it}}"

  Scenario: Asserts
    Then I assert 1 is 2

  Scenario: Throws
    Then I throw

  Scenario: Flaky
    Then I pass on the second try

  @seeded
  Scenario: Variables
    Given I keep the table
      | word | {{greeting}} |
    Then I should see "{{seeded}}"
    And I should see "\${cell}"

  @unseeded
  Scenario: Unseeded
    Then I should see "Hello"

  Scenario: Flow
    When I count up to 2

  Scenario: Broken flow
    When I count up to 3

  @scope:shared
  Scenario: Scope first
    When I click the "Count" button
    Then I should see "Count: 1"

  Scenario: Fresh
    Then I should see "Count: 0"

  Scenario: Upload
    When I upload "note.txt" to the "Attachment" field
    Then I should see "Got note.txt"

  Scenario: Title tells ${TYPED}
    Then I should see "Hello"

  Scenario: Typed
    Given I open "/lock"
    When I type "${TYPED}" into the "Word" field
    And I click the "Unlock" button
    Then the URL should contain "nowhere"

  Scenario: Filled
    Given I open "/lock"
    When I unlock with "${FILLED}"
    Then I should see "{{api_token}}"
`;

const server = await servePages({
  "/": `<h1>Hello world</h1><button>Count</button><p></p><label>Attachment <input type=file></label><div></div>
      <script>
        const $ = (name) => document.querySelector(name);
        const show = () => $("p").textContent = "Count: " + (localStorage.count ?? 0);
        $("button").onclick = () => { localStorage.count = Number(localStorage.count ?? 0) + 1; show(); };
        $("input").onchange = () => $("div").textContent = "Got " + $("input").files[0].name;
        show();
        console.error("a page error");
      </script>`,
  "/lock": `<form><label>Word <input id=word name=word type=password></label><button>Unlock</button></form><p></p>
      <script>console.error(location.href); document.querySelector("p").textContent = location.search</script>`,
});
const app = project({
  "tests/a.feature": FEATURE,
  "tests/b.feature": 'Feature: B\n@scope:shared\nScenario: Scope second\nThen I should see "Count: 1"',
  "tests/note.txt": "A note",
  "steps/steps.ts": STEPS,
  "flows/count.feature": `Feature: Counting
      Scenario: I count up to <total>
        When I click the "Count" button
        And I click the "Count" button
        Then I should see "Count: <total>"`,
});
const flags = ["--base-url", server.url, "--var", "greeting=world", "--step-timeout", "1", "--retry", "1"];
const run = await app.sayso(["run", ".", "--json", "--max-concurrency", "3", ...flags], {
  SAYSO_VAR_api_token: VARIABLE,
});
const report = (name) => app.read(`reports/${run.json.runId}/${name}`);
afterAll(() => server.close());

const FAILS = 'Fails <img src=x onerror=alert(1)> & "so" ]]>';

test("each case gets its verdict", () => {
  expect(verdicts(run.json)).toEqual({
    Passes: "passed",
    [FAILS]: "failed",
    Unknown: "unverifiable",
    Empty: "unverifiable",
    Skipped: "skipped",
    Undefined: "unverifiable",
    Asserts: "failed",
    Throws: "error",
    Flaky: "passed",
    Variables: "passed",
    Unseeded: "error",
    Flow: "passed",
    "Broken flow": "failed",
    "Scope first": "passed",
    "Scope second": "passed",
    Fresh: "passed",
    Upload: "passed",
    "Title tells ***": "passed",
    Typed: "failed",
    Filled: "failed",
  });
  expect(run.code).toBe(1);
  expect(run.json).toMatchObject({
    formatVersion: 1,
    runId: expect.stringMatching(/^\d{8}-\d{6}-[0-9a-f]{4}$/),
    status: "failed",
    totals: { passed: 9, failed: 5, unverifiable: 3, error: 2, skipped: 1 },
    usage: { modelCalls: 0, inputTokens: 0, outputTokens: 0 },
  });
});

test("steps run up to the first miss, which carries its evidence", () => {
  const statuses = (title) => caseNamed(run.json, title).steps.map(({ status }) => status);
  expect(statuses(FAILS)).toEqual(["passed", "failed", "skipped"]);
  expect(statuses("Unknown")).toEqual(["passed", "passed", "unverifiable"]);
  expect(statuses("Unseeded")).toEqual(["skipped", "skipped"]);

  const miss = caseNamed(run.json, FAILS).steps[1];
  expect(miss).toMatchObject({ text: 'I should see "Goodbye"', via: "language", source: { line: 10 } });
  expect(miss.clauses[0].ops).toMatchObject([{ meaning: 'check that "Goodbye" is seen', status: "failed" }]);
  expect(miss.problems.join()).toContain("a page error");
  expect(report(miss.screenshot)).toContain("JFIF");
  expect(caseNamed(run.json, "Passes").steps[1].clauses[0].ops[0].receipts).toMatchObject([{ dispatch: "completed" }]);
});

test("a miss says where it came from", () => {
  const message = (title) => caseNamed(run.json, title).message;
  expect(message("Undefined")).toContain('The variable "it" has no value');
  expect(message("Throws")).toBe("steps/steps.ts#default[1]: no database");
  expect(message("Unseeded")).toBe("The before hook steps/steps.ts#default[6]: no seed");
  expect(message("Broken flow")).toContain('In its flow, at "I should see "Count: 3""');
  expect(run.stderr).toContain('Then I should see "Goodbye"  (tests/a.feature:10)');
});

test("a retry is recorded, and is not spent on what cannot be verified", () => {
  expect(caseNamed(run.json, "Flaky")).toMatchObject({ attempt: 2, earlierAttempts: [{ status: "failed" }] });
  expect(caseNamed(run.json, "Unknown").attempt).toBe(1);
});

test("after hooks run however a case ends", () => {
  const cleaned = ["Passes", "Fails", "Throws", "Unseeded"].map((title) => `/cleaned?${title}`);
  expect(server.requests).toEqual(expect.arrayContaining(cleaned));
});

describe("the report", () => {
  test("has the JSON as its manifest", () => {
    expect(report("manifest.json")).toBe(run.stdout);
  });

  test("has well-formed JUnit, in which unverifiable is not green", () => {
    const tags = [];
    const parser = new SaxesParser();
    parser.on("opentag", (tag) => tags.push(tag));
    parser.write(report("junit.xml")).close();
    expect(tags[0].attributes).toMatchObject({ tests: "20", failures: "8", errors: "2", skipped: "1" });
    expect(tags.filter(({ name }) => name === "failure")).toHaveLength(8);
    expect(tags.map(({ attributes }) => attributes.name)).toContain(FAILS);
  });

  test("keeps a test's text as text in its page", () => {
    expect(report("index.html")).toContain("Fails &#60;img src=x");
    expect(report("index.html")).not.toContain("<img src=x");
  });
});

test("no output holds a secret", () => {
  expect(server.requests.join()).toContain("s3cret");
  const files = app.files("reports").filter((name) => !name.endsWith(".jpg"));
  for (const text of [run.stdout, ...files.map(app.read)]) expect(text).not.toContain("s3cret");
  // That title was shown before anything said that it held a password.
  expect(run.stderr.replace(/✓ Title tells .*/, "")).not.toContain("s3cret");
});
