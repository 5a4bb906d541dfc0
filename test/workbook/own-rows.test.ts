import { mkdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { writeResults } from "../../src/backend/write-results.ts";
import { loadSettings } from "../../src/project/settings.ts";
import { project } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { cellsOf, xlsx } from "./build.ts";

const FORM = `<label>Name <input id=n></label><label>Password <input type=password></label>
<button onclick="o.textContent='Hello, '+n.value">Greet</button><p id=o>`;
let visits = 0;
const server = await servePages({
  "/": FORM,
  "/late": (_, response) => response.writeHead(200, { "content-type": "text/html" }).end(visits++ ? FORM : "Soon"),
});
afterAll(() => server.close());

const HEADER = ["ID", "Title", "Steps", "Test Data", "Expected Result", "Status"];
const CONFIG = { baseUrl: server.url, stepTimeout: 1 };
const greet = (name) => [
  "T1",
  "Greet",
  "Open /\nEnter Name\nClick Greet",
  `Name: ${name}`,
  '"Hello, Ana" is displayed',
];
const logIn = (password) => ["T2", "Log in", `Open /\nType "${password}" into Password`, "", '"Greet" is displayed'];
const RAN = [greet("Ana"), greet("Bob"), logIn("s3cret-pw")];
const SWAPPED = [greet("Bob"), greet("Ana"), logIn("s3cret-pw")];
const CHANGED = [greet("Cy"), greet("Bob"), logIn("0ther-pw")];

describe("a result goes only to a row that says what ran", () => {
  const app = project({ "a.xlsx": xlsx([HEADER, ...RAN]), "sayso.config.json": CONFIG });
  const run = {};
  beforeAll(async () => {
    Object.assign(run, (await app.sayso(["run", "a.xlsx", "--json"])).json);
    // The copy as a release from before fingerprints kept it, with no encryption.
    const copy = join(app.dir, ".sayso/originals/0123456789ab/a.xlsx");
    mkdirSync(dirname(copy));
    writeFileSync(copy, xlsx([HEADER, ...RAN]));
    const whileRunning = new Date(Date.parse(run.startedAt) + run.durationMs);
    utimesSync(copy, whileRunning, whileRunning);
  });
  const withoutFingerprints = () => ({ ...run, cases: run.cases.map(({ fingerprint, ...rest }) => rest) });

  async function writeInto(rows, result, { dir } = app) {
    writeFileSync(join(dir, "a.xlsx"), xlsx([HEADER, ...rows]));
    const { unplaced, keyless, unconfirmed } = await writeResults(result, await loadSettings({}, {}, dir));
    const { F2, F3, F4 } = cellsOf(readFileSync(join(dir, "a.xlsx")));
    return [[F2, F3, F4].join(), unplaced.length, keyless.length, unconfirmed.length];
  }

  test.each([
    ["its fingerprint", () => run],
    ["the copy of the workbook, for a run from before fingerprints", withoutFingerprints],
  ])("by %s", async (_, result) => {
    expect(await writeInto(SWAPPED, result())).toEqual(["Fail,Pass,Pass", 0, 0, 0]);
    expect(await writeInto(CHANGED, result())).toEqual([",Fail,", 2, 0, 0]);
  });

  test("with neither, by what the result shows, and a masked password is said to be unconfirmed", async () => {
    expect(await writeInto(SWAPPED, withoutFingerprints(), project())).toEqual(["Fail,Pass,Pass", 0, 0, 1]);
    expect(await writeInto(CHANGED, withoutFingerprints(), project())).toEqual([",Fail,Pass", 1, 0, 1]);
  });

  test("without the user's key, a fingerprinted result with a password is not written", async () => {
    expect(await writeInto(SWAPPED, run, project())).toEqual(["Fail,Pass,Pass", 0, 0, 0]);
    vi.stubEnv("SAYSO_KEY_DIR", project().dir);
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(await writeInto(SWAPPED, run, project())).toEqual(["Fail,Pass,", 0, 1, 0]);
  });

  test("no password is kept but in the copies of the workbook", () => {
    rmSync(join(app.dir, ".sayso/originals"), { recursive: true });
    expect(app.files().filter((name) => app.read(name).includes("s3cret-pw"))).toEqual([]);
  });
});

test("testcase exec resumes with an answer, and writes nothing beside data that changed meanwhile", async () => {
  const asks = (name) => greet(name).with(2, 'Open /\nType "{{code}}" into Password\nEnter Name\nClick Greet');
  const app = project({ "a.xlsx": xlsx([HEADER, asks("Ana")]), "sayso.config.json": CONFIG });
  writeFileSync(join(app.dir, "c.json"), JSON.stringify({ xlsx: join(app.dir, "a.xlsx") }));
  const { runId } = (await app.sayso(["testcase", "exec", "-p", "--json", "--config", "c.json"])).json;
  writeFileSync(join(app.dir, "a.xlsx"), xlsx([HEADER, asks("Bob")]));
  const { json } = await app.sayso(["testcase", "exec", "--json", "--resume", runId, "--var", "code=778899"]);
  expect(json.status).toBe("passed");
  expect(json.notes.at(-1).text).toContain("has been changed or removed");
  expect(cellsOf(readFileSync(join(app.dir, "a.xlsx"))).F2).toBeUndefined();
});

test("a result goes to no row whose variable has changed, after a pause or later", async () => {
  const asks = greet("{{who}}").with(2, 'Open /\nType "{{code}}" into Password\nEnter Name\nClick Greet');
  const book = (who, other) => xlsx({ Cases: [HEADER, asks], Variables: Object.entries({ who, other }) });
  const app = project({ "a.xlsx": book("Ana", "1"), "sayso.config.json": CONFIG });
  async function verdictAfter(edit, ...command) {
    writeFileSync(join(app.dir, "a.xlsx"), edit);
    await app.sayso(command);
    return cellsOf(readFileSync(join(app.dir, "a.xlsx"))).F2;
  }
  const { runId } = (await app.sayso(["run", "a.xlsx", "--json"])).json;
  expect(await verdictAfter(book("Bob", "1"), "resume", runId, "--var", "code=778899")).toBeUndefined();
  expect(await verdictAfter(book("Bob", "1"), "write-results", runId)).toBeUndefined();
  expect(await verdictAfter(book("Ana", "2"), "write-results", runId)).toBe("Pass");
});

test("testcase exec retries what the page left unverifiable, and not what is not understood", async () => {
  const rows = [
    ["T1", "Late", "Open /late\nClick Greet", "", '"Hello," is displayed'],
    ["T2", "Unknown", "Ponder the matter", "", '"Hello," is displayed'],
  ];
  const app = project({ "a.xlsx": xlsx([HEADER, ...rows]), "sayso.config.json": CONFIG });
  writeFileSync(join(app.dir, "c.json"), JSON.stringify({ xlsx: join(app.dir, "a.xlsx"), retry: 1 }));
  const { json } = await app.sayso(["testcase", "exec", "-p", "--json", "--config", "c.json"]);
  expect(
    json.cases.map(({ status, earlierAttempts = [] }) => [...earlierAttempts.map((one) => one.status), status]),
  ).toEqual([["unverifiable", "passed"], ["unverifiable"]]);
});
