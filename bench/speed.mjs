// Times Sayso, with its default settings and reports, against the same tests in Playwright Test on the same browser.
import { createRequire } from "node:module";
import { parseArgs } from "node:util";
import { requireBrowser } from "../dist/surface/web/browsers.js";
import { WORKLOADS } from "./speed/workloads.mjs";
import { CLI, chosen, MACHINE, median, node, report, scratch, succeed, withApp, yardstick } from "./support.mjs";

const { values: options } = parseArgs({
  options: { rounds: { type: "string", default: "3" }, only: { type: "string" }, floor: { type: "boolean" } },
});

const { version } = createRequire(import.meta.url)("playwright-core/package.json");
const playwrightTest = `${yardstick(`@playwright/test@${version}`)}/node_modules/@playwright/test`;
const executablePath = await requireBrowser({ browserPath: process.env.SAYSO_BROWSER_PATH });
const IMPORTS = `const { test, expect } = require(${JSON.stringify(playwrightTest)});`;
const LOGGING_IN = [
  { name: "setup", testMatch: "login.setup.js" },
  { name: "tests", dependencies: ["setup"], use: { storageState: "state.json" } },
];

/** About the least that any runner must take: Playwright's steps with no runner and no report, and none that fails. */
const floorOf = (scenarios, url, logIn) => `${IMPORTS}
  const queue = [${scenarios.map(
    (steps) =>
      `async (page) => { ${steps
        .slice(0, -1)
        .map(([, code]) => code)
        .join("\n")} }`,
  )}];
  (async () => {
    const browser = await require(${JSON.stringify(playwrightTest)}).chromium.launch(${JSON.stringify({ executablePath })});
    const inFreshContext = async (steps, storageState) => {
      const page = await browser.newPage({ baseURL: "${url}", storageState });
      return steps(page).finally(() => page.close());
    };
    const state = ${logIn ? `await inFreshContext(async (page) => { ${logIn} return page.context().storageState(); })` : undefined};
    const work = async () => { while (queue.length > 0) await inFreshContext(queue.shift(), state); };
    await Promise.all([work(), work()]);
    await browser.close();
  })();`;

function filesOf({ scenarios, config = {}, logIn }, url) {
  const each = (form, write) =>
    scenarios
      .map((steps, n) =>
        write(
          n,
          steps.map((step) => step[form]),
        ),
      )
      .join("\n");
  const theirs = {
    workers: 2,
    fullyParallel: true,
    reporter: [["list"], ["html", { open: "never" }]],
    use: { baseURL: url, launchOptions: { executablePath } },
    projects: logIn && LOGGING_IN,
  };
  return {
    "sayso.config.json": JSON.stringify({ ...config, baseUrl: url, maxConcurrency: 2 }),
    "a.feature": `Feature: F\n${each(0, (n, lines) => `Scenario: ${n}\n* ${lines.join("\n* ")}`)}`,
    "playwright.config.js": `module.exports = ${JSON.stringify(theirs)};`,
    "floor.js": floorOf(scenarios, url, logIn),
    "login.setup.js": `${IMPORTS} test("log in", async ({ page }) => {
      ${logIn} await page.context().storageState({ path: "state.json" }); });`,
    "a.spec.js": `${IMPORTS} ${each(1, (n, lines) => `test("${n}", async ({ page }) => { ${lines.join("\n")} });`)}`,
  };
}

/** A run counts only if it gives the verdicts that it should. */
async function timed(command, folder, workload) {
  const { scenarios, failing = 0, logIn } = workload;
  const { stdout, stderr, ms } = await node(command, folder);
  const count = (word) => Number(new RegExp(`(\\d+) ${word}`).exec(stdout.slice(-1500))?.[1] ?? 0);
  const setUps = logIn && command[0] !== CLI ? 1 : 0;
  if (count("failed") === failing && count("passed") === scenarios.length - failing + setUps) return ms;
  throw new Error(`${command.join(" ")} gave other verdicts:\n${stdout}${stderr}`);
}

async function compare(workload, url) {
  const folder = scratch(filesOf(workload, url));
  const commands = [
    [CLI, "run", "a.feature"],
    [`${playwrightTest}/cli.js`, "test"],
  ];
  const ms = [[], []];
  const floors = [];
  for (let round = 0; round < Number(options.rounds); round++) {
    for (const index of round % 2 ? [1, 0] : [0, 1]) ms[index].push(await timed(commands[index], folder, workload));
    if (options.floor) floors.push((await succeed(["floor.js"], folder)).ms / ms[1][round]);
  }
  if (options.floor) console.log(`With no runner: ${median(floors).toFixed(2)}× Playwright Test`);
  // A shared machine's speed drifts, so each run is held against its neighbour.
  const ratios = ms[0].map((ours, round) => ours / ms[1][round]);
  const [ours, theirs] = ms.map(median).map(Math.round);
  console.log(
    `Sayso ${ours} ms, Playwright Test ${theirs} ms; by round: ${ratios.map((each) => each.toFixed(2)).join(" ")}`,
  );
  return median(ratios);
}

/** How much longer a click in one row takes where there are ten times as many. */
async function growth(form, url) {
  const stepMs = async (count) => {
    const steps = [
      `I open "/many.html?${form}&count=${count}"`,
      'I click "Check in" in the "T1900" row',
      'I see "T1900 has arrived"',
    ];
    const folder = scratch({ "a.feature": `Feature: F\nScenario: S\n* ${steps.join("\n* ")}` });
    const { stdout } = await succeed([CLI, "run", "a.feature", "--base-url", url, "--json"], folder);
    return JSON.parse(stdout).cases[0].steps[1].durationMs;
  };
  const ms = [[], []];
  for (let round = 0; round < 3; round++)
    for (const [index, count] of [2000, 20_000].entries()) ms[index].push(await stepMs(count));
  const [few, many] = ms.map(median);
  report(`One step on 20,000 ${form} (${many} ms) against 2,000`, many / few, 12);
}

console.log(`${MACHINE}; medians of ${options.rounds} interleaved rounds, as whole processes`);
const FORMS = ["rows", "cards"];
for (const name of chosen(options.only, [...Object.keys(WORKLOADS), ...FORMS])) {
  const workload = WORKLOADS[name];
  if (workload) report(workload.title, await withApp(workload.app, (url) => compare(workload, url)), workload.limit);
  else await withApp("traps", (url) => growth(name, url));
}
