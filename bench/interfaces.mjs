// Times the ways into Sayso other than `run`, each on a small input and a large one. `--only sdk,mcp` runs some.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { loadSqlite } from "../dist/backend/local/store/sqlite.js";
import { totalsOf } from "../dist/core/run/verdict.js";
import { requireBrowser } from "../dist/surface/web/browsers.js";
import { CLI, chosen, ENV, MACHINE, median, report, scratch, succeed, withApp } from "./support.mjs";

const { values: options } = parseArgs({ options: { only: { type: "string" } } });
const range = (count) => Array.from({ length: count }, (_, index) => index + 1);
const cards = (url, count) => `${url}/many.html?cards&count=${count}`;
const checkIn = (n) => `I click "Check in" in the "T${n}" card`;
const show = (what, ms) => console.log(`${what}: ${Math.round(ms)} ms`);

async function msOf(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median time of `work` on each of 1 to `count`. */
async function typically(count, work) {
  const ms = [];
  for (const n of range(count)) ms.push(await msOf(() => work(n)));
  return median(ms);
}

async function sdk(url) {
  const executablePath = await requireBrowser({ browserPath: ENV.SAYSO_BROWSER_PATH });
  const address = JSON.stringify(`${url}/typed-value.html`);
  const actions = (isMissed) => `for (let n = 0; n < Number(process.argv[2]); n++) {
    await page.getByLabel("New item").fill("Item " + n);
    const effect = await page.getByRole("button", { name: "Add" }).click();
    if (${isMissed} || (await page.getByLabel("New item").inputValue()) !== "Item " + n) process.exit(1); }`;
  const folder = scratch({
    "ours.mjs": `const { launch } = await import("${new URL("../dist/sdk/index.js", import.meta.url)}");
      const page = await launch(${address}); ${actions("!effect.ok")} await page.close();`,
    "theirs.mjs": `const { chromium } = await import("${import.meta.resolve("playwright-core")}");
      const browser = await chromium.launch(${JSON.stringify({ executablePath })}), page = await browser.newPage();
      await page.goto(${address}); ${actions("false")} await browser.close();`,
  });
  for (const times of [1, 50]) {
    const ms = [[], []];
    for (const _ of range(3))
      for (const [index, script] of ["ours.mjs", "theirs.mjs"].entries())
        ms[index].push((await succeed([script, times], folder)).ms);
    const [ours, theirs] = ms.map(median);
    report(`SDK, ${3 * times} calls (${Math.round(ours)} ms), against Playwright's library`, ours / theirs, 1.5);
  }
}

async function author(url) {
  for (const count of [20, 500]) {
    const folder = scratch();
    const command = (...args) => succeed([CLI, "author", ...args, "--run-dir", "draft"], folder);
    show(`author start on ${count} cards`, await msOf(() => command("start", "--url", cards(url, count))));
    try {
      report("  exec --step", await typically(11, (n) => command("exec", "--step", checkIn(n))), 500, " ms");
      show("  checkpoint", await typically(3, () => command("checkpoint", "--label", "here")));
    } finally {
      await command("stop");
    }
  }
}

async function mcp(url) {
  const client = new Client({ name: "bench", version: "1" });
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [CLI, "mcp"],
    cwd: scratch(),
    env: ENV,
  });
  show("mcp, to its first answer", await msOf(() => client.connect(transport)));
  async function call(name, given) {
    const { isError, content } = await client.callTool({ name, arguments: given });
    if (isError || (name === "try_step" && JSON.parse(content[0].text).status !== "passed"))
      throw new Error(content[0].text);
  }
  try {
    for (const count of [20, 500]) {
      show(`  observe, opening ${count} cards`, await msOf(() => call("observe", { url: cards(url, count) })));
      report("  observe again", await typically(11, () => call("observe", {})), 500, " ms");
      report("  try_step", await typically(11, (n) => call("try_step", { step: checkIn(n) })), 500, " ms");
    }
  } finally {
    await client.close();
  }
}

/** A real run of one scenario of ten steps. The large inputs are copies of it. */
async function realRun(url, ...flags) {
  const steps = range(5).flatMap((n) => [checkIn(n), `I see "T${n} has arrived"`]);
  const folder = scratch({
    "a.feature": `Feature: F\nScenario: S\n* I open "${cards(url, 5)}"\n* ${steps.join("\n* ")}`,
  });
  const { runId } = JSON.parse((await succeed([CLI, "run", "a.feature", "--json", ...flags], folder)).stdout);
  return { folder, run: JSON.parse(readFileSync(join(folder, "reports", runId, "manifest.json"), "utf8")) };
}

function withCases(run, numbers) {
  const [[job], [test]] = [run.jobs, run.cases];
  const jobs = numbers.map((n) => ({ ...job, id: `job-${n}`, caseIds: [`case-${n}`] }));
  const cases = numbers.map((n) => ({ ...test, id: `case-${n}`, jobId: `job-${n}`, title: `Case ${n}` }));
  return { ...run, jobs, cases, totals: totalsOf(cases) };
}

async function consoleOnRuns(url) {
  const { folder, run } = await realRun(url);
  const store = new (loadSqlite())(join(folder, ".sayso/runs.db"), { timeout: 1000 });
  const addRun = store.prepare(
    "INSERT INTO runs SELECT ?, ?, '', summary, epoch, holder, beat_at, cancelled FROM runs WHERE id = ?",
  );
  const addResult = store.prepare("INSERT INTO events VALUES (?, 1, 0, 'run-ended', ?)");
  const stored = withCases(run, range(50));
  let copies = 0;
  for (const count of [50, 1000]) {
    store.exec("BEGIN");
    for (; copies < count; copies++) {
      const [runId, startedAt] = [`copy-${copies}`, new Date(copies * 1000).toISOString()];
      addRun.run(runId, startedAt, run.runId);
      addResult.run(runId, JSON.stringify({ type: "run-ended", result: { ...stored, runId, startedAt } }));
    }
    store.exec("COMMIT");
    const server = spawn(process.execPath, [CLI, "console"], {
      cwd: folder,
      env: ENV,
      stdio: ["ignore", "pipe", "ignore"],
    });
    try {
      const [address] = await once(createInterface(server.stdout), "line");
      async function get(path) {
        const response = await fetch(`${address}api/${path}`);
        if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
        await response.text();
      }
      report(`The console's first list, of ${count} runs of 50 cases`, await msOf(() => get("runs")), 1000, " ms");
      for (const path of ["runs", "trends", "runs/copy-1"])
        report(`  ${path}, after that`, await typically(11, () => get(path)), 100, " ms");
    } finally {
      server.kill();
    }
  }
  store.close();
}

async function merge(url) {
  const { run } = await realRun(url, "--shard", "1/1");
  const ms = [];
  for (const count of [500, 5000]) {
    const shards = range(10).map((index) => {
      const positions = range(count / 10).map((n) => n * 10 - index);
      const shard = { ...run.shard, index, total: 10, positions };
      return [`shards/${index}/manifest.json`, JSON.stringify({ ...withCases(run, positions), shard })];
    });
    const folder = scratch(Object.fromEntries(shards));
    ms.push(await typically(3, () => succeed([CLI, "merge-reports", "shards"], folder)));
    show(`merge-reports on ${count} cases in ten shards`, ms.at(-1));
  }
  report("  ten times the cases", ms[1] / ms[0], 12);
}

console.log(MACHINE);
const INTERFACES = { sdk, author, mcp, console: consoleOnRuns, merge };
await withApp("traps", async (url) => {
  for (const name of chosen(options.only, Object.keys(INTERFACES))) await INTERFACES[name](url);
});
