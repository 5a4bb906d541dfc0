import { readFileSync } from "node:fs";
import { join } from "node:path";
import jpeg from "jpeg-js";
import { afterAll, beforeAll, expect, test } from "vitest";
import { caseNamed, project } from "../support/cli.ts";
import { startDisplay } from "./support/display.ts";

const FORM = `zenity --forms --title=User --text=Details --add-entry=Name --add-password=Password --add-combo=Role --combo-values='Admin|Editor'`;
const FRUIT = Array.from({ length: 30 }, (_, index) => [`Fruit ${index + 1}`, `${index + 1}0`]).flat();
const apps = {
  calculator: { desktop: { command: ["galculator"] } },
  // What the form was given is the proof that the input arrived.
  form: { desktop: { command: ["sh", "-c", `exec ${FORM} >> submitted.txt`] } },
  list: { desktop: { command: ["zenity", "--list", "--column=Fruit", "--column=Price", ...FRUIT] } },
};
const features = ["calculator.feature", "forms.feature"].map((name) => [
  name,
  readFileSync(new URL(`desktop/${name}`, import.meta.url)),
]);
const place = project({
  ...Object.fromEntries(features),
  "sayso.config.json": { apps },
  "steps/seed.ts": `import { before } from "sayso";\nexport const seed = before(({ remember }) => remember("seeded", "yes"));`,
});

const display = await startDisplay();
afterAll(display.close);

const run = {};
beforeAll(async () => {
  // Two jobs at once would type into each other's windows, were the display not theirs in turn.
  const flags = ["--max-concurrency", "2", "--step-timeout", "3", "--pause-after", "1", "--browser-path", "no-browser"];
  const env = { ...display.env, XDG_CONFIG_HOME: join(place.dir, "config") };
  Object.assign(run, await place.sayso(["run", ".", "--json", ...flags], env));
}, 400_000);

test("each scenario has the verdict that its tag gives, at its last step", () => {
  expect(run.json?.cases, run.stderr).toHaveLength(12);
  for (const { title, tags, steps, message } of run.json.cases) {
    const wanted = tags.find((tag) => !tag.includes(":")).slice(1);
    const statuses = steps.map(({ status }) => status);
    expect.soft(statuses, `${title}: ${message}`).toEqual([...steps.slice(1).map(() => "passed"), wanted]);
  }
});

test("the app got what was typed and chosen", () => {
  expect(place.read("submitted.txt")).toBe("张三 O'Neil|marker-Pa55|Editor\n");
});

test("a receipt claims no events, and a password is nowhere", () => {
  const [receipt] = caseNamed(run.json, "Adding").steps[0].clauses[0].ops[0].receipts;
  expect(receipt).toEqual({ dispatch: "completed", confirmed: false, target: 'button "7"', thing: expect.anything() });
  expect([run.stdout, run.stderr, ...place.files("reports").map(place.read)].join()).not.toContain("marker-Pa55");
});

test("a miss has a picture of the app's window alone", () => {
  const { screenshot } = caseNamed(run.json, "A field holds something else").steps.at(-1);
  const { width } = jpeg.decode(readFileSync(join(place.dir, "reports", run.json.runId, screenshot)));
  expect(width).toBeGreaterThan(150);
  expect(width).toBeLessThan(500);
});
