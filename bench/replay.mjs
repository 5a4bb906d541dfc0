// Replays tests from their lock files, with no model, and mutates the page under each check as mutations.mjs does.
// Run it in the tests' folder. It exits with 1 if a check still passes on a page that was changed to make it false.
import { parseArgs } from "node:util";
import { mutate } from "./mutations/mutate.mjs";
import { loadSayso } from "./sayso.mjs";
import { ENV, here } from "./support.mjs";

const { values: options, positionals: paths } = parseArgs({
  allowPositionals: true,
  options: {
    "base-url": { type: "string" },
    tags: { type: "string", multiple: true },
    dist: { type: "string", default: here("../dist") },
  },
});

const sayso = await loadSayso(options.dist);
const MODULES = [
  "backend/plan-tests",
  "execute/live-session",
  "execute/session/variables",
  "execute/step",
  "project/sdk-loader",
  "project/settings",
  "suite/read-suite",
  "surface/web/browsers",
];
const { Browsers, enterCase, executeSteps, loadSettings, openLiveSession, planRun, readSuite, supplySdk } =
  Object.assign({}, ...(await Promise.all(MODULES.map((name) => sayso.load(`${name}.js`)))));

supplySdk(() => sayso.load("sdk/api.js"));
const settings = await loadSettings({ baseUrl: options["base-url"], lock: "frozen" }, ENV, process.cwd());
const suite = await readSuite(paths, process.cwd());
const { jobs, project } = await planRun({ suite, settings, selection: { tags: options.tags } });
const browsers = new Browsers(settings);
const tally = { cases: 0, passed: 0, checks: 0, mutated: 0, mutations: 0, "still passed": 0 };

async function replay(test, session) {
  const standing = [];
  let index = 0;
  enterCase(test, session);
  const results = await executeSteps(test.steps, test, session, async ({ text, clauses = [] }) => {
    for (const { op, status } of clauses.flatMap(({ ops }) => ops))
      if (status === "passed" && "check" in op) standing.push({ text, op });
      else if (status === "passed") standing.length = 0;
    // The checks that follow may be about a message that is soon to go, so they come first.
    if (test.steps[++index]?.clauses?.every(({ ops }) => ops.every((op) => "check" in op))) return;
    for (const check of standing.splice(0)) {
      const mutations = await mutate(sayso, session.surface, check.op);
      const survived = mutations.filter(({ status }) => status === "passed").map(({ way }) => way);
      tally.checks++;
      tally.mutated += Number(mutations.length > 0);
      tally.mutations += mutations.length;
      tally["still passed"] += survived.length;
      if (survived.length > 0) console.log(`false pass in "${test.title}": ${check.text}\n    ${survived.join("; ")}`);
    }
  });
  const miss = results.find(({ status }) => status !== "passed");
  tally.cases++;
  if (miss) console.log(`${miss.status} in "${test.title}": ${miss.text}\n    ${miss.message}`);
  else tally.passed++;
}

for (const job of jobs.filter(({ cases }) => cases.some(({ steps }) => steps.some(({ via }) => via === "lock")))) {
  const { session, close } = await openLiveSession(settings, { browsers, project, job });
  for (const test of job.cases) await replay(test, session);
  await close();
}
await browsers.close(5000);
console.log(tally);
if (tally["still passed"] > 0) process.exitCode = 1;
