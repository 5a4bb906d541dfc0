// Scores a real model on goal-level scenarios whose truth is known: those tagged @intent, and @expect-pass or
// @expect-fail. With no arguments they are goals.feature, against the example shop; any arguments go to `sayso run`.
import { spawn } from "node:child_process";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { serveShop } from "../examples/app/server.mjs";

const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));

/** A scenario that should fail is right only if it fails at its last step, which is the one that is false. */
function outcomeOf({ status, tags, steps }) {
  const holds = tags.includes("@expect-pass");
  if (status === "passed") return holds ? "right" : "false pass";
  if (status !== "failed") return "undecided";
  return !holds && steps.at(-1).status === "failed" ? "right" : "false alarm";
}

if (!process.env.SAYSO_MODEL) {
  console.error("Name the model in SAYSO_MODEL, and its address in SAYSO_MODEL_BASE_URL.");
  process.exit(2);
}

const given = process.argv.slice(2);
const shop = given.length === 0 ? await serveShop() : undefined;
const tests = shop ? [pathOf("goals.feature"), "--base-url", `http://127.0.0.1:${shop.address().port}`] : given;
const flags = ["--tags", "@intent", "--lock", "off", "--json", "--no-report", "--default-job-timeout", "0"];
const sayso = spawn(process.execPath, [pathOf("../dist/cli/main.js"), "run", ...flags, ...tests], {
  cwd: shop ? pathOf("../examples") : undefined,
  stdio: ["ignore", "pipe", "inherit"],
});
const run = await json(sayso.stdout).catch(() => process.exit(2));
shop?.close();

const tally = { right: 0, undecided: 0, "false alarm": 0, "false pass": 0 };
for (const test of run.cases) {
  const calls = test.steps.reduce((sum, { usage }) => sum + (usage?.modelCalls ?? 0), 0);
  tally[outcomeOf(test)] += 1;
  console.log(`${outcomeOf(test).padEnd(12)} ${test.title} (model calls: ${calls})`);
}
console.log({ ...tally, ...run.usage });
process.exitCode = tally["false pass"] > 0 ? 1 : 0;
