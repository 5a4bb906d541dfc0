// Truth by construction. Seeded records are drawn by many renderers, among decoys, and Sayso is given sentences about
// them whose truth follows from the data. It exits with 1 on a false pass, an action on a wrong row, or too few decided.
import { parseArgs } from "node:util";
import { KINDS } from "./oracle/claims.mjs";
import { describeMiss, figuresOf, LEAST_DECIDED, tableOf } from "./oracle/figures.mjs";
import { generate, htmlOf } from "./oracle/generate.mjs";
import { RENDERERS } from "./oracle/renderers.mjs";
import { runPages } from "./oracle/run.mjs";
import { serve } from "./oracle/server.mjs";
import { chosen, here, MACHINE } from "./support.mjs";

const NAMES = RENDERERS.map(({ name }) => name);
const HELP = `node bench/oracle.mjs [options]

  --seed N          1
  --count N         10000 sentences
  --per-page N      40 sentences for each page load
  --renderer A,B    "plain", "libraries", or of: ${NAMES.join(", ")}
  --kind A,B        of: ${KINDS.join(", ")}
  --language A      en or zh
  --page NAME       only this page of the run that the other options give
  --verbose         prints each sentence that was not decided rightly, but for false ones left undecided
  --json            prints every result, and no tables
  --serve PORT      runs nothing, and serves each page at /NAME
  --dist FOLDER     the build to measure
  --workers N       4 pages at a time`;

const text = (preset) => ({ type: "string", ...(preset && { default: preset }) });
const flag = { type: "boolean" };
const { values: options } = parseArgs({
  options: {
    seed: text("1"),
    count: text("10000"),
    "per-page": text("40"),
    renderer: text(),
    kind: text(),
    language: text(),
    page: text(),
    serve: text(),
    dist: text(here("../dist")),
    workers: text("4"),
    verbose: flag,
    json: flag,
    help: flag,
  },
});

function renderersOf(names) {
  if (names === "plain" || names === "libraries")
    return RENDERERS.filter(({ files }) => !files === (names === "plain"));
  return RENDERERS.filter(({ name }) => chosen(names, NAMES).includes(name));
}

async function measure() {
  const pages = generate({
    seed: options.seed,
    count: Number(options.count),
    perPage: Number(options["per-page"]),
    renderers: renderersOf(options.renderer),
    languages: chosen(options.language, ["en", "zh"]),
    kinds: chosen(options.kind, KINDS),
  }).filter(({ name }) => !options.page || name === options.page);
  if (pages.length === 0) throw new Error("These options give no page.");
  const start = performance.now();
  const results = await runPages(pages, { dist: options.dist, workers: Number(options.workers) });
  const { falsePasses, wrongRows, trueDecided } = figuresOf(results);
  if (falsePasses > 0 || wrongRows > 0 || trueDecided < LEAST_DECIDED) process.exitCode = 1;
  if (options.json) return console.log(JSON.stringify(results));

  const isGrave = ({ outcome }) => outcome === "false pass" || outcome === "wrong row";
  const misses = results.filter((result) => isGrave(result) || (result.holds && result.outcome !== "right"));
  for (const miss of options.verbose ? misses : misses.filter(isGrave).slice(0, 10)) console.log(describeMiss(miss));
  for (const key of ["renderer", "kind", "language", undefined]) console.log(`\n${tableOf(results, key)}`);
  console.log(
    `\nSeed ${options.seed}; ${pages.length} pages in ${Math.round((performance.now() - start) / 1000)} s; ${MACHINE}`,
  );
  if (misses.length > 0) console.log("To see a page: node bench/oracle.mjs --serve PORT, and open /NAME there.");
}

if (options.help) console.log(HELP);
else if (options.serve)
  console.log(`${(await serve(RENDERERS, htmlOf, Number(options.serve))).url}/${NAMES[0]}.en.1.0`);
else await measure();
