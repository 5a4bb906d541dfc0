import { afterAll, expect, test } from "vitest";
import { click, done, serveModel } from "../model/scripted-model.ts";
import { caseNamed, project } from "../support/cli.ts";
import { servePages } from "../support/server.ts";

// An endless loop would take a core from the other cases. A request that blocks its script freezes a page just the same.
const FREEZE = "const x = new XMLHttpRequest(); x.open('GET', '/never?' + Math.random(), false); x.send()";
const html = (response, text) => response.writeHead(200, { "content-type": "text/html" }).end(text);
const otherSite = () => server.url.replace("127.0.0.1", "localhost");
const server = await servePages({
  "/never": () => {},
  "/": `<h1>Shop</h1><button onclick="for (;;);">Spin</button><button onclick="setTimeout(() => { ${FREEZE} }, 100)">Later</button>
    <label>Name <input oninput="${FREEZE}"></label><label>City <input value=Oslo onkeydown="${FREEZE}"></label>
    <label>Size <select onchange="${FREEZE}"><option>S<option>L</select></label>
    <a href=/never>Stuck</a><a href=/never target=_blank>Aside</a><a href=/file target=_blank>File</a><button onclick="location = '/never'; setTimeout(() => { location = '/inner' }, 200)">Rather</button><form method=post action=/never><button>Send</button></form>`,
  "/slow-keys": `<label>Note <input onkeydown="for (const end = Date.now() + 50; Date.now() < end;);"></label>`,
  "/child": `<button onclick="opener.setTimeout('confirm(\\'Sure?\\')', 300)">Ask</button>`,
  "/file": (_, response) => response.writeHead(200, { "content-disposition": "attachment; filename=a.csv" }).end("a"),
  "/scripted": "<h1>Shop</h1><script src=/never></script><button>Go</button>",
  "/half": (_, response) =>
    response.writeHead(200, { "content-type": "text/html" }).write("<h1>Shop</h1>".padEnd(2000)),
  "/at-once": `<script>${FREEZE}</script>`,
  "/inner": `<button onclick="${FREEZE}">Spin</button>`,
  "/framed": (_, response) => html(response, `<h1>Shop</h1><iframe src="${otherSite()}/inner"></iframe>`),
  "/once": (_, response) => server.requests.filter((url) => url === "/once").length === 1 && html(response, "Shop"),
  "/asks": (_, response) =>
    html(
      response,
      `<h1>Shop</h1><label>Name <input></label><p id=o></p><button onclick="alert('Sure?')">alert</button>
      <button onclick="o.textContent = confirm('Sure?') ? 'Agreed' : ''">confirm</button><button onclick="prompt('Sure?')">prompt</button>
      <a href=/asks onclick="onbeforeunload = () => 'Sure?'">leave</a><a href="${otherSite()}/strayed" onclick="return confirm('Sure?')">Stray</a>
      <button onclick="window.open('/child')">Both</button>`,
    ),
});
const model = await serveModel(({ isFirst, at, step }) =>
  isFirst ? done(click(at(step.includes("provoke") ? 'button "confirm"' : 'button "OK"'))) : done(),
);
afterAll(() => [server, model].map((each) => each.close()));

