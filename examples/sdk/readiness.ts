import assert from "node:assert/strict";
import { launch, type ReadinessContract, signal } from "sayso";
import { serveSite } from "./site.ts";

const site = await serveSite();

const ready: ReadinessContract = {
  allOf: [signal.attribute("#submit", "data-hydrated", { equals: "true" })],
  stableFrames: 3,
  quietMs: 100,
};

await using page = await launch(`${site}/form`);
const effect = await page.locator("#submit").click({ ready, timeoutMs: 20_000 });
assert.ok(effect.receiptConfirmed);
