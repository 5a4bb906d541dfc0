import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { PATIENTLY } from "../report/support.ts";
import { project } from "../support/cli.ts";
import { servePages } from "../support/server.ts";

const server = await servePages(
  Object.fromEntries(["a", "b", "b2", "c", "c2", "d", "d2"].map((name) => [`/${name}`, "Hello"])),
);
afterAll(() => server.close());

const scenario = (title, step) => `Scenario: ${title}\nGiven ${step}\nThen I should see "{{greeting}}"\n`;
const feature = (b, before = "") =>
  `Feature: F\n${before}${scenario("A", 'I open "/a"')}${scenario("B", `I open "/${b}"`)}${scenario("C", "I wander off")}`;
const flow = (c) => `Feature: Flows\nScenario: I wander off\nWhen I open "/${c}"`;
const hook = (d) =>
  `import { before } from "sayso"; export const first = before(({ page, baseUrl }) => page.goto(baseUrl + "/${d}"));`;

test("run --watch runs again just the cases that a saved file affects", async () => {
  const app = project({ "features/a.feature": feature("b"), "flows/a.feature": flow("c") });
  const { child, done } = app.start([
    "run",
    "--watch",
    `--base-url=${server.url}`,
    "--var=greeting=Hello",
    "--no-report",
  ]);
  let log = "";
  child.stderr.on("data", (text) => {
    log += text;
  });
  /** In one go, so that no file is seen while it is empty. */
  function save(name, content) {
    writeFileSync(join(app.dir, "draft"), content);
    renameSync(join(app.dir, "draft"), join(app.dir, name));
  }
  async function visitsUntil(words, name, content) {
    log = "";
    if (name) save(name, content);
    await expect.poll(() => log, PATIENTLY).toContain(words);
    return server.requests.splice(0).filter((url) => url !== "/favicon.ico");
  }
  try {
    expect(await visitsUntil("Watching")).toEqual(["/a", "/b", "/c"]);
    expect(
      await visitsUntil("Watching", "features/a.feature", feature("b2", "# A line that moves them all\n")),
    ).toEqual(["/b2"]);
    expect(await visitsUntil("error: features/a.feature", "features/a.feature", `${feature("b2")}Nonsense`)).toEqual(
      [],
    );
    save("flows/a.feature", flow("c2"));
    expect(await visitsUntil("Watching", "features/a.feature", feature("b2"))).toEqual(["/c2"]);
    for (const [tag, page] of [
      ["@before", "d"],
      ["@before", "d2"],
      ["@before-all", "d"],
      ["@before-all", "d2"],
    ]) {
      const setUp = `${flow("c2")}\n${tag}\nScenario: I prepare\nWhen I open "/${page}"`;
      expect(await visitsUntil("Watching", "flows/a.feature", setUp)).toEqual(
        expect.arrayContaining([`/${page}`, "/a", "/b2", "/c2"]),
      );
    }
    await visitsUntil("Watching", "flows/a.feature", flow("c2"));
    mkdirSync(join(app.dir, "steps"));
    expect(await visitsUntil("Watching", "steps/a.mjs", hook("d"))).toEqual(["/d", "/a", "/d", "/b2", "/d", "/c2"]);
    expect(await visitsUntil("Watching", "steps/a.mjs", hook("d2"))).toContain("/d2");
  } finally {
    child.kill("SIGINT");
  }
  expect((await done).code).toBe(0);
}, 240_000);
