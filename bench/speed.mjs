// Times Sayso, with its default settings and reports, against the same tests in Playwright Test on the same browser.
import { createRequire } from "node:module";
import { requireBrowser } from "../dist/surface/web/browsers.js";
import { CLI, MACHINE, median, report, scratch, succeed, withApp, yardstick } from "./support.mjs";

const ROUNDS = Number(process.argv[2] ?? 9);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1)).join("\n");

const FIELD = "What needs to be done?";
const add = (title) => [
  `I type "${title}" into "${FIELD}" and press Enter`,
  `await page.getByPlaceholder("${FIELD}").fill("${title}"); await page.keyboard.press("Enter");`,
];
const see = (words) => [`I should see "${words}"`, `await expect(page.getByText("${words}")).toBeVisible();`];
const filter = (name) => [`I click the "${name}" link`, `await page.getByRole("link", { name: "${name}" }).click();`];

/** Each step as a sentence and as code. */
const todoSteps = (n) => [
  ['I open "/"', 'await page.goto("/");'],
  ...[`Buy milk ${n}`, `Walk the dog ${n}`, `Pay rent ${n}`].map(add),
  see("3 items left"),
  [
    `I tick the checkbox next to "Walk the dog ${n}"`,
    `await page.getByRole("listitem").filter({ hasText: "Walk the dog ${n}" }).getByRole("checkbox").check();`,
  ],
  see("2 items left"),
  filter("Active"),
  [`I should not see "Walk the dog ${n}"`, `await expect(page.getByText("Walk the dog ${n}")).toBeHidden();`],
  filter("Completed"),
  see(`Walk the dog ${n}`),
];

const tableSteps = () => [
  ['I open "/big-table.html"', 'await page.goto("/big-table.html");'],
  ...[1900, 100, 1000, 1500, 500].flatMap((n) => [
    [
      `I click "Check in" in the "T${n}" row`,
      `await page.getByRole("row").filter({ hasText: "T${n}S" }).getByRole("button", { name: "Check in" }).click();`,
    ],
    see(`T${n} has arrived`),
  ]),
];

const { version } = createRequire(import.meta.url)("playwright-core/package.json");
const playwrightTest = `${yardstick(`@playwright/test@${version}`)}/node_modules/@playwright/test`;
const executablePath = await requireBrowser({ browserPath: process.env.SAYSO_BROWSER_PATH });

async function compare(url, scenarios, workers, stepsOf) {
  const lines = (n, form) => stepsOf(n).map((step) => step[form]);
  const config = { workers, fullyParallel: true, use: { baseURL: url, launchOptions: { executablePath } } };
  const folder = scratch({
    "a.feature": `Feature: F\n${times(scenarios, (n) => `Scenario: ${n}\n* ${lines(n, 0).join("\n* ")}`)}`,
    "playwright.config.js": `module.exports = ${JSON.stringify(config)};`,
    "a.spec.js": `const { test, expect } = require(${JSON.stringify(playwrightTest)});
      ${times(scenarios, (n) => `test("${n}", async ({ page }) => { ${lines(n, 1).join("\n")} });`)}`,
  });
  const commands = [
    [CLI, "run", "a.feature", "--base-url", url, "--max-concurrency", workers],
    [`${playwrightTest}/cli.js`, "test"],
  ];
  const ms = [[], []];
  for (let round = 0; round < ROUNDS; round++)
    for (const index of round % 2 ? [1, 0] : [0, 1]) ms[index].push((await succeed(commands[index], folder)).ms);
  // A shared machine's speed drifts, so each run is held against its neighbour.
  const ratios = ms[0].map((ours, round) => ours / ms[1][round]);
  const [ours, theirs] = ms.map(median).map(Math.round);
  console.log(
    `Sayso ${ours} ms, Playwright Test ${theirs} ms; by round: ${ratios.map((each) => each.toFixed(2)).join(" ")}`,
  );
  return median(ratios);
}

console.log(`${MACHINE}; medians of ${ROUNDS} interleaved rounds, as whole processes`);
report(
  "20 TodoMVC scenarios of 11 steps, 2 at a time",
  await withApp("todomvc", (url) => compare(url, 20, 2, todoSteps)),
  1,
);
report("11 steps on a table of 2,000 rows", await withApp("traps", (url) => compare(url, 1, 1, tableSteps)), 2);
