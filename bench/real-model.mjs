// Scores a real model on goal-level scenarios whose truth is known: those tagged @intent, and @expect-pass or
// @expect-fail. With no arguments they are goals.feature, against the example shop; any arguments go to `sayso run`.
import { spawn } from "node:child_process";
import { json } from "node:stream/consumers";
import { serveShop } from "../examples/app/server.mjs";
import { CLI, here, outcomeOf } from "./support.mjs";

if (!process.env.SAYSO_MODEL) {
  console.error("Name the model in SAYSO_MODEL, and its address in SAYSO_MODEL_BASE_URL.");
  process.exit(2);
}

const given = process.argv.slice(2);
const shop = given.length === 0 ? await serveShop() : undefined;
const tests = shop ? [here("goals.feature"), "--base-url", `http://127.0.0.1:${shop.address().port}`] : given;
const flags = ["--tags", "@intent", "--lock", "off", "--json", "--no-report", "--default-job-timeout", "0"];
const sayso = spawn(process.execPath, [CLI, "run", ...flags, ...tests], {
  cwd: shop ? here("../examples") : undefined,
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
