import assert from "node:assert/strict";
import { launch, motion } from "sayso";
import { serveSite } from "./site.ts";

const site = await serveSite();

await using page = await launch(`${site}/sketch`, { motion: motion.careful({ seed: 20260714 }) });
const gesture = page.input.gesture({ timeoutMs: 15_000 });
gesture.move(120, 240).down().pause(80);
gesture.move(520, 240, { durationMs: 1200 }).up();
const effect = await gesture.commit();

assert.ok(effect.ok && effect.motion?.continuous);
assert.equal(await page.title(), "Drew 400");
