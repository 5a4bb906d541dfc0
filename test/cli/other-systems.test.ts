// What goes wrong on Windows and macOS, brought about on whichever system runs the tests.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "vitest";
import { portableChord } from "../../src/surface/web/keys.ts";
import { project } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { cellsOf, xlsx } from "../workbook/build.ts";

const server = await servePages({ "/": "<h1>Hello</h1>" });
afterAll(() => server.close());

const BOOK = xlsx([
  ["Title", "Steps", "Expected Result", "Status"],
  ["Blank", `Open ${server.url}/`, '"Hello" is displayed'],
]);
const withFault = ({ dir }) => ({ NODE_OPTIONS: `--import=${pathToFileURL(join(dir, "fault.mjs"))}` });

test("a workbook that a virus scanner holds for a moment is saved all the same", async () => {
  const folder = project({
    "a.xlsx": BOOK,
    "fault.mjs": `import fs from "node:fs";
      import { syncBuiltinESMExports } from "node:module";
      const [{ renameSync }, codes] = [fs, ["EPERM", "EBUSY", "EACCES"]];
      fs.renameSync = (from, to) => {
        if (fs.existsSync(to) && codes.length > 0) throw Object.assign(new Error("held"), { code: codes.pop() });
        renameSync(from, to);
      };
      syncBuiltinESMExports();
      process.on("exit", () => fs.writeFileSync("left", String(codes.length)));`,
  });
  expect((await folder.sayso(["run", "a.xlsx"], withFault(folder))).code).toBe(0);
  expect([cellsOf(readFileSync(join(folder.dir, "a.xlsx"))).D2, folder.read("left")]).toEqual(["Pass", "0"]);
});

const NO_LIBSQL = `import Module from "node:module";
  const { require } = Module.prototype;
  Module.prototype.require = function (name) {
    if (name.startsWith("@libsql/")) throw new Error("The specified module could not be found.");
    return require.call(this, name);
  };`;

test.concurrent.each([[["doctor"]], [["run", "a.xlsx"]]])(
  "with no SQLite at all, %j names the remedy",
  async (args) => {
    const folder = project({ "a.xlsx": BOOK, "fault.mjs": `${NO_LIBSQL} process.getBuiltinModule = () => {};` });
    const { code, stdout, stderr } = await folder.sayso(args, withFault(folder));
    expect(code).toBe(2);
    expect(stdout + stderr).toMatch(/could not be found.*Node 22\.16.*Visual C\+\+/);
  },
);

test.runIf(process.getBuiltinModule("node:sqlite")?.DatabaseSync.prototype.location)(
  "with no libsql, Node's SQLite keeps a store that libsql reads",
  async () => {
    const folder = project({ "a.xlsx": BOOK, "fault.mjs": NO_LIBSQL });
    const { code, json } = await folder.sayso(["run", "a.xlsx", "--json"], withFault(folder));
    expect(code).toBe(0);
    expect((await folder.sayso(["list-runs"])).stdout).toContain(json.runId);
  },
);

test("the chords for editing take Cmd on a Mac, and an app's own shortcuts stay as written", () => {
  const chords = ["Control+a", "Control+Shift+z", "Control+s", "Control+ArrowLeft", "Control+Shift+a"];
  expect(chords.map(portableChord)).toEqual(["ControlOrMeta+a", "ControlOrMeta+Shift+z", ...chords.slice(2)]);
});

test("init wants no browser here if the tests use one elsewhere", async () => {
  const env = { SAYSO_BROWSER_PATH: "no-such-browser", SAYSO_REMOTE_BROWSER: server.url };
  expect(await project().sayso(["init"], env)).toMatchObject({ code: 0, stderr: "" });
});
