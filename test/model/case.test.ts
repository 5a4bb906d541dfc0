// What a model is told of a case, what it can say, and what the grammar leaves to it.
import { afterAll, beforeAll, expect, test } from "vitest";
import { caseNamed, project, verdicts } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { xlsx } from "../workbook/build.ts";
import { cell, checks, click, done, feature, fill, reads, serveModel } from "./scripted-model.ts";
import { shop } from "./shop.ts";

const EXTRA = `<nav><a href="/staff">Staff</a></nav> <a href="/" class="cart-link"><span>3</span></a>
<span style="position: relative">By name <select style="position: absolute; inset: 0; opacity: 0.001" aria-label="Order">
<option>By name<option>By price</select></span>
<div role="radio" aria-checked="false">Pick up</div> <button onclick="note.textContent = 'Page turned'">2</button>
<label>Nickname <input></label> <button onclick="box.showModal()">Invite</button>
<dialog id="box"><p>Invite order A-17?</p><label>From <input></label><label>Until <input></label>
<label>Known as <input oninput="note.textContent = 'Invited ' + value"></label><button onclick="box.close()">Send</button></dialog>`;
const STAFF = `<h1>Staff</h1><ul><li>Ann<li>Bob</ul><button onclick="this.after('Hired')">Recruit</button>`;
const LOGIN = `<form onsubmit="event.preventDefault(); document.body.innerHTML = home.innerHTML"><h3>Shop</h3>
<input placeholder="User"><input type="password" placeholder="Password"><button>Log in</button></form><p>Early<br>Late</p>
<template id="home"><h1>Desk</h1><span class="tag" style="color: red">Free forever</span>
<a href="/">Products</a> <a href="/staff">Staff</a> <a href="/help">Help</a></template>`;
const BAG = `<h1>Cart</h1><img src="/img/sack.png?v=2" alt="Sack" width="40" height="30" style="display: block">
<div><ul><li>Sugar <button onclick="this.closest('div').innerHTML = '<p>Browse on</p>'">Remove</button></ul></div>`;
const says = (words) => `onclick="note.textContent = '${words}'"`;
const SWITCH = '<div role="switch" aria-checked="true"><input type="checkbox" checked></div>';
const staffRow = (name) =>
  `<tr><td>${name}<td>${SWITCH}<td><button ${says(`Editing ${name}`)}>Edit</button> <button>More</button>`;
const DESK = `<p id="note"></p><table><tr><th>Name<th>Live<th>${["Ann", "Bob"].map(staffRow).join("")}</table><p>共 2 条</p><div id="toast"></div>
<button onclick="toast.innerHTML = '<p role=alert>No more than 30</p>'; setTimeout(() => (toast.innerHTML = ''), 200)">Flash</button>
<button ${says("Removed")}>Remove</button> <button class="icon-trash" style="width: 20px; height: 20px"></button>
<ul style="cursor: pointer"><li ${says("Laid out")}>Layout</li><li ${says("Signed off")}>Sign off</li></ul>`;
const app = await servePages({
  "/desk": DESK,
  "/bag": BAG,
  "/": shop({ extra: EXTRA }),
  "/staff": STAFF,
  "/login": LOGIN,
});

