import { afterAll, expect, test } from "vitest";
import { serveModel } from "../model/scripted-model.ts";
import { caseNamed, project } from "../support/cli.ts";
import { servePages } from "../support/server.ts";

const html = (response, text, status = 200) => response.writeHead(status, { "content-type": "text/html" }).end(text);
const LOGIN = "<header>Shop</header><p>Please log in</p><label>Password <input type=password></label>";
const posts = [];

/** A page whose session is over once `/expire` has been visited, which a case does while the others are paused. */
const expiring = (refuse) => (_, response) =>
  server.requests.includes("/expire") ? refuse(response) : html(response, "<header>Shop</header><p>Overdue</p>");

const server = await servePages({
  "/expire": "Expired",
  "/login": LOGIN,
  "/redirects": expiring((response) => response.writeHead(302, { location: "/login" }).end()),
  "/in-place": expiring((response) => html(response, LOGIN)),
  "/also-in-place": expiring((response) => html(response, LOGIN)),
  "/down": expiring((response) => html(response, "<p>Back soon</p>", 503)),
  "/order": "<form method=post action=/pay><button>Pay</button></form>",
  "/pay": ({ method }, response) => {
    if (method === "POST") posts.push(method);
    html(response, "<p>Pending</p>");
  },
  "/countdown": `<button onclick="this.textContent='Hold on'">Send again</button>`,
  "/views": `<h1>Home</h1><button onclick="document.querySelector('h1').textContent='Alerts'">Show alerts</button>`,
  "/form": `<form action=/sent><label>Name <input name=n></label><label>Password <input name=p type=password></label>
    <label>Size <select name=s><option>S<option>L</select></label><label><input type=checkbox name=g> Gift</label>
    <label><input type=radio name=r value=a checked> Air</label><label><input type=radio name=r value=b> Boat</label>
    <label>Note <input name=o value=none></label><button>Send</button></form>`,
  "/upload": "<label>Invoice <input type=file></label><button>Send</button>",
  "/sent": "Thanks",
  "/notes": `<button onclick="notes('readwrite').put('Kept', 1)">Save</button><a href=/side target=_blank>Side</a><p id=o></p>
    <script>const opening = indexedDB.open('d'), notes = (mode) => opening.result.transaction('n', mode).objectStore('n');
    opening.onupgradeneeded = () => opening.result.createObjectStore('n');
    opening.onsuccess = () => { notes().get(1).onsuccess = ({ target }) => { o.textContent = target.result } }</script>`,
  "/side": "<p>Second tab</p>",
  "/idle": `<p id=o>Signed in</p><script>setTimeout(() => { o.textContent = "Timed out" }, 3000)</script>`,
  "/patient": `<p>Signed in</p><script>setTimeout(() => {}, 600000)</script>`,
});
const model = await serveModel(({ kind, asksIfTrue, screen }) =>
  kind === "judge"
    ? { answer: asksIfTrue ? "yes" : "no", citations: [/Shop|Home|Second tab/.exec(screen)[0]] }
    : { answer: "judge" },
);
afterAll(() => [server, model].map((each) => each.close()));

