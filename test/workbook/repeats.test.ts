import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { planRun } from "../../src/backend/plan-tests.ts";
import { writeResults } from "../../src/backend/write-results.ts";
import { loadSettings } from "../../src/project/settings.ts";
import { caseNotRun } from "../../src/schedule/plans.ts";
import { readSuite } from "../../src/suite/read-suite.ts";
import { project } from "../support/cli.ts";
import { partOf, SHEET, xlsx } from "./build.ts";

/** Writes back a case that was run twice, and failed the second time. */
async function writeRepeats(expected, fingerprint) {
  const { dir } = project({
    "a.xlsx": xlsx({
      Cases: [
        ["ID", "Steps", "Expected Result"],
        ["A", "Open /", expected],
      ],
      Variables: [["word", "Hi"]],
    }),
  });
  const settings = await loadSettings({}, {}, dir);
  const { jobs } = await planRun({ settings, suite: await readSuite(["a.xlsx"], dir), selection: { repeatEach: "2" } });
  const cases = jobs.map((job, index) => ({
    ...caseNotRun(job.cases[0], job, 1, { status: index === 0 ? "passed" : "failed" }),
    fingerprint,
  }));
  const run = { runId: "20200101-000000-abcd", startedAt: "2020-01-01T00:00:00Z", durationMs: 1, cases };
  const written = await writeResults(run, settings, run, { reportPath: join(dir, "reports", run.runId) });
  return { ...written, sheet: partOf(readFileSync(join(dir, "a.xlsx")), SHEET) };
}

test("a failed repeat's verdict links to that repeat in the report", async () => {
  const { sheet } = await writeRepeats('"Hi" is shown');
  expect(new URLSearchParams(/location="([^"]*)"/.exec(sheet)[1]).get("case")).toBe("a.xlsx:Cases!2#2");
});

test("a failed repeat is not written where its row cannot be confirmed", async () => {
  const { keyless, sheet } = await writeRepeats('"{{word}}" is shown', "made with another key");
  expect(keyless.map(({ status }) => status)).toEqual(["failed"]);
  expect(sheet).not.toContain("Fail");
});