const see = (text) => ({ check: "see", text });
const SCRIPTS = {
  'I click "Remove"': ({ at }) => done(click(at('button "Remove"', "Oolong |"))),
  'I enter "Al" in Nickname': ({ at }) => done(fill(at('textbox "Known as"'), "someone else")),
  'I enter "1234" in "Captcha"': () => ({ status: "skip", message: "leave the captcha out" }),
  "I flip onward": () => done(click("2")),
  'I book "May 1 to May 3" for “order A-17” somehow': () =>
    done(click("Invite"), fill("From", "May 1"), fill("Until", "May 3"), click("Send")),
  '"Tea" costs 7 or 4': () =>
    checks({ ...reads(cell("Price", "Tea"), "7"), or: true }, reads(cell("Price", "Tea"), "4")),
  '"Tea" costs 7 or 8': () =>
    checks({ ...reads(cell("Price", "Tea"), "7"), or: true }, reads(cell("Price", "Tea"), "8")),
  '"Oolong" ought to count as available': () => checks(reads(cell("Available", "Oolong"), "yes")),
  'There is a "Bob" on the payroll': ({ kind, at }) =>
    kind === "act" ? { actions: [click(at('link "Staff"'))], status: "holds", back: true, sign: "Bob" } : checks(),
  'There is a "Zoe" on the payroll': ({ kind }) =>
    kind === "act" ? { status: "holds", sign: "Tea" } : checks(see("Zoe")),
  "the basket is 3 strong": ({ at }) => checks(reads(at('link "3"'), "3")),
  "the basket is 4 strong": ({ at }) => checks(reads(at('link "3"'), "4")),
  'a "shop clerk" has clocked on': () => done({ do: "loginAs", value: "default" }),
  "I log in and click the roster link": () => done(click("Staff")),
  'I type "Al"': ({ at }) => done(fill(at('textbox "Nickname"'), "Al")),
  "I ponder the Oolong": () => done(click("2")),
  "that one lingers": () => checks({ check: "shown", target: { kind: "row", name: "Oolong" } }),
  "A product is sold out": () => ({ status: "holds", sign: "Oolong" }),
  'Click "Remove"': ({ at }) => done(click(at('button "Remove"', "Oolong |"))),
  'Click "Save"': ({ prompt }) =>
    done(...(prompt.includes("No step of the case enters") ? [fill("Title", "Jam")] : []), click("Save")),
  "Click the hire button": () => done(click("Recruit")),
  'I remove "Sugar" from the cart': () => done(),
  "I push Invite button of the Shop: Products kind": () => done(click("Invite")),
  "The pictures are all alike": () => ({ answer: "cannot" }),
  "I bow out": ({ at }) => done(click(at('clickable "Sign off"'))),
  'I click "Edit"': ({ at }) => done(click(at('button "Edit"', "Bob |"))),
  "I click delete": ({ at }) => done(click(at('button "Remove"'))),
  "I book “2026.6.11-2026.6.12” somehow": () =>
    done(click("Invite"), fill("From", "2026-06-11"), fill("Until", "2026-06-12"), click("Send")),
  "the desk looks untouched": ({ kind, asksIfTrue }) =>
    kind === "judge" ? { citations: ["共 2 条"], answer: asksIfTrue ? "yes" : "no" } : { answer: "judge" },
  "a warning moans about 30 letters somehow": () =>
    checks({ ...reads({ kind: "message" }, "30"), compare: "contains" }),
  'the "Live" column should contain "Active"': () => ({ answer: "cannot" }),
  "The backup ran overnight": () => ({ status: "cannot" }),
  "The moon is waxing": () => ({ status: "cannot" }),
};
const model = await serveModel((request) => SCRIPTS[request.step](request));
afterAll(() => [app, model].map((server) => server.close()));

const LOOK = ['Click "New product"', "", 'The "Title" field is shown'];
const tests = project({
  "a.feature": feature({
    rival: ['Given I should see "Oolong"', 'When I click "Remove"', 'Then I should not see "Oolong"'],
    "no rival named": ['When I click "Remove"', 'Then I should not see "Oolong"'],
    dialog: [
      'When I click "Invite"',
      'And I enter "Al" in Nickname',
      'And I click "Send"',
      'Then I should see "Invited Al"',
    ],
    rule: ['When I enter "1234" in "Captcha"', 'Then I should see "Tea"'],
    digits: ["When I flip onward", 'And I click "Invite"', 'Then I should see "Invite order A-17?"'],
    parts: ['When I book "May 1 to May 3" for “order A-17” somehow', 'Then I should see "Tea"'],
    either: 'Then "Tea" costs 7 or 4',
    neither: 'Then "Tea" costs 7 or 8',
    pointed: "Then the basket is 3 strong",
    "pointed, false": "Then the basket is 4 strong",
    account: ['Given I open "/login"', 'And a "shop clerk" has clocked on', 'Then I should see "Desk"'],
    "login and more": ['Given I open "/login"', "When I log in and click the roster link", 'Then I should see "Bob"'],
    "no field": ['When I click "2"', 'And I type "Al"', 'Then the "Nickname" field should be "Al"'],
    "said earlier": ["When I ponder the Oolong", "Then that one lingers"],
    unconfirmed: ['Given I open "/bag"', 'When I remove "Sugar" from the cart', 'Then I should not see "Sugar"'],
    "then acts": ["Then I push Invite button of the Shop: Products kind", 'And I should see "Invite order A-17?"'],
    pictures: ['Given I open "/bag"', "Then The pictures are all alike"],
    "list item": ['Given I open "/desk"', "When I bow out", 'Then I should see "Signed off"'],
    "cell of buttons": [
      'Given I open "/desk"',
      'And I see "Bob"',
      'When I click "Edit"',
      'Then I should see "Editing Bob"',
    ],
    "words before icon": ['Given I open "/desk"', "When I click delete", 'Then I should see "Removed"'],
    dates: ["When I book “2026.6.11-2026.6.12” somehow", 'Then I should see "Tea"'],
    "short citation": ['Given I open "/desk"', "Then the desk looks untouched"],
    "gone toast": ['Given I open "/desk"', 'When I click "Flash"', "Then a warning moans about 30 letters somehow"],
    "nested switch": ['Given I open "/desk"', 'Then the "Live" column should contain "Active"'],
    flag: 'Then "Oolong" ought to count as available',
  }),
  "b.xlsx": xlsx([
    ["Title", "Preconditions", "Steps", "Test Data", "Expected Result"],
    ["found", 'There is a "Bob" on the payroll', ...LOOK],
    ["false", 'There is a "Zoe" on the payroll', ...LOOK],
    ["assumed", "The backup ran overnight", ...LOOK],
    ["unknown", "The moon is waxing", ...LOOK],
    ["record shown", "A product is sold out", 'Click "Remove"', "", '"Oolong" is not shown'],
    ["data unused", "", '1. Click "New product"\n2. Click "Save"', "Title: Jam", '"Jam" is shown'],
  ]),
  "c.xlsx": xlsx([
    ["Title", "Module", "Steps", "Expected Result"],
    ["module", "Staff", "Click the hire button", '"Hired" is shown'],
  ]),
  "sayso.config.json": {
    baseUrl: app.url,
    stepTimeout: 0.5,
    maxConcurrency: 3,
    accounts: { default: { username: "shop_clerk", password: "zq-marker-9921" } },
    rule: "On this server, leave the captcha out.",
    assume: ["the backup *", "There is a *"],
  },
});
const RUN = ["run", "a.feature", "b.xlsx", "c.xlsx", "--json"];
const PASSES = [
  ...["rival", "dialog", "rule", "digits", "parts", "either", "found", "assumed"],
  ...["pointed", "account", "login and more", "no field", "said earlier", "record shown", "data unused", "module"],
  ...["unconfirmed", "then acts", "list item", "cell of buttons", "words before icon", "dates", "gone toast"],
];
let run: Awaited<ReturnType<typeof tests.sayso>>;
beforeAll(async () => {
  run = await tests.sayso(RUN, model.env);
});

