import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { project, ROOT } from "../support/cli.ts";

test("the example suite passes", async () => {
  const args = [join(ROOT, "examples/run.mjs"), "--no-report", "--max-concurrency", "2"];
  const { stdout } = await promisify(execFile)(process.execPath, args);
  expect(stdout).toMatch(/^7 passed in /m);
});

test.each(["en", "zh"])("what init writes in %s passes, and it replaces nothing", async (language) => {
  const { sayso, read } = project({ "sayso.config.json": '{ "retry": 0 }' });
  expect((await sayso(["init", "--language", language])).stdout).toContain(
    `${language === "en" ? "kept   " : "已保留"} sayso.config.json`,
  );
  expect(read("sayso.config.json")).toBe('{ "retry": 0 }');

  const { code, stdout, stderr } = await sayso(["run", "--quiet"]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(stdout).toMatch(/1 passed in .*\nReport: reports\/.*\/index.html/);
});

test("doctor says what works and what does not", async () => {
  const { code, stdout } = await project({ "steps/a.py": "" }).sayso(["doctor"]);
  expect(code).toBe(2);
  expect(stdout).toMatch(/✓ Browser: \d+\./);
  expect(stdout).toContain("✗ Project: steps/a.py cannot be run");
});

test("the lists give engines, and the user's steps before the built-in ones", async () => {
  const { sayso } = project({ "flows/a.feature": 'Feature: A\nScenario: I start\nGiven I open "/"' });
  const [engines, steps] = await Promise.all([
    sayso(["list-engines", "--json"]),
    sayso(["list-deterministic", "--json"]),
  ]);
  expect(engines.json).toContainEqual(expect.objectContaining({ name: "builtin", available: true }));
  expect(steps.json.slice(0, 2)).toMatchObject([{ via: "flow", text: "I start" }, { via: "language" }]);
});
