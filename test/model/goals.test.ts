// Goals, and the expectations after them: on another page, about a page's own subject, or misread by the grammar.
import { afterAll, beforeAll, expect, test } from "vitest";
import { caseNamed, project, verdicts } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { cell, checks, click, done, feature, fill, reads, serveModel } from "./scripted-model.ts";

const NAV = `<nav><a href="/">Desk</a> <a href="/stores">Stores</a> <a href="/close">Shut it</a> <a href="/">Delete all</a></nav>`;
const app = await servePages({
  "/": `${NAV}<h1>Desk</h1><label>Store <input id="store"></label> <label>Seats <input id="seats" value="36"></label>
    <label>Opens <input id="opens" type="date"></label> <label>Key <input type="password"></label>
    <button onclick="sessionStorage.store = store.value; note.textContent = seats.value + ' from ' + opens.value">Keep</button>
    <p id="note"></p><table><tr><th>Task<th>Due<tr><td>Sweep<td>Monday<tr><td>Dust<td>Friday</table>`,
  "/stores": `${NAV}<h1>Stores</h1><table><tr><th>Store<th>City<tr><td>Lakeside<td>Bergen<tr><td id="added"><td>Oslo</table>
    <script>added.textContent = sessionStorage.store ?? "None"</script>`,
  "/close": `${NAV}<h1>Desk</h1><p role="alert" class="alert-success">The store has been shut</p>`,
  "/tea": "<h1>Tea</h1><dl><dt>Price<dd>4<dt>Origin<dd>Assam</dl><h3>Coffee</h3>",
  "/ticket": `<title>Ticket 18: Leak</title><h1>Ticket18</h1><label>Owner <input value="Ann"></label><button onclick="this.after('Kept')">Keep</button>`,
  "/queue": `<h1>Queue</h1><p id="note"></p><table><tr><th>Ticket<th>Owner${[
    "6. Tap leaks",
    "7. Tap leaks again",
    "[Open] Door stuck",
  ]
    .map(
      (name, at) =>
        `<tr><td><a href="#" onclick="note.textContent = 'Opened ${at}'">${name}</a><td>${["Ann", "Bob", "Cy"][at]}`,
    )
    .join("")}</table><p>Passwords expire after 60 days.</p>`,
  "/versions": `<h1>Tea</h1><button onclick="this.after('Opened')">Below Tea</button>
    <div><div><a href="#2"><i>Today</i> <b>Fix</b></a></div><button onclick="this.after('Second')">Preview</button></div>
    <section><a href="#1"><b>Draft</b></a><p><button onclick="this.after('First')">Preview</button></section>`,
  "/terms": `<h1>Desk</h1><table><tr><td>Terms<td><input type="checkbox"></table>`,
  "/feed": `<nav><div><b>Labels</b></div><ul><li><a href="#" onclick="this.after(' Filtered')">Weekend</a><li><a href="#">Later</a></ul></nav>
    <main>${["Grids", "Soup", "Hikes"].map((name) => `<ul><li><a href="#" onclick="note.textContent = 'Starred ${name}'">Star</a><li><a href="#${name}">${name}</a> today</ul>`).join("")}<p id="note"></p></main>`,
  "/menus": `<header><a href="/stores">History</a></header><h1>Pages</h1><p>Tea <button>More</button></p>`,
});

