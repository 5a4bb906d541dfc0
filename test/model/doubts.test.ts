// What a model or a lesson does that cannot decide a step.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "vitest";
import { render } from "../../src/locales/messages.ts";
import { whyLessonUnfit } from "../../src/resolve/lock/lesson-fit.ts";
import { visit, wordedOn } from "../report/support.ts";
import { caseNamed, project } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { causes } from "../verdicts/causes.ts";
import { click, done, feature, serveModel } from "./scripted-model.ts";

const other = await servePages({
  "/slips": `<button onpointerdown="style.marginTop = '200px'">Save</button>`,
  "/": "<h1>Shop</h1><button onclick=\"this.after('Added')\">Add</button><div><b>Total</b> <span>5</span></div><div><b>Total</b> <span>5</span></div>",
});
const SCRIPTS = {
  "I shoo the banner away, if there is one": () => ({ actions: [], status: "holds", message: "No banner." }),
  "I wander off": ({ at }) => done(click(at('button "Away"'))),
  "I stock up": ({ isFirst }) => (isFirst ? done(click("Add")) : done()),
};
const model = await serveModel(
  (request) =>
    SCRIPTS[request.step]?.(request) ??
    (request.kind === "judge"
      ? { citations: ["Shop"], answer: request.asksIfTrue ? "yes" : "no" }
      : { answer: "judge" }),
);
afterAll(() => [other, model].map((each) => each.close()));

const DOUBT = "unverifiable";
const lines = Array.from({ length: 200 }, (_, index) => `<p>Order number ${index}`).join("");
causes(
  "a model",
  [
    ["passed", "the step's condition is not met. No banner.", "<p>Hi", "I shoo the banner away, if there is one"],
    [
      DOUBT,
      `action led to ${other.url}, which neither the test nor its config names`,
      `<button onclick="window.open('/hop')">Away</button>`,
      "I wander off",
    ],
    [
      DOUBT,
      "so it cannot be judged",
      `<h1>Shop</h1><button onclick="fetch('/never')">Save</button>`,
      'I click "Save"',
      "Then the shop looks cheerful",
    ],
    [DOUBT, "was shown only a part", `<h1>Shop</h1>${lines}`, "Then every order looks cheerful"],
  ],
  {
    env: model.env,
    pages: { "/never": () => {}, "/hop": (_, response) => response.writeHead(302, { location: other.url }).end() },
    config: { modelScreenTokens: 200, lock: "off" },
  },
);

const quoted = (text) => ({ text, literal: true });
const ADD = { do: "click", target: { name: quoted("Add") } };
const SEE = { check: "see", text: quoted("Shop") };

test.each([
  ["must end with a check", { text: 'I click "Add" and I see "Shop"' }, [ADD]],
  ["its lesson does nothing", { text: 'I click "Add" and I see "Shop"' }, [SEE]],
  ['gives "Tea", and its lesson does not use that', { text: 'I stock up on "Tea"' }, [ADD]],
  [
    'gives "Name" another value',
    { text: "Do the usual", kind: "step", data: [{ name: "Name", value: "Ann" }] },
    [{ do: "fill", target: { name: quoted("Name") }, value: "Bob" }],
  ],
])("a lesson is refused: %s", (words, step, ops) => {
  expect(render(whyLessonUnfit(ops, { intent: "action", ...step }))).toContain(words);
});

test("a lock file's lessons are held to their steps, and the evidence says which steps came from it", async () => {
  const lesson = (step, as, ...ops) => ({ step, as, ops });
  const app = project({
    "a.feature": feature({
      taught: ['Given I open "/"', "When I fill the shelves", 'Then the "Total" is "5"'],
      slips: ['Given I open "/slips"', 'When I click "Save"'],
      unfit: "When I sweep the floor",
      unsound: ['Given I open "/"', 'Then the till counts as "Open"'],
      "rule gone": "When I solve the puzzle",
    }),
    "a.feature.lock": {
      formatVersion: 3,
      steps: [],
      lessons: [
        lesson("I fill the shelves", "step", ADD),
        lesson("I sweep the floor", "step", SEE),
        lesson('the till counts as "Open"', "expected", SEE),
        lesson("I solve the puzzle", "step", { do: "wait", ms: 0, rule: "Skip puzzles" }),
      ],
    },
    "sayso.config.json": { baseUrl: other.url },
  });
  expect((await app.sayso(["plan", "a.feature"])).stdout).toMatch(/taught +When I fill the shelves/);
  const { json, stderr } = await app.sayso(["run", "a.feature", "--json"]);
  expect(json, stderr).toBeDefined();
  expect(caseNamed(json, "unfit").message).toMatch(/lesson in a.feature.lock does not fit it.*may not check/);
  expect(caseNamed(json, "unsound").message).toMatch(/proves nothing. The checks do not say what the sentence says/);
  expect(caseNamed(json, "rule gone").message).toContain('the rule said "Skip puzzles", which it no longer does');

  expect((await app.sayso(["explain", json.runId, caseNamed(json, "slips").id])).stdout).toContain("uncertain");
  const { id } = caseNamed(json, "taught");
  const { stdout } = await app.sayso(["explain", json.runId, id]);
  for (const words of [/taught.*\(.*taught/, /via lock/, /shown/, /Rivals with the same answer/])
    expect.soft(stdout).toMatch(words);

  const { page } = await visit(
    `${pathToFileURL(join(app.dir, "reports", json.runId, "index.html"))}#case=${encodeURIComponent(id)}`,
  );
  const said = await wordedOn(page, ".bound");
  expect(said).toContainEqual(expect.stringMatching(/^by /));
  expect(await page.locator(".bound").last().textContent()).toMatch(/by .*Rivals/);
});

test("a lock file that cannot be written stops the run, and doctor says how soon the model answers", async () => {
  const app = project({
    "a.feature": feature({ a: ['Given I open "/"', "When I stock up", 'Then I see "Added"'] }),
    "sayso.config.json": { baseUrl: other.url },
  });
  const blocking = await serveModel((request) => {
    mkdirSync(join(app.dir, "a.feature.lock"), { recursive: true });
    return SCRIPTS[request.step]?.(request) ?? { ready: true };
  });
  const run = await app.sayso(["run", "a.feature"], blocking.env);
  expect(run.stdout + run.stderr).toMatch(/a.feature.lock cannot be written .* pass --lock off/s);
  const { stdout } = await app.sayso(["doctor"], blocking.env);
  blocking.close();
  expect(stdout).toMatch(/scripted answered in [\d.]+ s/);
});
