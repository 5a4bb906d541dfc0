// Runs an app's scenarios or a workbook with no model and no config, and holds the verdicts against the true ones.
import { cpSync, readFileSync } from "node:fs";
import { describeSource } from "../dist/core/test/case.js";
import { CLI, here, node, outcomeOf, scratch, withApp } from "./support.mjs";

function casesOf(apps, app, source, args) {
  const folder = scratch();
  cpSync(here(source), folder, { recursive: true });
  const run = async (url) =>
    JSON.parse((await node([CLI, "run", ...args, "--base-url", url, "--json"], folder)).stdout);
  return withApp(app, async (url) => (await run(url)).cases, apps);
}

export async function scoreFeatures(apps, app) {
  const cases = await casesOf(apps, app, `${apps}/${app}`, [".", "--tags", "@explicit", "--max-concurrency", "2"]);
  return cases.map((test) => ({ ...test, outcome: outcomeOf(test) }));
}

/** A case that should fail is right only if it does so at an expected result. */
function outcomeAgainst(verdict, { status, steps = [] }) {
  const failedEarly = steps.some((step) => step.status === "failed" && step.kind !== "expected");
  if (status === verdict && !failedEarly) return "right";
  return { passed: "false pass", failed: "false alarm" }[status] ?? "undecided";
}

/** The cases of every workbook that the `truth.json` in a folder lists. */
export async function scoreWorkbooks(apps, books) {
  const rows = [];
  for (const [file, truth] of Object.entries(JSON.parse(readFileSync(here(`${books}/truth.json`), "utf8")))) {
    const cases = await casesOf(apps, truth.app, books, [file]);
    for (const { sheet, row, verdict } of truth.cases) {
      const test = cases.find(({ source }) => source.sheet === sheet && source.row === row) ?? {
        source: { file, sheet, row },
      };
      rows.push({ ...test, outcome: outcomeAgainst(verdict, test) });
    }
  }
  return rows;
}

/** A false pass, or a smaller share than `leastRight`, makes the benchmark exit with 1. */
export function print(name, scored, leastRight) {
  const count = (wanted) => scored.filter(({ outcome }) => outcome === wanted).length;
  console.log(
    `${name}: ${count("right")}/${scored.length} right, ${count("false pass")} false passes, ${count("false alarm")} false alarms`,
  );
  for (const { outcome, source, message } of scored.filter(({ outcome }) => outcome !== "right"))
    console.log(`  ${outcome}: ${describeSource(source)}: ${message}`);
  if (count("false pass") > 0 || count("right") < leastRight * scored.length) process.exitCode = 1;
}
