import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inStore, serveApp, until } from "../durable/support.ts";
import { project } from "../support/cli.ts";
import { cellsOf, xlsx } from "./build.ts";

const server = await serveApp();

test("a killed run leaves no old verdict in a row that it did not reach, and goes on in the testers' words", async () => {
  const app = project({
    "a.xlsx": xlsx([
      ["Title", "Steps", "Expected Result", "Status", "Actual Result"],
      ["Held", "Open /gate?unreached", '"Through" is displayed', "OK"],
      ["Noted", "Open /", '"Name" is displayed', "Fail: no message"],
      ["New", "Open /", '"Name" is displayed'],
      ["Left", "Open /", '"Name" is displayed', "Skipped"],
    ]),
  });
  const cells = () => cellsOf(readFileSync(join(app.dir, "a.xlsx")));
  const verdicts = () => [2, 3, 4, 5].map((row) => cells()[`D${row}`]);
  const { child, done } = app.start(["run", "a.xlsx", "--base-url", server.url]);
  await server.reached("/gate?unreached");
  await until(() => cells().F2);
  child.kill("SIGKILL");
  await done;
  const [runId] = inStore(app, (store) => store.runIds(1));
  expect(verdicts()).toEqual(["Not run", "Not run (was: Fail: no message)", undefined, "Skipped"]);
  expect(cells().F3).toBe(`– This run has no result for it yet.\nRun ${runId}`);

  await app.sayso(["resume", runId]);
  expect(verdicts()).toEqual(["OK", "OK (was: Fail: no message)", "OK", "Skipped"]);
  expect([cells().F3.includes("no result"), cells().G1]).toEqual([false, undefined]);
});
