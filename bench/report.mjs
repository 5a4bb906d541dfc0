// Measures a report's size after a real run of 200 passing steps, and how quickly one of 10,000 cases filters.
// It exits with 1 if the first is 2 MB or more, or a filter takes 100 ms or more.
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { totalsOf } from "../dist/core/run/verdict.js";
import { renderHtml } from "../dist/report/html.js";
import { requireBrowser } from "../dist/surface/web/browsers.js";
import { serveShop } from "../examples/app/server.mjs";
import { CLI, scratch, succeed } from "./support.mjs";

const [CASES, ROUNDS] = [10_000, 5];
const dir = scratch();
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;

async function runRealSteps() {
  const server = await serveShop();
  const pair = (n) => `When I enter "user ${n}" in "Username"\nThen the "Username" field should be "user ${n}"\n`;
  const steps = Array.from({ length: 99 }, (_, n) => pair(n)).join("");
  writeFileSync(
    join(dir, "a.feature"),
    `Feature: F\nScenario: S\nGiven I open "/login"\n${steps}Then I should see "Log in"`,
  );
  const args = [CLI, "run", "a.feature", "--json", "--base-url", `http://127.0.0.1:${server.address().port}`];
  const { stdout } = await succeed(args, dir).finally(() => server.close());
  return JSON.parse(stdout);
}

/** Cases of eight of the real steps each, with a tenth marked as failed. */
function multiply(run) {
  const [real] = run.cases;
  const cases = Array.from({ length: CASES }, (_, n) => ({
    ...real,
    id: `case-${n}`,
    title: `Case ${n}`,
    status: n % 10 === 0 ? "failed" : "passed",
    tags: [`@tag${n % 20}`],
    source: { file: `features/${n % 200}.feature`, line: n },
    steps: real.steps.slice(n % 190, (n % 190) + 8),
  }));
  return { ...run, status: "failed", cases, totals: totalsOf(cases) };
}

/** In the page: from the reader's action until the changed list has been painted. */
async function timeFilters(rounds) {
  const set = (selector, value, type) => () => {
    const field = document.querySelector(selector);
    field.value = value;
    field.dispatchEvent(new Event(type, { bubbles: true }));
  };
  const toggle = (selector) => () => document.querySelector(selector).click();
  const both = (selector, value, type) => [set(selector, value, type), set(selector, "", type)];
  const filters = {
    verdict: [toggle(".chip.passed"), toggle(".chip.passed")],
    tag: both("[aria-label=Tag]", "@tag7", "change"),
    file: both("[aria-label='File or sheet']", "features/7.feature", "change"),
    search: both("#search", "user 42", "input"),
  };
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const count = () => document.querySelector("output").textContent;
  const times = {};
  for (const [name, actions] of Object.entries(filters)) {
    times[name] = [];
    for (const act of Array(rounds).fill(actions).flat()) {
      const [before, start] = [count(), performance.now()];
      act();
      await painted();
      times[name].push(performance.now() - start);
      if (count() === before) throw new Error(`The ${name} filter changed nothing.`);
    }
  }
  return times;
}

const run = await runRealSteps();
const size = run.artifacts.reduce((sum, { path }) => sum + statSync(join(dir, "reports", run.runId, path)).size, 0);
console.log(`${run.cases[0].steps.length} steps, ${run.status}: the report's folder is ${megabytes(size)}`);

const path = join(dir, "large.html");
writeFileSync(path, renderHtml(multiply(run)));
const browser = await chromium.launch({ executablePath: await requireBrowser({ headed: false }) });
const page = await browser.newPage({ locale: "en" });
const start = performance.now();
await page.goto(pathToFileURL(path).href);
await page.getByRole("article").waitFor();
console.log(`${CASES} cases: ${megabytes(statSync(path).size)}, open in ${Math.round(performance.now() - start)} ms`);
const times = await page.evaluate(timeFilters, ROUNDS);
for (const [name, each] of Object.entries(times)) {
  each.sort((one, other) => one - other);
  console.log(`  by ${name}: median ${Math.round(each[ROUNDS])} ms, slowest ${Math.round(each.at(-1))} ms`);
}
await browser.close();
process.exit(size < 2e6 && Math.max(...Object.values(times).flat()) < 100 ? 0 : 1);