const WAIT = "I wait 1.1 seconds";
const LONG_WAIT = "I wait 3 seconds";
const JUDGED = "things ought to seem calm";
const CASES = {
  "A judgement of a page that came back": ["passed", 'I open "/side"', WAIT, JUDGED],
  "A judgement of a view with no address": ["unverifiable", 'I open "/views"', 'I click "Show alerts"', WAIT, JUDGED],
  "An absence that a timer would end": ["unverifiable", 'I open "/idle"', LONG_WAIT, 'I should not see "Timed out"'],
  "Text that a timer would bring": ["unverifiable", 'I open "/idle"', LONG_WAIT, 'I should see "Timed out"'],
  "Text that a timer would take": ["unverifiable", 'I open "/idle"', LONG_WAIT, 'I should see "Signed in"'],
  "A timer, and the test's own reload": [
    "passed",
    'I open "/idle"',
    LONG_WAIT,
    "I reload the page",
    'I should see "Signed in"',
  ],
  "A timer that is not due": ["passed", 'I open "/patient"', WAIT, 'I should see "Signed in"'],
  "A custom check of a page that came back": ["passed", 'I open "/side"', WAIT, "code finds no Failure"],
  "A custom check of a lost view": [
    "unverifiable",
    'I open "/views"',
    'I click "Show alerts"',
    WAIT,
    "code finds no Failure",
  ],
  "A custom check that the reload makes true": [
    "unverifiable",
    'I open "/countdown"',
    'I click "Send again"',
    WAIT,
    "code finds no Hold",
  ],
  "A custom check that the reload makes false": [
    "unverifiable",
    'I open "/countdown"',
    'I click "Send again"',
    WAIT,
    "code finds no Send",
  ],
  "A custom step that only calls an API": [
    "passed",
    'I open "/views"',
    'I click "Show alerts"',
    WAIT,
    "code calls the API",
  ],
  "A route that was taken back": [
    "passed",
    'I open "/side"',
    "code mocks the API",
    "code ends its mock",
    WAIT,
    'I should see "Second tab"',
  ],
  "Posts a form": ["failed", 'I open "/order"', 'I click "Pay"', WAIT, 'I should not see "Pending"'],
  "Text that a reload brings back": [
    "unverifiable",
    ...['I open "/countdown"', 'I click "Send again"', WAIT, 'I should see "Send again"'],
  ],
  "A view with no address": [
    "unverifiable",
    ...['I open "/views"', 'I click "Show alerts"', WAIT, 'I should not see "Failure"'],
  ],
  "A count of none in a lost view": [
    "unverifiable",
    ...['I open "/views"', 'I click "Show alerts"', WAIT, 'I should see "Failure" 0 times'],
  ],
  "A half-filled form": [
    "passed",
    ...['I open "/form"', 'I enter "Ana" in "Name"', 'I enter "pw-5150-x" in "Password"', 'I select "L" from "Size"'],
    ...['I check "Gift"', 'I check "Boat"', 'I clear "Note"', WAIT, 'I click "Send"', 'I should see "Thanks"'],
  ],
  "A chosen file": [
    "unverifiable",
    ...['I open "/upload"', 'I upload "invoice.txt" to "Invoice"', WAIT, 'I click "Send"', 'I should see "Invoice"'],
  ],
  "IndexedDB and two tabs": [
    "passed",
    ...['I open "/notes"', 'I click "Save"', 'I click "Side"', WAIT, 'I should see "Second tab"'],
    ...["I switch to the first tab", 'I should see "Kept"'],
  ],
};
const GONE = 'I should not see "Overdue"';
const EXPIRING = {
  "Reloads at the login": ["unverifiable", 'I open "/redirects"', "I reload the page", GONE],
  "Sees what every page has": ["unverifiable", 'I open "/redirects"', 'I should see "Shop"', GONE],
  "Pauses again at the login": ["unverifiable", 'I open "/redirects"', WAIT, GONE],
  "A login at the same address": ["unverifiable", 'I open "/in-place"', GONE],
  "A login at a second address": ["unverifiable", 'I open "/in-place"', 'I open "/also-in-place"', GONE],
  "A custom step that logs in at the same address": ["passed", 'I open "/in-place"', "a program logs in", GONE],
  "A custom check of the login": ["unverifiable", 'I open "/redirects"', "code finds no Overdue"],
  "A variable of the steps": ["unverifiable", "code notes the total", "code finds that the total has changed"],
  "An error page": ["unverifiable", 'I open "/down"', GONE],
  "A judgement of the login": ["unverifiable", 'I open "/redirects"', JUDGED],
  "A custom step that leaves the page alone": ["unverifiable", 'I open "/redirects"', "the night job has run", GONE],
  "A custom step that goes elsewhere": ["passed", 'I open "/redirects"', "a program opens the side page", GONE],
  "Expects the login": ["passed", 'I open "/redirects"', "I reload the page", 'I should see "Please log in"', GONE],
};

const scenario = (title, steps) =>
  `Scenario: ${title}\n${steps.map((step) => `${step === JUDGED ? "Then" : "*"} ${step}\n`).join("")}`;
const app = project({
  "a.feature": [
    "Feature: Reloads\n",
    ...Object.entries(CASES).map(([title, [, ...steps]]) => scenario(title, steps)),
    // A question holds each of these until the session has expired.
    ...Object.entries(EXPIRING).map(([title, [, open, ...steps]]) =>
      scenario(title, [open, "I wait {{delay}}", ...steps]),
    ),
    scenario("A route", ['I open "/side"', "code mocks the API", WAIT, 'I should see "Second tab"']),
    scenario("Ends the session", ['I open "/expire"', 'I should see "Expired"']),
  ].join(""),
  "invoice.txt": "12.00",
  "steps/night.js": `import assert from "node:assert";\nimport { step } from "sayso";\nlet total;
    export const notes = step("code notes the total", () => { total = 12; });
    export const compares = step("code finds that the total has changed", () => assert.notEqual(total, 12));
    export const finds = step("code finds no {word}", async ({ page }, word) => assert(!(await page.innerText("body")).includes(word)));
    export const calls = step("code calls the API", ({ page, baseUrl }) => page.request.get(baseUrl + "/side"));
    export const mocks = step("code mocks the API", ({ page }) => page.route("**/api", (route) => route.abort()));
    export const unmocks = step("code ends its mock", ({ page }) => page.unroute("**/api"));
    export const night = step("the night job has run", () => {});
    export const login = step("a program logs in", ({ page }) => page.evaluate("document.body.innerHTML = 'Paid'"));
    export const side = step("a program opens the side page", ({ page, baseUrl }) => page.goto(baseUrl + "/side"));`,
  "sayso.config.json": { baseUrl: server.url, pauseAfter: 1, stepTimeout: 2 },
});
const { runId } = (await app.sayso(["run", "a.feature", "--json", "--max-concurrency", "1"], model.env)).json;
const run = await app.sayso(["resume", runId, "--json", "--var", "delay=1 ms"], model.env);

test.for(Object.entries({ ...CASES, ...EXPIRING }))("%s", ([title, [verdict]]) => {
  const { status, message, pauses } = caseNamed(run.json, title);
  expect(status, message).toBe(verdict);
  expect(pauses.length).toBeGreaterThan(0);
  if (verdict === "unverifiable") expect(message).toMatch(/the pause/);
});

test("a case does not pause with a route that would be lost", () => {
  expect(caseNamed(run.json, "A route")).toMatchObject({
    status: "unverifiable",
    message: expect.stringContaining("route()"),
  });
});

test("a pause posts no form again", () => expect(posts).toHaveLength(1));

test("a form is sent as it was filled in before the pause", () => {
  expect(server.requests.filter((url) => url.startsWith("/sent"))).toEqual(["/sent?n=Ana&p=pw-5150-x&s=L&g=on&r=b&o="]);
  expect(run.stdout + run.stderr).not.toContain("pw-5150-x");
});
