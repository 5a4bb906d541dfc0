import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { project } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { cellsOf, xlsx } from "../workbook/build.ts";

test("write-results finds a run by its id wherever its report went, and by its report's page", async () => {
  const server = await servePages({ "/": "Hello" });
  onTestFinished(server.close);
  const blank = xlsx([
    ["Title", "Steps", "Expected Result"],
    ["Greets", "Open /", '"Hello" is displayed'],
  ]);
  const app = project({ "a.xlsx": blank });
  const book = join(app.dir, "a.xlsx");
  const { runId } = (await app.sayso(["run", "a.xlsx", "--json", "--base-url", server.url, "--report-dir", "out"]))
    .json;

  for (const name of [runId, `out/${runId}/index.html`]) {
    writeFileSync(book, blank);
    expect(await app.sayso(["write-results", name])).toMatchObject({ code: 0, stderr: "" });
    expect(cellsOf(readFileSync(book)).D2).toBe("Pass");
  }
  expect(await app.sayso(["write-results", "nope"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('There is no run "nope"'),
  });
});