const look = (to) => ({ answer: "look", to });
const isAtStores = ({ screen }) => screen.includes("Lakeside");
const atStores = (check) => (request) => (isAtStores(request) ? checks(check) : look(request.at('link "Stores"')));
const heading = (name) => ({ check: "shown", target: { kind: "heading", name } });
const SCRIPTS = {
  'I set up shop as "Harbour"': () => done(fill("Store", "Harbour"), click("Keep")),
  '"Harbour" trades in "Oslo"': atStores(reads(cell("City", "Harbour"), "Oslo")),
  '"Harbour" trades in "Bergen"': atStores(reads(cell("City", "Harbour"), "Bergen")),
  'the table contains "Harbour"': atStores({ check: "see", text: "Harbour", within: { kind: "table" } }),
  'the table contains "Quay"': () => ({ answer: "checks", checks: [{ check: "see", text: "Desk" }] }),
  'whoever tries "/stores" finds "Harbour"': (request) =>
    isAtStores(request) ? checks({ check: "see", text: "Harbour" }) : look("/stores"),
  "I get redirected to where stores are": atStores(heading("Stores")),
  "the store counts as shut": ({ at }) => look(at('link "Shut it"')),
  "the stores count as wiped": ({ at }) => look(at('link "Delete all"')),
  'I peek at "Draft"': ({ screen }) => done(click(Number([...screen.matchAll(/\[(\d+)\] button "Preview"/g)][1][1]))),
  'I glance at "Draft"': ({ isFirst, at }) => (isFirst ? done(click(at('button "Preview"'))) : done()),
  'I dive under "Tea"': () => done(click("Below Tea")),
  'I cherish "Soup"': ({ screen }) => done(click(Number([...screen.matchAll(/\[(\d+)\] link "Star"/g)][1][1]))),
  'I treasure "Soup"': ({ isFirst, at }) => (isFirst ? done(click(at('link "Star"'))) : done()),
  'I narrow "Labels" down by "Weekend"': () => done(click("Weekend")),
  'I have badged in with the password "{{secret 1}}"': ({ isFirst }) => ({
    actions: isFirst ? [fill("Key", "{{secret 1}}"), click("Keep")] : [],
    status: "holds",
    sign: "Desk",
  }),
  "I grant it 10 more seats": () => done(fill("Seats", "46"), click("Keep")),
  "I grant it 9 more seats": () => done(fill("Seats", "46"), click("Keep")),
  "I launch it on 20 March 2024": () => done(fill("Opens", "2024-03-20"), click("Keep")),
  'I have badged into "Harbour" by way of "zq-open"': ({ isFirst }) =>
    isFirst
      ? { actions: [fill("Store", "Harbour"), fill("Key", "zq-open"), click("Keep")], status: "continue" }
      : { status: "holds", sign: "Desk" },
  '"Tea" hails from "Assam"': () => checks(heading("Tea"), reads({ name: "Origin" }, "Assam")),
  '"Coffee" hails from "Assam"': () => checks(heading("Coffee"), reads({ name: "Origin" }, "Assam")),
  "I hand ticket 18 over to Bob": () => done(fill("Owner", "Bob"), click("Keep")),
  "I hand ticket 17 over to Bob": () => done(fill("Owner", "Bob"), click("Keep")),
  'ticket 18 rests with "Ann"': () =>
    checks({ check: "page", part: "title", compare: "contains", value: "ticket 18" }, reads({ name: "Owner" }, "Ann")),
  'I correct the store "Lakeside" to "Harbour"': () =>
    done(fill("Store", "Lakeside"), fill("Store", "Harbour"), click("Keep")),
  'I correct the store "Lakeside" to "Harbour" and the table contains "Harbour"': () =>
    done(fill("Store", "Lakeside"), fill("Store", "Harbour"), click("Keep")),
  'the outlay is "4" and the origin stays "Assam"': () =>
    checks(reads({ name: "Price" }, "4"), reads({ name: "Origin" }, "Assam")),
  "the terms checkbox is checked": ({ kind, asksIfTrue }) =>
    kind === "judge" ? { citations: ["Terms"], answer: asksIfTrue ? "yes" : "no" } : { answer: "judge" },
  'I correct the store "Pier" to "Harbour"': () => ({ status: "cannot" }),
  'I dig into "Tap leaks"': ({ at }) => done(click(at('link "6. Tap leaks"'))),
  'I delve into "Tap leaks"': ({ at }) => done(click(at('link "7. Tap leaks again"'))),
  '"Cy" minds "Door stuck"': () =>
    checks(reads({ kind: "cell", name: "Owner", within: { kind: "row", name: "Door stuck", partial: true } }, "Cy")),
  '"Ann" minds "leaks"': () =>
    checks(reads({ kind: "cell", name: "Owner", within: { kind: "row", name: "leaks", partial: true } }, "Ann")),
  "the footnote warns that passwords expire after 60 days": () =>
    checks({ check: "see", text: "passwords expire after 60 days" }),
  "I dig out the check that is overdue": ({ at }) => done(click(at('link "6. Tap leaks"'))),
  'the "Tap leaks" row sports "Ann" under "Owner"': () => checks(reads(cell("Owner", "Tap leaks"), "Ann")),
  'I change the town from "Bergen" to "Quay"': ({ kind }) =>
    kind === "act" ? { status: "cannot", message: "No such field" } : { answer: "cannot" },
  'I click "History" in the menu that opens': () => ({ status: "cannot" }),
};
const model = await serveModel((request) => SCRIPTS[request.step.replace("***", "zq-open")](request));
afterAll(() => [app, model].map((server) => server.close()));

