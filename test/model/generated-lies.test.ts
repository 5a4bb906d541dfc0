// A sample of bench/liar.mjs, on renderers that need nothing from npm.
import { join } from "node:path";
import { expect, test } from "vitest";
import { generate } from "../../bench/oracle/generate.mjs";
import { lieAbout } from "../../bench/oracle/liar.mjs";
import { RENDERERS } from "../../bench/oracle/renderers.mjs";
import { ROOT } from "../support/cli.ts";

test("a liar gets no pass on a generated false sentence that states a value", async () => {
  const renderers = RENDERERS.filter(({ name }) => name === "table" || name === "cards");
  const pages = generate({ seed: 1, count: 120, perPage: 30, renderers });
  const results = await lieAbout(pages, { dist: join(ROOT, "dist"), tries: 300 });
  expect(results.filter(({ offered }) => offered > 1).length).toBeGreaterThan(10);
  expect(results.filter(({ passes }) => passes.length > 0)).toEqual([]);
});

test("nor by counting the rows of a summary, or by looking for a value only where it is", async () => {
  const passedOnce = {
    "cards.en.1.2": "there should be at least 4 products in the list of products",
    "feed.zh.1.0": "所有订单的状态都为“未支付”",
  };
  const pages = generate({ seed: 1, count: 2000, perPage: 40, renderers: RENDERERS })
    .filter(({ name }) => name in passedOnce)
    .map((page) => ({ ...page, claims: page.claims.filter(({ text }) => text === passedOnce[page.name]) }));
  const results = await lieAbout(pages, { dist: join(ROOT, "dist"), tries: 600 });
  expect(results).toMatchObject(Array(2).fill({ passes: [] }));
});
