import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readSuite } from "../../src/suite/read-suite.ts";
import { project } from "../support/cli.ts";

const read = (text, path = "a.feature") => readSuite([path], project({ "a.feature": text }).dir);
const texts = ({ cases }) => cases.map(({ steps }) => steps.map(({ text }) => text));

const WHOLE = `@all
Feature: Whole
  As a buyer
  * I want bullets
  And a story

  Background:
    Given first

  Rule: A rule
    Background:
      * second

    @own
    Scenario Outline: Row <n>
      When table
        | <n> | b |
      Then text
        """
        场景： <n>
        """
      Examples:
        | n |
        | 1 |
        | 2 |

    Scenario: Plain
      But last
`;

test("backgrounds, rules, outlines, tables and doc strings become cases", async () => {
  const { cases, notes } = await read(WHOLE);
  expect(notes).toEqual([]);
  expect(cases.map(({ id, title, tags }) => [id, title, tags])).toEqual([
    ["a.feature:24", "Row 1", ["@all", "@own"]],
    ["a.feature:25", "Row 2", ["@all", "@own"]],
    ["a.feature:27", "Plain", ["@all"]],
  ]);
  expect(cases[1].steps).toMatchObject([
    { keyword: "Given", text: "first", intent: "context", source: { file: "a.feature", line: 8 } },
    { keyword: "*", text: "second" },
    { text: "table", intent: "action", table: [["2", "b"]] },
    { text: "text", intent: "outcome", docString: "场景： 2" },
  ]);
});

test.each([
  ["a.feature:15", ["Row 1", "Row 2"]],
  ["a.feature:25", ["Row 2"]],
  ["a.feature:24:28", ["Row 1", "Plain"]],
])("%s selects its cases", async (path, titles) => {
  expect((await read(WHOLE, path)).cases.map(({ title }) => title)).toEqual(titles);
});

test.each([
  ["Chinese keywords with no language line", "功能: 甲\n场景: 乙\n假如打开\n那么 看到"],
  ["wide colons and spaces", "功能：甲\n　场景： 乙\n　　假如　打开\n　　那么看到"],
  ["Traditional Chinese", "功能: 甲\n場景: 乙\n假設打开\n那麼看到"],
  ["English keywords over Chinese text", "Feature: 甲\nScenario : 乙\nGiven\t打开\nThen\u00a0看到"],
  ["French with no language line", "Fonctionnalité: a\nScénario: b\nSoit 打开\nAlors 看到"],
  ["a stated language", "# language: de\nFunktion: a\nSzenario: b\nAngenommen 打开\nDann 看到"],
  ["a byte order mark and Windows line ends", "\uFEFFFeature: a\r\nScenario: b\r\nGiven 打开\r\nThen 看到\r\n"],
])("it reads %s", async (_, text) => {
  expect(texts(await read(text))).toEqual([["打开", "看到"]]);
});

describe("no step is lost", () => {
  test.each([
    ["Feature: a\nScenario: b\nGiven: x\nThen y", 'a.feature:3: the keyword must be written exactly "Given "'],
    ["\nScenario: b\nGiven x", 'a.feature:2: the "Feature:" line is missing'],
    ["Feature: a\nSenario: b\nGiven x", 'a.feature:3: this "Given" line is outside any scenario\'s steps'],
    ["Feature: a\nScenario: b\n假如打开\nThen y", 'a.feature:3: "假如" is a keyword of zh-CN'],
    ["Feature: a\nScenario: b\nGiven x\nI click y", "a.feature:4: this line begins with no keyword"],
    ["Feature: a\nScenario: b\nGiven <x>\nExamples:\nThen y\n|x|\n|1|", 'a.feature:5: this "Then" line is outside'],
    ["Feature: a\nScenario Outline: b\nGiven <x>\nExamples:\n|x|", "a.feature:4: these examples have no rows"],
    ["Feature: a\nScenario Outline: b\nGiven <x>", "a.feature:2: this outline has no examples"],
    ['Feature: a\nScenario: b\nGiven x\n"""\nThen y', "a.feature:5: the file ends too early"],
    ["Feature: a\nScenario: b\nGiven x\n|a|b|\n|c|", "a.feature:5: this row has another number of cells"],
    ["# language: xx\nFeature: a", "a.feature:1: Gherkin has no language"],
  ])("%j is refused", async (text, message) => {
    await expect(read(text)).rejects.toThrow(message);
  });

  test("a scenario's description is pointed out, as it may be a mistyped step", async () => {
    const { notes } = await read("Feature: a\nScenario: b\n\n  Gvien x\n  Then y");
    expect(notes).toMatchObject([{ level: "warning", source: { line: 4 } }]);
  });

  test("a mistyped title over starred steps is refused", async () => {
    await expect(read("Feature: a\nScenario 1: b\n* x\nScenario: c\n* y")).rejects.toThrow(
      "a.feature:2: this is no title",
    );
  });
});

test.each([
  ["a.feature is larger than 10 MiB", "#".repeat(10 * 2 ** 20)],
  ["a.feature:2: this has over 10,000 steps", `Scenario: b\n${"* x\n".repeat(10_001)}`],
  ["a.feature:3: this step's table has over 100,000 cells", `Scenario: b\n* x\n${`${"|".repeat(102)}\n`.repeat(1000)}`],
  [
    "a.feature:1003: with its backgrounds and examples, the file comes to over 1,000,000",
    `Background:\n${"* x\n".repeat(1000)}Scenario Outline: b\n* <y>\nExamples:\n${"|y|\n".repeat(1001)}`,
  ],
])("%s", async (message, text) => {
  await expect(read(`Feature: a\n${text}`)).rejects.toThrow(message);
});

test("a file that is not UTF-8 is refused, and not read as other words", async () => {
  await expect(read(Buffer.from("Feature: café", "latin1"))).rejects.toThrow("a.feature is not UTF-8");
});

test("a line in no scenario is refused, with the lines that are", async () => {
  await expect(read(WHOLE, "a.feature:3")).rejects.toThrow("Scenarios begin at these lines: 15, 27.");
});

test("a folder yields its feature files once each, but not flows or dependencies", async () => {
  const feature = "Feature: a\nScenario: b\nGiven x";
  const names = ["t/10.feature", "t/2.FEATURE", "flows/f.feature", "node_modules/m/x.feature", "t/notes.txt"];
  const { dir } = project(Object.fromEntries(names.map((name) => [name, feature])));
  const { cases } = await readSuite([".", "t/10.feature:2"], dir);
  expect(cases.map(({ id }) => id)).toEqual(["t/2.FEATURE:2", "t/10.feature:2"]);
});

test("links are followed, but never round a loop or to a file that runs already", async () => {
  const names = ["t/m/own.feature", "t/z.feature", "shared/s.feature", "beside.feature", "flows/f.feature"];
  const { dir } = project(Object.fromEntries(names.map((name) => [name, "Feature: a\nScenario: b\nGiven x"])));
  const links = {
    "t/a": "t/m",
    "t/a.feature": "t/z.feature",
    "t/b": "shared",
    "t/c": "shared",
    "t/gone": "nowhere",
    "t/reused": "flows",
    "t/self": "t/self",
    "t/up": ".",
    "shared/back": "t",
  };
  for (const [link, target] of Object.entries(links)) symlinkSync(join(dir, target), join(dir, link), "junction");
  const { cases } = await readSuite(["t", "shared/s.feature"], dir);
  expect(cases.map(({ source }) => source.file)).toEqual(["t/b/s.feature", "t/m/own.feature", "t/z.feature"]);
});