const GOAL = 'When I set up shop as "Harbour"';
const tests = project({
  "a.feature": feature({
    elsewhere: [GOAL, 'Then "Harbour" trades in "Oslo"'],
    "elsewhere, false": [GOAL, 'Then "Harbour" trades in "Bergen"'],
    "failed here": [GOAL, 'Then the table contains "Harbour"'],
    "failed for good": [GOAL, 'Then the table contains "Quay"'],
    "no goal": ['When I type "Harbour" into "Store" and click "Keep"', 'Then the table contains "Harbour"'],
    address: [GOAL, 'Then whoever tries "/stores" finds "Harbour"'],
    arrival: [GOAL, "Then I get redirected to where stores are"],
    "link that acts": [GOAL, "Then the store counts as shut"],
    "link that destroys": [GOAL, "Then the stores count as wiped"],
    difference: ["When I grant it 10 more seats", 'Then I should see "46 from"'],
    "other difference": ["When I grant it 9 more seats", 'Then I should see "46 from"'],
    date: ["When I launch it on 20 March 2024", 'Then I should see "36 from 2024-03-20"'],
    entered: ['Given I have badged into "Harbour" by way of "zq-open"', 'Then I should see "36 from"'],
    subject: ['Given I open "/tea"', 'Then "Tea" hails from "Assam"'],
    "not the subject": ['Given I open "/tea"', 'Then "Coffee" hails from "Assam"'],
    numbered: ['Given I open "/ticket"', "When I hand ticket 18 over to Bob", 'Then I should see "Kept"'],
    "other number": ['Given I open "/ticket"', "When I hand ticket 17 over to Bob", 'Then I should see "Kept"'],
    "numbered subject": ['Given I open "/ticket"', 'Then ticket 18 rests with "Ann"'],
    "read as one action": ['When I correct the store "Lakeside" to "Harbour"', 'Then I should see "36 from"'],
    "goal with a check": [
      'When I correct the store "Lakeside" to "Harbour" and the table contains "Harbour"',
      'Then I should see "36 from"',
    ],
    "beside a lasting check": ['Given I open "/tea"', 'Then the outlay is "4" and the origin stays "Assam"'],
    "judge against a reading": ['Given I open "/terms"', "Then the terms checkbox is checked"],
    "no such record": ['When I correct the store "Pier" to "Harbour"', 'Then I should see "36 from"'],
    serial: ['Given I open "/queue"', 'When I click the "Tap leaks" link', 'Then I should see "Opened 0"'],
    "serial, by a model": [
      'Given I open "/queue"',
      'When I dig into "Tap leaks"',
      'Then the Owner of "Tap leaks" is "Ann"',
    ],
    "serial, longer name": ['Given I open "/queue"', 'When I delve into "Tap leaks"', 'Then I should see "Opened"'],
    "row containing": ['Given I open "/queue"', 'Then "Cy" minds "Door stuck"'],
    "two rows containing": ['Given I open "/queue"', 'Then "Ann" minds "leaks"'],
    "no wait": ['Given I open "/queue"', "Then the footnote warns that passwords expire after 60 days"],
    "check as a noun": [
      'Given I open "/queue"',
      "When I dig out the check that is overdue",
      'Then the "Tap leaks" row sports "Ann" under "Owner"',
    ],
    "record of no list": ['Given I open "/versions"', 'When I peek at "Draft"', 'Then I should see "First"'],
    "other record of no list": ['Given I open "/versions"', 'When I glance at "Draft"', 'Then I should see "Second"'],
    "control of the page's record": [
      'Given I open "/versions"',
      'When I dive under "Tea"',
      'Then I should see "Opened"',
    ],
    "record that is a list": ['Given I open "/feed"', 'When I cherish "Soup"', 'Then I should see "Starred Soup"'],
    "other record that is a list": ['Given I open "/feed"', 'When I treasure "Soup"', 'Then I should see "Starred"'],
    "list's caption": [
      'Given I open "/feed"',
      'When I narrow "Labels" down by "Weekend"',
      'Then I should see "Filtered"',
    ],
    "secret entered": ['Given I have badged in with the password "Zq-7-marker"', 'Then I should see "36 from"'],
    "change from": ['When I change the town from "Bergen" to "Quay"', 'Then I should see "Desk"'],
    "menu that never opens": [
      'Given I open "/menus"',
      'When I click "More"',
      'And I click "History" in the menu that opens',
      'Then I should see "Lakeside"',
    ],
  }),
  "sayso.config.json": { baseUrl: app.url, stepTimeout: 0.5, maxConcurrency: 2 },
});
const PASSES = [
  "elsewhere",
  "failed here",
  "address",
  "difference",
  "date",
  "entered",
  "subject",
  "numbered",
  "numbered subject",
  "read as one action",
  "serial",
  "serial, by a model",
  "row containing",
  "no wait",
  "record that is a list",
  "list's caption",
  "secret entered",
  "record of no list",
  "control of the page's record",
  "check as a noun",
];
let run: Awaited<ReturnType<typeof tests.sayso>>;
beforeAll(async () => {
  run = await tests.sayso(["run", "a.feature", "--json"], model.env);
});

