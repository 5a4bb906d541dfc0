// What the benchmarks share: scratch folders, the apps in apps/, and timing whole processes.
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { freePort } from "./studio/eyes.mjs";

export const here = (path) => fileURLToPath(new URL(path, import.meta.url));
export const CLI = here("../dist/cli/main.js");
export const MACHINE = `Node ${process.version}; ${cpus().length} × ${cpus()[0].model}`;

export const median = (numbers) => numbers.toSorted((one, other) => one - other)[numbers.length >> 1];

const scratches = mkdtempSync(join(tmpdir(), "sayso-bench-"));
process.on("exit", () => rmSync(scratches, { recursive: true, force: true }));
// Playwright takes this signal only to close its browsers, and a benchmark would go on waiting for them.
process.on("SIGTERM", () => process.exit(143));

/** A folder with these files, which goes when the benchmark ends. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(scratches, "a-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** A folder with a package that Sayso is measured against, and which stays out of its dependencies. */
export function yardstick(name) {
  const folder = scratch({ "package.json": "{}" });
  execSync(`npm install --ignore-scripts --no-audit --silent ${name}`, { cwd: folder, stdio: "inherit" });
  return folder;
}

/** Settings of Sayso's in the environment are left out, a model above all. */
export const ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^SAYSO_(?!BROWSER_PATH)/.test(name)),
);

/** Runs Node to its end. */
export async function node(args, cwd) {
  const start = performance.now();
  const child = spawn(process.execPath, args, { cwd, env: ENV, stdio: ["ignore", "pipe", "pipe"] });
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { stdout, stderr, code, ms: performance.now() - start };
}

export async function succeed(args, cwd) {
  const done = await node(args, cwd);
  if (done.code !== 0) throw new Error(`${args.join(" ")} exited with ${done.code}:\n${done.stdout}${done.stderr}`);
  return done;
}

/** Starts one of apps/ with fresh data, for as long as `work` takes. Its first start downloads its libraries. */
export async function withApp(name, work, folder = "apps") {
  const port = await freePort();
  const app = spawn("bash", [here(`${folder}/${name}/start`), port], { detached: true, stdio: "ignore" });
  const stop = () => app.exitCode === null && process.kill(-app.pid);
  process.on("exit", stop);
  const url = `http://127.0.0.1:${port}`;
  while (!(await fetch(url).then(Boolean, () => false))) {
    if (app.exitCode !== null)
      throw new Error(`${name} did not start. To see why, run: bench/${folder}/${name}/start ${port}`);
    await sleep(100);
  }
  return work(url).finally(() => {
    process.off("exit", stop);
    stop();
  });
}

/** Prints a figure beside its limit. One that is over makes the benchmark exit with 1. */
export function report(what, figure, limit, unit = "×") {
  const isOver = figure > limit;
  console.log(`${what}: ${figure.toFixed(2)}${unit} (limit ${limit}${unit})${isOver ? ", OVER THE LIMIT" : ""}`);
  if (isOver) process.exitCode = 1;
}

/** A scenario that should fail is right only if it fails at its last step, which is the one that is false. */
export function outcomeOf({ status, tags, steps }) {
  const holds = tags.includes("@expect-pass");
  if (status === "passed") return holds ? "right" : "false pass";
  if (status !== "failed") return "undecided";
  return !holds && steps.at(-1).status === "failed" ? "right" : "false alarm";
}

/** The names in an option such as `--app a,b`, or all that are known if it was not given. */
export function chosen(option, known) {
  const names = option?.split(",") ?? known;
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(`"${unknown}" is not one of: ${known.join(", ")}`);
  return names;
}
