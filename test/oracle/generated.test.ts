// A sample of bench/oracle.mjs, on the renderers that need nothing from npm.
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { describeMiss, figuresOf, LEAST_DECIDED } from "../../bench/oracle/figures.mjs";
import { generate } from "../../bench/oracle/generate.mjs";
import { RENDERERS } from "../../bench/oracle/renderers.mjs";
import { runPages } from "../../bench/oracle/run.mjs";
import { ROOT } from "../support/cli.ts";

const PER_PAGE = 20;
const renderers = RENDERERS.filter(({ files }) => !files);
let results = [];

beforeAll(async () => {
  // One page in each language for each renderer.
  const pages = generate({ seed: 1, count: renderers.length * 2 * PER_PAGE, perPage: PER_PAGE, renderers });
  results = await runPages(pages, { dist: join(ROOT, "dist"), workers: 3 });
}, 120_000);

const missesOf = (wanted: string) => results.filter(({ outcome }) => outcome === wanted).map(describeMiss);

test("no false sentence about a generated page passes", () => {
  expect(missesOf("false pass")).toEqual([]);
});

test("no action on a generated page lands on a wrong row", () => {
  expect(missesOf("wrong row")).toEqual([]);
});

test("nine in ten of the true sentences pass", () => {
  expect(results.filter(({ holds }) => holds).length).toBeGreaterThan(200);
  expect(figuresOf(results).trueDecided).toBeGreaterThanOrEqual(LEAST_DECIDED);
});