const FROZEN = (path) => ["error", `${path} has stopped responding`];
const UNANSWERED = (path) => ["error", `${path} did not load`];
const SEE = 'I should not see "Failure"';
const HANGS = {
  "a loop on a click": [FROZEN("/"), "/", 'I click "Spin"'],
  "a timer": [FROZEN("/"), "/", 'I click "Later"', SEE],
  typing: [FROZEN("/"), "/", 'I enter "Ana" in "Name"'],
  "typing over a value": [FROZEN("/"), "/", 'I enter "Rome" in "City"'],
  choosing: [FROZEN("/"), "/", 'I select "L" from "Size"'],
  loading: [FROZEN("/at-once"), "/at-once", SEE],
  "another site's frame": [FROZEN(""), "/framed", 'I click "Spin"', SEE],
  "a custom step": [FROZEN("/"), "/", "code freezes the page"],
  "a link": [UNANSWERED("/never"), "/", 'I click "Stuck"', SEE],
  "a link to a new tab": [UNANSWERED("/never"), "/", 'I click "Aside"', SEE],
  "a download in a new tab is no hang": [["passed"], "/", 'I click "File"', 'the file "a.csv" should be downloaded'],
  "a request that another replaces is no hang": [["passed"], "/", 'I click "Rather"', 'I should see "Spin"'],
  "a form": [UNANSWERED("/never"), "/", 'I click "Send"', SEE],
  "an address": [UNANSWERED("/never"), "/never"],
  "a script that never comes": [["error", "/never has not ended"], "/scripted", 'I click "Go"'],
  "half a page": [["error", "/half has not ended"], "/half", 'I should see "Go"'],
  "a reload": [UNANSWERED("/once"), "/once", "I reload the page"],
  "slow keys are no hang": [["passed"], "/slow-keys", `I enter "${"word".repeat(20)}" in "Note"`],
  "another tab's dialog": [
    ["unverifiable", "is asking"],
    "/asks",
    'I click "Both"',
    'I click "Ask"',
    "I wait 1 second",
    SEE,
  ],
  "another tab's dialog, answered": [
    ["passed"],
    ...[
      "/asks",
      'I click "Both"',
      'I click "Ask"',
      "I wait 1 second",
      "I switch to the first tab",
      "I accept the dialog",
    ],
  ],
  "a model answers a dialog": [["passed"], "/asks", 'I click "confirm"', "humour the popup", 'I should see "Agreed"'],
  "a model raises a dialog": [["passed"], "/asks", "provoke the popup", "I accept the dialog", 'I should see "Agreed"'],
  "a model's answer leads away": [
    ["unverifiable", "would have led to"],
    "/asks",
    'I click "Stray"',
    "humour the popup",
  ],
  "code reads a page that a dialog holds": [["error", "Sure?"], "/asks", 'I click "confirm"', "code reads the page"],
  "code answers a dialog": [["passed"], "/asks", "code agrees", 'I should see "Agreed"'],
  "code leaves a dialog alone": [["passed"], "/asks", 'I click "confirm"', "code does nothing", "I accept the dialog"],
  "a pause at a dialog": [["error", "Sure?"], "/asks", 'I click "confirm"', "I wait 2 hours"],
};
const STEPS = [
  'I enter "Ana" in "Name"',
  "I press Tab",
  "I scroll to the bottom",
  "I reload the page",
  "I resize the window to 800x600",
  "I close the tab",
];
const DIALOGS = ["alert", "confirm", "prompt", "leave"];
/** Each kind of dialog gets through all of the steps, or is named by the one that it stops. */
const AT_DIALOGS = DIALOGS.flatMap((kind, index) =>
  STEPS.filter((_, place) => kind === "confirm" || place % 3 === index % 3).map((step) => [
    `${kind}: ${step}`,
    [undefined, "/asks", `I click "${kind}"`, step],
  ]),
);

const scenario = ([title, [, path, ...steps]]) =>
  `Scenario: ${title}\nGiven I open "${path}"\n${steps.map((step) => `${step.includes("should") ? "Then" : "When"} ${step}\n`).join("")}`;
const app = project({
  "a.feature": `Feature: Hangs\n${[...Object.entries(HANGS), ...AT_DIALOGS].map(scenario).join("")}`,
  "steps/code.js": `import { after, step } from "sayso";
    export const freezes = step("code freezes the page", ({ page }) => page.evaluate("${FREEZE}"));
    export const reads = step("code reads the page", ({ page }) => page.evaluate("document.title"));
    export const idles = step("code does nothing", () => {});
    export const agrees = step("code agrees", async ({ page }) => {
      page.once("dialog", (dialog) => dialog.accept());
      await page.getByText("confirm").click();
    });
    export const cleanUp = after(({ baseUrl, test }) => fetch(baseUrl + "/cleaned?" + encodeURIComponent(test.title)));`,
  "sayso.config.json": {
    baseUrl: server.url,
    stepTimeout: 2,
    pageTimeout: 3,
    defaultJobTimeout: 25,
    maxConcurrency: 6,
  },
});
const { json } = await app.sayso(["run", "a.feature", "--json"], model.env);

test.for(Object.entries(HANGS))("%s", ([title, [[status, cause]]]) => {
  const { status: verdict, message = "" } = caseNamed(json, title);
  expect([verdict, message]).toEqual([status, expect.stringContaining(cause ?? "")]);
});

test.for(AT_DIALOGS)("%s", ([title]) => {
  const { status, message = "" } = caseNamed(json, title);
  expect(`${status} ${message}`).toMatch(/^passed|^(unverifiable|failed) .*(is asking|dialog)/);
});

test("after hooks run, whatever holds the page", () => {
  const cleaned = server.requests.flatMap((url) => /^\/cleaned\?(.*)/.exec(url)?.[1] ?? []).map(decodeURIComponent);
  expect(cleaned.sort()).toEqual(json.cases.map(({ title }) => title).sort());
});

test("a model's answer to a dialog reaches no other origin", () => expect(server.requests).not.toContain("/strayed"));