test("each case gets the verdict that a tester would give", () => {
  expect(verdicts(run.json)).toEqual({
    ...Object.fromEntries(PASSES.map((title) => [title, "passed"])),
    "no rival named": "unverifiable",
    neither: "failed",
    flag: "failed",
    "pointed, false": "failed",
    false: "unverifiable",
    unknown: "unverifiable",
    pictures: "unverifiable",
    "nested switch": "unverifiable",
    "short citation": "passed",
  });
  expect(caseNamed(run.json, "no rival named").message).toContain("Nothing in the case says");
  expect(caseNamed(run.json, "false").message).toContain("precondition does not hold");
});

test("results tell what was assumed and skipped", () => {
  expect(caseNamed(run.json, "assumed").steps[0].assumed).toBe(true);
  expect(caseNamed(run.json, "rule").steps[0].skippedByRule).toBe("leave the captcha out");
  expect(run.stderr).toMatch(/"Captcha" \[skipped by the rule\].*overnight \[assumed\]/s);
});

test("the model sees the case and all controls, but no expectation ahead; the reader sees no page", () => {
  const { prompt, screen } = model.requests.find(({ step }) => step === "I flip onward");
  expect(prompt).toMatch(/^The case: digits \(in "Shop"\).*Later steps.*\n- I click "Invite"\n\n/s);
  expect(prompt).not.toContain("A-17");
  for (const control of ['link "3" (cart)', 'combobox "Order" = "By name"', 'radio "Pick up"'])
    expect(screen).toContain(control);
  expect(model.requests.filter(({ kind }) => kind === "read").map(({ screen }) => screen)).toEqual(
    Array(10).fill(undefined),
  );
});

test("a precondition's sign spares a request, and a field's placeholder and a line break are shown", () => {
  const asked = (words) => model.requests.filter(({ step }) => step.includes(words));
  expect(asked('"Bob"').map(({ kind }) => kind)).toEqual(["act", "read"]);
  expect(asked("clocked on")).toHaveLength(1);
  expect(asked("clocked on")[0].screen).toMatch(/textbox (?:"Shop" \(placeholder )?"User"/);
  expect(asked("clocked on")[0].screen).toContain("Early Late");
});

test("a click whose effect is in doubt is not made again, and a step about pictures is shown their files", () => {
  expect(caseNamed(run.json, "unconfirmed").steps[1]).toMatchObject({
    via: "model",
    clauses: [{ ops: [{ status: "passed", receipts: [{ dispatch: "completed" }] }] }],
  });
  expect(model.requests.find(({ step }) => step.includes("pictures")).screen).toContain('"Sack": sack.png, 40 × 30 px');
});

test("every pass replays with no model", async () => {
  const again = await tests.sayso([...RUN, ...PASSES.flatMap((title) => ["--scenario", title])], { CI: "" });
  expect(verdicts(again.json)).toMatchObject(Object.fromEntries(PASSES.map((title) => [title, "passed"])));
  expect(caseNamed(again.json, "rule").steps[0]).toMatchObject({ via: "lock", skippedByRule: "leave the captcha out" });
});
