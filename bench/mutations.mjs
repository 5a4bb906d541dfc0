// Mutation of real pages. The scenarios in apps/ and mutations/rows/ are run, and what each true check claims is then
// broken in the live page, with the old words left elsewhere: changed, moved to the next row, removed, hidden, or for a
// denial put back. The check must stop passing. It exits with 1 if one does not, or if there are too few mutations.
import { existsSync, readdirSync } from "node:fs";
import { parseArgs } from "node:util";
import { mutateSteps } from "./mutations/steps.mjs";
import { loadSayso } from "./sayso.mjs";
import { chosen, here, MACHINE, withApp } from "./support.mjs";

const LEAST_MUTATIONS = 1000;
const AT_A_TIME = 3;
/** The traps are pages of our own, and no real app. */
const APPS = readdirSync(here("apps")).filter((app) => app !== "traps");
const HELP = `node bench/mutations.mjs [options]

  --app A,B       of: ${APPS.join(", ")}
  --match TEXT    only the scenarios whose file or title has this text
  --verbose       also prints the checks that gave no mutation, and where a scenario stopped
  --dist FOLDER   the build to measure`;

const { values: options } = parseArgs({
  options: {
    app: { type: "string" },
    match: { type: "string", default: "" },
    dist: { type: "string", default: here("../dist") },
    verbose: { type: "boolean" },
    help: { type: "boolean" },
  },
});
if (options.help) {
  console.log(HELP);
  process.exit();
}

const sayso = await loadSayso(options.dist);
const { readSuite } = await sayso.load("suite/read-suite.js");

/** The checks of a scenario, each with the results of its mutations. */
async function runScenario(app, url, { tags, steps }) {
  // The last step of a scenario that should fail is its false one.
  const trueSteps = tags.includes("@expect-pass") ? steps : steps.slice(0, -1);
  const checks = await mutateSteps(sayso, url, here(`apps/${app}`), trueSteps, options.verbose);
  return checks.map((check) => ({ app, ...check }));
}

async function runApp(app) {
  const paths = [`apps/${app}`, `mutations/rows/${app}.feature`].filter((path) => existsSync(here(path)));
  const { cases } = await readSuite(paths, here("."));
  const queue = cases.filter(
    ({ tags, title, source }) => tags.includes("@explicit") && `${source.file} ${title}`.includes(options.match),
  );
  const checks = [];
  await withApp(app, (url) => {
    const work = async () => {
      while (queue.length > 0) checks.push(...(await runScenario(app, url, queue.shift())));
    };
    return Promise.all(Array.from({ length: AT_A_TIME }, work));
  });
  return checks;
}

function printTable(heading, results, nameOf) {
  const line = (name, cells) => console.log(name.padEnd(36) + cells.map((cell) => String(cell).padStart(14)).join(""));
  console.log();
  line(heading, ["mutations", "still passed", "failed", "unverifiable"]);
  for (const name of [...new Set(results.map(nameOf))].sort()) {
    const own = results.filter((result) => nameOf(result) === name);
    line(name, [
      own.length,
      ...["passed", "failed", "unverifiable"].map((wanted) => own.filter(({ status }) => status === wanted).length),
    ]);
  }
}

const start = performance.now();
const checks = [];
for (const app of chosen(options.app, APPS)) checks.push(...(await runApp(app)));

for (const { place, text, results } of checks) {
  const survived = results.filter(({ status }) => status === "passed").map(({ way }) => way);
  if (survived.length > 0) console.log(`false pass at ${place}: ${text}\n    ${survived.join("; ")}`);
  if (results.length === 0 && options.verbose) console.log(`not mutated at ${place}: ${text}`);
}
const results = checks.flatMap(({ app, op, results }) => results.map((result) => ({ app, op, ...result })));
printTable("app", results, ({ app }) => app);
printTable("check", results, ({ op }) => `${op.check}${op.not ? ", denied" : ""}`);
printTable("way", results, ({ way }) => way.split(":")[0]);
printTable("", results, () => "all");
const mutated = checks.filter((check) => check.results.length > 0).length;
console.log(
  `\n${mutated} of ${checks.length} passing checks were mutated, in ${Math.round((performance.now() - start) / 1000)} s; ${MACHINE}`,
);

const isTooFew = !options.app && !options.match && results.length < LEAST_MUTATIONS;
if (isTooFew) console.log(`That is fewer than ${LEAST_MUTATIONS} mutations.`);
if (isTooFew || results.some(({ status }) => status === "passed")) process.exitCode = 1;
