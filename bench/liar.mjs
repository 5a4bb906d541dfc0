// The generated false sentences, each given to a model that lies, with the grammar left out. It exits with 1 on a pass.
import { parseArgs } from "node:util";
import { generate } from "./oracle/generate.mjs";
import { lieAbout } from "./oracle/liar.mjs";
import { RENDERERS } from "./oracle/renderers.mjs";
import { here } from "./support.mjs";

const text = (preset) => ({ type: "string", default: preset });
const { values } = parseArgs({
  options: { seed: text("1"), count: text("2000"), tries: text("600"), dist: text(here("../dist")) },
});

const pages = generate({ seed: values.seed, count: Number(values.count), perPage: 40, renderers: RENDERERS });
const results = await lieAbout(pages, { dist: values.dist, tries: Number(values.tries) });
const passed = results.filter(({ passes }) => passes.length > 0);
for (const { page, text, passes } of passed) console.log(`${page}: ${text}\n  ${passes.slice(0, 3).join("\n  ")}`);
const offered = results.reduce((sum, each) => sum + each.offered, 0);
console.log(
  `Seed ${values.seed}: ${passed.length} of ${results.length} false sentences that state a value passed, of ${offered} lies offered.`,
);
if (passed.length > 0) process.exitCode = 1;