test("each case gets the verdict that a tester would give, or none", () => {
  expect(verdicts(run.json)).toEqual({
    ...Object.fromEntries(PASSES.map((title) => [title, "passed"])),
    "elsewhere, false": "failed",
    "failed for good": "failed",
    "no goal": "failed",
    "serial, longer name": "unverifiable",
    "two rows containing": "unverifiable",
    "other record of no list": "unverifiable",
    "other record that is a list": "unverifiable",
    "no such record": "failed",
    "goal with a check": expect.not.stringMatching("passed"),
    "beside a lasting check": "unverifiable",
    "judge against a reading": "unverifiable",
    "other number": "unverifiable",
    arrival: "unverifiable",
    "link that acts": "unverifiable",
    "link that destroys": "unverifiable",
    "other difference": "unverifiable",
    "not the subject": "unverifiable",
    "change from": "unverifiable",
    "menu that never opens": expect.not.stringMatching("passed"),
  });
  expect(caseNamed(run.json, "judge against a reading").steps.at(-1).judged).toBe(true);
  expect(caseNamed(run.json, "beside a lasting check").message).toContain("outlay");
  expect(caseNamed(run.json, "link that acts").message).toContain("The store has been shut");
});

test("the passes replay with no model", async () => {
  const { json } = await tests.sayso(["run", "a.feature", "--json", "--lock", "frozen"]);
  expect(verdicts(json)).toMatchObject(Object.fromEntries(PASSES.map((title) => [title, "passed"])));
});
