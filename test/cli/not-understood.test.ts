import { expect, test } from "vitest";
import { project } from "../support/cli.ts";
import { servePages } from "../support/server.ts";

const feature = (steps) => `Feature: F\n${steps.map((step, index) => `Scenario: ${index}\nWhen ${step}\n`).join("")}`;

test("plan says when the page will settle a step, and does not count it as understood", async () => {
  const { stdout } = await project({ "a.feature": feature(["I click Export all"]) }).sayso(["plan", "."]);
  expect(stdout).toContain('the page will settle it, if it has these very labels: click "Export all"');
  expect(stdout).toContain("0 of 1 step understood");
});

test("a step that is not understood names its words, and is offered only a sentence that binds", async () => {
  const server = await servePages({ "/": "<label>City <input></label><a href=/help>Help</a><button>Save</button>" });
  const steps = [
    'I gingerly click "Save"',
    'I would love City to be "Oslo", were that ever so likely',
    'I would love Help to be "Oslo", were that ever so likely',
    'I click "Save" and ponder whatever it may be that comes of it in the end',
    'I would not love City to be "Oslo"',
  ];
  const { json } = await project({ "a.feature": feature(steps) }).sayso([
    "run",
    ".",
    "--json",
    "--base-url",
    server.url,
  ]);
  server.close();
  const [adverb, field, link, clause, denial] = json.cases.map(({ steps }) => steps[0]);
  expect(json.totals.unverifiable).toBe(5);
  expect(adverb.message).toMatch(/"gingerly" are not understood.*: I click "Save"$/);
  expect(field.message).toMatch(/: I enter "Oslo" in "City"$/);
  expect(link.message).not.toContain("works on the page");
  expect(denial.message).not.toContain("works on the page");
  expect(clause.message).toContain('The clause "ponder whatever it may be that comes of it in the end"');
  expect(clause.clauses).toBeUndefined();
});
