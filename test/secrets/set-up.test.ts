import { expect, test } from "vitest";
import { planRun } from "../../src/backend/plan-tests.ts";
import { noteField } from "../../src/plan/password-fields.ts";
import { loadSettings } from "../../src/project/settings.ts";
import { readSuite } from "../../src/suite/read-suite.ts";
import { project } from "../support/cli.ts";

test("what a set-up flow types is masked in a plan, once a run has found its field to take a password", async () => {
  const { dir } = project({
    "a.feature": 'Feature: F\nScenario: S\nThen I should see "Hi"',
    "flows/a.feature": 'Feature: F\n@before\nScenario: I get in\nWhen I type "opensesame" into "Magic word"',
    ".sayso/password-fields": "",
  });
  const settings = await loadSettings({}, {}, dir);
  const suite = await readSuite(["a.feature"], dir);
  await noteField(suite.cases[0], { name: { text: "Magic word" } }, true, settings);
  const { jobs, secrets } = await planRun({ settings, suite });
  expect(JSON.stringify(jobs)).toContain("opensesame");
  expect(JSON.stringify(secrets.redact(jobs))).not.toContain("opensesame");
});
