import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { filesWith, PASSWORD, serveApp } from "../durable/support.ts";
import { project } from "../support/cli.ts";
import { cellsOf, xlsx } from "../workbook/build.ts";

const server = await serveApp();

test("a secret in a file's name is neither shown nor stored, and answers and results still find their case", async () => {
  const name = `as ${PASSWORD}.xlsx`;
  const steps = `Open /\nType "${PASSWORD}" into Password\nEnter the one-time code\nClick Send`;
  const book = xlsx([
    ["Title", "Steps", "Expected Result"],
    ["Send", steps, '"Sent" is displayed'],
  ]);
  const app = project({ [name]: book, "sayso.config.json": { baseUrl: server.url } });
  expect((await app.sayso(["plan", name, "--json"])).stdout).not.toContain(PASSWORD);
  const asked = await app.sayso(["run", name, "--json"]);
  const { runId, questions } = asked.json;
  const look = () =>
    Promise.all([["status", runId], ["status", runId, "--json"], ["list-runs"]].map((args) => app.sayso(args)));
  const whileOpen = await look();
  const resumed = await app.sayso(["resume", runId, "--json", "--var", `${questions[0].variable}=778899`]);
  expect(resumed.json.status).toBe("passed");

  const printed = [asked, ...whileOpen, resumed, ...(await look())].map(({ stdout, stderr }) => stdout + stderr);
  const lines = printed.join("\n").split("\n");
  expect(lines.filter((line) => line.includes(PASSWORD))).toEqual([]);
  expect(whileOpen[0].stdout).toContain("as ***.xlsx");
  expect(filesWith(app, PASSWORD)).toEqual([]);

  writeFileSync(join(app.dir, name), book);
  const { stdout } = await app.sayso(["write-results", runId]);
  expect(stdout).toMatch(/^Results: as \*{3}\.xlsx .*as ___\.xlsx\.sealed/);
  expect(app.files().filter((path) => path.includes(PASSWORD))).toEqual([name]);
  expect(cellsOf(readFileSync(join(app.dir, name))).D2).toBe("Pass");
});
