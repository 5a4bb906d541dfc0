// Scores Sayso's verdicts, with no model and no config, on the scenarios in apps/ and the workbooks in workbooks/.
// Their true verdicts are model-labelled. The Django apps need Debian 12 and its Python; Redmine needs
// Debian 12 too, and root the first time, to install its packages.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { describeSource } from "../dist/core/test/case.js";
import { CLI, here, node, outcomeOf, scratch, withApp } from "./support.mjs";

const LEAST_RIGHT = 0.9;

function casesOf(app, source, args) {
  const folder = scratch();
  cpSync(here(source), folder, { recursive: true });
  return withApp(
    app,
    async (url) => JSON.parse((await node([CLI, "run", ...args, "--base-url", url, "--json"], folder)).stdout).cases,
  );
}

function print(name, scored) {
  const count = (wanted) => scored.filter(({ outcome }) => outcome === wanted).length;
  console.log(
    `${name}: ${count("right")}/${scored.length} right, ${count("false pass")} false passes, ${count("false alarm")} false alarms`,
  );
  for (const { outcome, source, message } of scored.filter(({ outcome }) => outcome !== "right"))
    console.log(`  ${outcome}: ${describeSource(source)}: ${message}`);
  if (count("false pass") > 0 || count("right") < LEAST_RIGHT * scored.length) process.exitCode = 1;
}

const scenarios = [];
for (const app of readdirSync(here("apps"))) {
  const cases = await casesOf(app, `apps/${app}`, [".", "--tags", "@explicit", "--max-concurrency", "2"]);
  scenarios.push(...cases.map((test) => ({ ...test, outcome: outcomeOf(test) })));
}
print("Scenarios", scenarios);

/** A case that should fail is right only if it does so at an expected result. */
function outcomeAgainst(verdict, { status, steps = [] }) {
  const failedEarly = steps.some((step) => step.status === "failed" && step.kind !== "expected");
  if (status === verdict && !failedEarly) return "right";
  return { passed: "false pass", failed: "false alarm" }[status] ?? "undecided";
}

const rows = [];
for (const [file, truth] of Object.entries(JSON.parse(readFileSync(here("workbooks/truth.json"), "utf8")))) {
  const cases = await casesOf(truth.app, "workbooks", [file]);
  for (const { sheet, row, verdict } of truth.cases) {
    const test = cases.find(({ source }) => source.sheet === sheet && source.row === row) ?? {
      source: { file, sheet, row },
    };
    rows.push({ ...test, outcome: outcomeAgainst(verdict, test) });
  }
}
print("Workbook cases", rows);
