// How start-up, planning and memory grow with the size of a suite.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, MACHINE, median, report, scratch, succeed, withApp } from "./support.mjs";

const suite = (count) =>
  `Feature: F\n${Array.from(
    { length: count },
    (_, n) =>
      `Scenario: ${n}\nGiven I open "/item-count.html?${n}"\nThen I should see "11 items"\nBut I should not see "Error ${n}"\n`,
  ).join("")}`;

/** Notes what is still in use after a collection, once a second. */
const WATCH_HEAP = `import { appendFileSync } from "node:fs";
  setInterval(() => { gc(); appendFileSync("heap.txt", process.memoryUsage().heapUsed + "\\n"); }, 1000).unref();`;
const folder = scratch({ "1000.feature": suite(1000), "10000.feature": suite(10_000), "watch.mjs": WATCH_HEAP });

async function medians(rounds, ...commands) {
  const ms = commands.map(() => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, command] of commands.entries()) ms[index].push((await succeed(command, folder)).ms);
  return ms.map(median);
}

console.log(MACHINE);
const [help, bare] = await medians(15, [CLI, "--help"], ["-e", "0"]);
report("sayso --help", help, Math.round(2 * bare + 100), " ms");
const [small, large] = await medians(3, [CLI, "plan", "1000.feature"], [CLI, "plan", "10000.feature"]);
report(`plan on 10,000 scenarios (${Math.round(large)} ms) against 1,000`, large / small, 12);

const run = ["--expose-gc", "--import=./watch.mjs", CLI, "run", "1000.feature", "--max-concurrency", "2", "--quiet"];
await withApp("traps", (url) => succeed([...run, "--base-url", url], folder));
const heap = readFileSync(join(folder, "heap.txt"), "utf8").trim().split("\n");
const [early, late] = [0.1, 0.9].map(
  (share) =>
    median(
      heap
        .slice(heap.length * share)
        .slice(0, 5)
        .map(Number),
    ) / 1e6,
);
report(`Heap near the end of 1,000 scenarios (${Math.round(late)} MB) against near the start`, late / early, 1.25);
