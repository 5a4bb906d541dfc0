import { expect, test } from "vitest";
import { planRun } from "../../src/backend/plan-tests.ts";
import { loadSettings } from "../../src/project/settings.ts";
import { readSuite } from "../../src/suite/read-suite.ts";
import { project } from "../support/cli.ts";

async function plan(text, files = {}) {
  const { dir } = project({ "a.feature": text, ...files });
  const { jobs, notes } = await planRun({
    suite: await readSuite(["a.feature"], dir),
    settings: await loadSettings({}, {}, dir),
  });
  return { cases: jobs.flatMap(({ cases }) => cases), notes };
}

const CHECK = 'Then I should not see "Error"';

test.each([
  'I click "Save"',
  'Click "Save"',
  '1. Open "/"',
  "Gvien the moon is full",
  'Whn I click "Save"',
  'GivenI open "/"',
  "I archive the order",
  "\u200BWhen the moon is full",
  "\u001B[31mWhen the moon is full\u001B[0m",
  "点击“保存”",
])("a scenario cannot pass with %j before its first step", async (line) => {
  const { cases } = await plan(`Feature: a\nScenario: b\n${line}\n${CHECK}`);
  expect(cases[0].cannotPass).toContain("a.feature:3 reads as a step");
});

test.each([
  "The total must include tax, as finance asked.",
  "See JIRA-12 for the history.",
  "As a buyer\nI want to pay by card\nSo that it is quick",
  "这个场景覆盖退款的规则。",
])("%j is only a description", async (text) => {
  const { cases, notes } = await plan(`Feature: a\nScenario: b\n${text}\n${CHECK}`);
  expect(cases[0].cannotPass).toBeUndefined();
  expect(notes[0].text).toContain("is taken as a description");
});

test("a step that a background has lost counts for the scenarios under it, and one of a flow is refused", async () => {
  const rules = `Rule: r\nBackground:\nI open "/"\nScenario: b\n${CHECK}\nRule: s\nScenario: c\n${CHECK}`;
  expect((await plan(`Feature: a\n${rules}`)).cases.map(({ cannotPass }) => Boolean(cannotPass))).toEqual([
    true,
    false,
  ]);
  const flow = `Feature: f\nScenario: I save\nI click "Save"\n${CHECK}`;
  await expect(plan(`Feature: a\nScenario: b\n* I save`, { "flows/f.feature": flow })).rejects.toThrow("f.feature:3");
});

test("keywords in another letter case run with a warning, but not in a story or a doc string", async () => {
  const { cases, notes } = await plan(
    'feature: a\nand so on\nScenario outline: b\ngiven x <n>\n"""\nthen z\n"""\nTHEN y\nexamples:\n|n|\n|1|',
  );
  expect(cases[0].steps).toMatchObject([
    { keyword: "Given", text: "x 1", docString: "then z" },
    { keyword: "Then", text: "y" },
  ]);
  expect(notes.filter(({ text }) => text.includes("letter case")).map(({ source }) => source.line)).toEqual([
    1, 3, 4, 8, 9,
  ]);
});
