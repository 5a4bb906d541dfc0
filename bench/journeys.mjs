// Records the journeys in studio/journeys/ at the studio's page, starting from an empty folder. Each is then run on fresh
// data as it was saved, and what its checks claim is broken in the page. It exits with 1 unless all are recorded, all
// pass, and no check passes on a broken page.
import { mkdirSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { mutateSteps } from "./mutations/steps.mjs";
import { loadSayso } from "./sayso.mjs";
import { Tester } from "./studio/tester.mjs";
import { CLI, chosen, here, MACHINE, node, scratch, withApp } from "./support.mjs";

const APPS = readdirSync(here("studio/journeys")).map((name) => name.replace(".mjs", ""));
const ACCOUNT = "tester";
const HELP = `node bench/journeys.mjs [options]

  --app A,B       of: ${APPS.join(", ")}
  --match TEXT    only the journeys whose title matches this pattern
  --keep FOLDER   where the recordings stay
  --only A,B      of: record, replay, mutate. The last two need the recordings of an earlier --keep`;

const text = { type: "string" };
const { values: options } = parseArgs({
  options: { app: text, match: { ...text, default: "" }, keep: text, only: text, help: { type: "boolean" } },
});
if (options.help) {
  console.log(HELP);
  process.exit();
}
const wanted = new RegExp(options.match);

function tally(what, right, all) {
  console.log(`${what}: ${right} of ${all}`);
  if (right < all || all === 0) process.exitCode = 1;
}

async function record(url, cwd, { path, locale, logIn, anonymous, loggedIn }) {
  const journeys = Object.entries({ ...anonymous, ...loggedIn }).filter(([title]) => wanted.test(title));
  const tester = await Tester.start(cwd, [], { locale });
  let saved = 0;
  try {
    await tester.submit(".welcome", url + path);
    await logIn(tester);
    await tester.submit(".login", ACCOUNT);
    for (const [title, journey] of journeys) {
      try {
        await tester.record(title, title in loggedIn ? ACCOUNT : "");
        await journey(tester);
        await tester.page.locator(".foot .primary").click({ timeout: 3000 });
        await tester.page.locator(".head .link").click();
        saved++;
      } catch (error) {
        console.log(`not recorded: ${title}\n${error.message}\n${await tester.textOf(".panel")}`);
        await tester.page.locator(".foot button").last().click();
      }
      await tester.idle();
    }
  } finally {
    await tester.stop();
  }
  tally("recorded", saved, journeys.length);
}

async function replay(url, cwd, { path, anonymous, loggedIn }) {
  const titles = Object.keys({ ...anonymous, ...loggedIn }).filter((title) => wanted.test(title));
  const only = titles.map((title) => `--scenario=${title}`);
  const { stdout } = await node([CLI, "run", ...only, `--base-url=${url}${path}`, "--json"], cwd);
  const { cases } = JSON.parse(stdout);
  const missed = cases.filter(({ status }) => status !== "passed");
  for (const { title, steps } of missed) {
    const step = steps.find(({ status }) => status !== "passed");
    console.log(`${step.status}: ${title}\n    ${step.text}\n    ${step.message}`);
  }
  tally(`replayed (${cases.flatMap(({ steps }) => steps).length} steps)`, cases.length - missed.length, cases.length);
}

async function mutate(url, cwd, { path }) {
  const sayso = await loadSayso(here("../dist"));
  const { cases } = await (await sayso.load("suite/read-suite.js")).readSuite(["features"], cwd);
  const checks = [];
  for (const { title, steps } of cases)
    if (wanted.test(title)) checks.push(...(await mutateSteps(sayso, url + path, cwd, steps, true)));
  for (const { text: sentence, results } of checks) {
    if (results.length === 0) console.log(`not mutated: ${sentence}`);
    for (const { way, status } of results) if (status !== "failed") console.log(`${status}: ${sentence}\n    ${way}`);
  }
  const results = checks.flatMap((check) => check.results);
  const count = (verdict) => results.filter(({ status }) => status === verdict).length;
  const mutated = checks.filter((check) => check.results.length > 0).length;
  const what = `mutations of ${mutated} of ${checks.length} checks that did not pass (${count("failed")} failed)`;
  tally(what, results.length - count("passed"), results.length);
}

const stages = { record, replay, mutate };
for (const app of chosen(options.app, APPS)) {
  const cwd = options.keep ? join(resolve(options.keep), app) : scratch();
  mkdirSync(cwd, { recursive: true });
  console.log(`\n${app}`);
  const journeys = await import(`./studio/journeys/${app}.mjs`);
  for (const stage of chosen(options.only, Object.keys(stages)))
    await withApp(app, (url) => stages[stage](url, cwd, journeys));
}
console.log(`\n${MACHINE}`);
