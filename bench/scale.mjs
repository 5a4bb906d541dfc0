// How start-up, planning and memory grow with the size of a suite.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { newBook } from "../dist/suite/workbook/xlsx/new-book.js";
import { CLI, MACHINE, median, report, scratch, succeed, withApp } from "./support.mjs";

const { values: options } = parseArgs({ options: { cases: { type: "string", default: "2000" } } });

const suite = (count) =>
  `Feature: F\n${Array.from(
    { length: count },
    (_, n) =>
      `Scenario: ${n}\nGiven I open "/item-count.html?${n}"\nThen I should see "11 items"\nBut I should not see "Error ${n}"\n`,
  ).join("")}`;

const folder = scratch({ "1000.feature": suite(1000), "10000.feature": suite(10_000) });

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

function workbook(count) {
  const header = ["ID", "Title", "Steps", "Expected Result"];
  const rows = Array.from({ length: count }, (_, n) => [
    `TC-${n}`,
    `Item ${n}`,
    `1. Open /typed-value.html?${n}\n2. Type "Item ${n}" into "New item"\n3. Click Add`,
    `"Bread" is displayed\n"Error ${n}" is not displayed`,
  ]);
  return newBook([{ name: "Cases", rows: [header, ...rows], widths: header.map(() => 30) }]);
}

/** Notes what is still in use after a collection, every two seconds, and what Sayso's own process has used in all. */
const WATCH = `import { appendFileSync, writeFileSync } from "node:fs";
  setInterval(() => { gc(); appendFileSync("heap.txt", process.memoryUsage().heapUsed + "\\n"); }, 2000).unref();
  process.on("exit", () => writeFileSync("usage.json", JSON.stringify(process.resourceUsage())));`;

async function runWorkbook(count, url) {
  const own = scratch({ "cases.xlsx": workbook(count), "watch.mjs": WATCH });
  const flags = ["--max-concurrency", "2", "--quiet", "--base-url", url];
  const { ms } = await succeed(["--expose-gc", "--import=./watch.mjs", CLI, "run", "cases.xlsx", ...flags], own);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(readFileSync(join(own, "usage.json"), "utf8"));
  const cpuS = (userCPUTime + systemCPUTime) / 1e6;
  const heap = readFileSync(join(own, "heap.txt"), "utf8").trim().split("\n");
  const [early, late] = [0.1, 0.9].map((share) => heap[Math.floor(heap.length * share)] / 1e6);
  console.log(
    `A workbook of ${count} cases: ${Math.round(ms / 1000)} s; Sayso's process: ${cpuS.toFixed(1)} s of CPU, ` +
      `at most ${Math.round(maxRSS / 1000)} MB, a live heap from ${Math.round(early)} to ${Math.round(late)} MB`,
  );
  return { cpuS, growth: late / early };
}

const cases = Number(options.cases);
const [few, many] = await withApp("traps", async (url) => [
  await runWorkbook(Math.ceil(cases / 10), url),
  await runWorkbook(cases, url),
]);
report("CPU for ten times the cases", many.cpuS / few.cpuS, 12);
report(`The live heap near the end of ${cases} cases against near the start`, many.growth, 1.25);
