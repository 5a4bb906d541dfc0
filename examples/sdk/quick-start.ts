import assert from "node:assert/strict";
import { launch } from "sayso";
import { serveSite } from "./site.ts";

const site = await serveSite();

await using page = await launch(site);
await page.locator("body").wait({ timeoutMs: 10_000 });
assert.equal(await page.title(), "Tea shop");

const effect = await page.getByRole("link", { name: "More information..." }).click();
assert.deepEqual([effect.ok, effect.dispatchPhase, effect.receiptConfirmed], [true, "completed", true]);
assert.ok((await page.step('the page title should be "Order"')).ok);
