import { randomUUID } from "node:crypto";
import { text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import { caseNamed, project, verdicts } from "../support/cli.ts";
import { serve } from "../support/server.ts";

const FORM = `<form method=post action=/login><label>Username <input name=user></label>
<label>Password <input type=password name=password></label><button>Log in</button></form>`;

/** An app with logins, and one list of notes for everyone. */
async function notesApp() {
  const [sessions, logins, notes, visits] = [new Map(), [], [], []];
  const server = await serve(async (request, response) => {
    const [form, cookie] = [new URLSearchParams(await text(request)), request.headers.cookie];
    const home = (headers) => response.writeHead(302, { location: "/", ...headers }).end();
    if (request.url === "/login") {
      const id = `sid=${randomUUID()}`;
      sessions.set(id, form.get("user"));
      logins.push(form.get("user"));
      return home({ "set-cookie": id });
    }
    if (request.url === "/logout") sessions.delete(cookie);
    if (request.url === "/add") notes.push(form.get("note"));
    if (request.url === "/clear") notes.splice(0);
    if (request.url === "/public") return response.end("Written by ann");
    if (request.url !== "/" && request.url !== "/list") return home();
    if (sessions.has(cookie)) visits.push(request.url);
    const page = `<h1>Notes</h1><p>Signed in as ${sessions.get(cookie)}</p><a href=/logout>Log out</a> <a href=/clear>Clear</a>
      <form method=post action=/add><label>Note <input name=note></label><button>Add</button></form><ul>${notes.map((note) => `<li>${note}`).join("")}</ul>`;
    response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(sessions.has(cookie) ? page : FORM);
  });
  onTestFinished(server.close);
  async function run(scenarios, { reuse, flags = [], files = {} } = {}) {
    const accounts = Object.fromEntries(
      [
        ["Ann", "ann"],
        ["Bob", "bob"],
        ["张三", "zhangsan"],
      ].map(([name, username]) => [name, { username, password: "pw-12345", reuse }]),
    );
    const config = { baseUrl: server.url, stepTimeout: 1, accounts };
    const app = project({ "sayso.config.json": config, "features/a.feature": `Feature: F\n${scenarios}`, ...files });
    const { json, stderr } = await app.sayso(["run", "--json", ...flags]);
    expect(json, stderr).toBeDefined();
    return json;
  }
  return { run, logins, notes, visits };
}

const asAnn = (title, ...steps) => [`Scenario: ${title}`, "Given I am logged in as Ann", ...steps, ""].join("\n");
const GREETED = 'Then I should see "Signed in as ann"';

describe("an account with reuse", () => {
  const CASES = [
    asAnn("a", GREETED),
    asAnn("b", GREETED, "When I log out"),
    asAnn("c", GREETED),
    asAnn("d", GREETED),
  ].join("");

  test.each([
    [true, 2],
    [undefined, 4],
  ])("set to %s logs in %i times, as one case logs out", async (reuse, times) => {
    const { run, logins } = await notesApp();
    expect((await run(CASES, { reuse })).totals.passed).toBe(4);
    expect(logins).toHaveLength(times);
  });

  const LIST = 'When I open "/list"';

  test("is shown to be in by the page that the case opens next, once that page has done so", async () => {
    const { run, logins, visits } = await notesApp();
    const result = await run(["a", "b", "c"].map((title) => asAnn(title, LIST, GREETED)).join(""), { reuse: true });
    expect([result.totals.passed, logins, visits]).toEqual([3, ["ann"], ["/", "/list", "/list", "/list"]]);
    expect(caseNamed(result, "c").steps[1].clauses[0].ops[0].receipts[0].readBack).toMatch(/\/list$/);
  });

  test.each([
    ["that page", LIST],
    ["a page that has its name for anyone", 'When I open "/public"'],
  ])("logs in again after its session has ended, where it opens %s", async (_, opening) => {
    const { run, logins } = await notesApp();
    const home = 'When I open "/"';
    const cases = asAnn("a", opening, home, "When I log out") + asAnn("b", opening, home, GREETED);
    expect([(await run(cases, { reuse: true })).totals.passed, logins]).toEqual([2, ["ann", "ann"]]);
  });

  test("opens an address that leads elsewhere once, and can go back to where the login led", async () => {
    const { run, notes } = await notesApp();
    const adding = ["a", "b"].map((title) => asAnn(title, 'When I open "/add"', GREETED)).join("");
    const back = asAnn("c", LIST, GREETED) + asAnn("d", LIST, "And I go back", GREETED);
    expect([(await run(adding + back, { reuse: true })).totals.passed, notes.length]).toEqual([4, 2]);
  });
});

describe("several people", () => {
  const CHAT = `Scenario: chat
    Given Ann is logged in
    And Bob is logged in
    When Ann enters "Hi {{unique}}" in the Note field
    And I click "Add"
    Then Bob should not see "Hi {{unique}}"
    When Bob reloads the page
    Then Bob sees "Hi {{unique}}"
    And "Ann" should not be visible
    And I switch to Ann's browser
    And "Bob" should not be visible
    And in Ann's browser, I should see "Signed in as ann"\n`;

  test("each have a browser, and a miss shows that of the person whose step it is", async () => {
    const { run, logins } = await notesApp();
    const wrong = `Scenario: wrong\nGiven 张三已登录\nAnd 在“访客”的浏览器中，打开“/”\nThen 页面显示“Username”\nAnd 张三看到“Username”`;
    const result = await run(CHAT + wrong);
    expect(verdicts(result)).toEqual({ chat: "passed", wrong: "failed" });
    expect(logins).toEqual(["ann", "bob", "zhangsan"]);
    expect(caseNamed(result, "wrong").steps.at(-1)).toMatchObject({
      status: "failed",
      text: "张三看到“Username”",
      person: "张三",
      screenshot: expect.any(String),
    });
  });

  test("a visitor is not handed the session of the steps before, and their owner keeps it", async () => {
    const { run } = await notesApp();
    const visitor = asAnn("visitor", 'When in the visitor\'s browser, I open "/"', GREETED);
    const owner = asAnn("owner", 'When in Ann\'s browser, I open "/"', GREETED);
    expect(verdicts(await run(visitor + owner))).toEqual({ visitor: "failed", owner: "passed" });
  });

  test("stay logged in over a pause", async () => {
    const { run } = await notesApp();
    const paused = CHAT.replace("When Bob reloads", "When I wait 2 seconds\nAnd Bob reloads");
    const [result] = (await run(paused, { flags: ["--pause-after", "1"] })).cases;
    expect([result.status, result.pauses.length], result.message).toEqual(["passed", 1]);
  });
});

describe("flows around cases and runs", () => {
  const flows = (text) => ({ "flows/a.feature": `Feature: Flows\n${text}` });
  const adding = (note) => `When I enter "${note}" in the Note field\nAnd I click "Add"\n`;

  test("set up the cases that have their tag, and clean up after a failure", async () => {
    const { run, notes } = await notesApp();
    const files = {
      ...flows(
        `@before @notes\n${asAnn("a note exists", adding("n-{{unique}}"))}@after @notes\nScenario: clear up\nWhen I click "Clear"`,
      ),
      "steps/told.js":
        'import { after } from "sayso"; export const told = after(({ test }) => { if (test.title === "bad" && test.status !== "failed") throw new Error("untold"); if (test.title === "plain") throw new Error(test.status); });',
    };
    const cases = `@notes\nScenario: good\nThen I should see "n-{{unique}}"\n@notes\nScenario: bad\nThen I should see "Nothing"\nScenario: plain\nThen I should see "Username"`;
    const result = await run(cases, { files });
    expect(verdicts(result)).toEqual({ good: "passed", bad: "failed", plain: "error" });
    expect(caseNamed(result, "plain").message).toMatch(/passed$/);
    expect([caseNamed(result, "bad").cleanUp[0].status, notes]).toEqual(["passed", []]);
  });

  test("make a value anew for each attempt", async () => {
    const { run, notes } = await notesApp();
    await run(asAnn("a", adding("{{unique}}"), 'Then I should see "Nothing"'), { flags: ["--retry", "1"] });
    expect(new Set(notes).size).toBe(2);
  });

  test.each([
    ["Seed", ["passed", "passed", "passed", "passed"]],
    ["Other", ["failed", "skipped", "skipped", "passed"]],
  ])("run once before all and after all, and no case runs unless the set-up finds %s", async (sought, statuses) => {
    const { run, notes } = await notesApp();
    const files = flows(
      `@before-all\n${asAnn("seed", adding("Seed"), `Then I should see "${sought}"`)}@after-all\n${asAnn("wipe", 'When I click "Clear"')}`,
    );
    const cases = ["a", "b"].map((title) => asAnn(title, 'Then I should see "Seed" once')).join("");
    const result = await run(cases, { files, flags: ["--max-concurrency", "2"] });
    expect([result.cases.map(({ status }) => status), notes]).toEqual([statuses, []]);
  });
});
