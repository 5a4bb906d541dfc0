import { once } from "node:events";
import { existsSync, rmSync } from "node:fs";
import { connect } from "node:net";
import { dirname, join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { CONTRACT } from "../../src/authoring/contract.ts";
import { jsonLines } from "../../src/authoring/wire.ts";
import { openToOthers, project, ROOT } from "../support/cli.ts";
import { servePages } from "../support/server.ts";

const MARKER = "Marker-pw&77";
const PAGES = {
  "/": '<form action="/home"><label>User <input name="u"></label><label>Password <input type="password" name="p"></label><button>Enter</button></form>',
  "/home": "<h1>Welcome</h1><script>console.log(location.href)</script>",
};
let server = { url: "", close() {} };
beforeAll(async () => {
  server = await servePages(PAGES);
});
afterAll(() => server.close());

test("an author's steps become a feature that runs, and their password is in none of it", async () => {
  const folder = project({
    "steps/a.mjs":
      'import { step } from "sayso"; export const a = step("I go in", ({ sayso }) => sayso.getByRole("button").click());',
  });
  const printed = [];
  const author = async (command, ...args) => {
    const result = await folder.sayso(["author", command, "--run-dir", "draft", ...args]);
    printed.push(result.stdout, result.stderr);
    return result;
  };
  expect((await author("start", "--url", server.url)).code).toBe(0);
  onTestFinished(() => author("stop"));
  expect((await author("start", "--url", server.url)).stderr).toContain("already has a controller");
  expect(JSON.parse((await author("exec", "--code", "page.probe.forms()")).stdout)[0].buttons).toEqual(["Enter"]);
  expect(
    (await author("exec", "--code", `await page.locator("#password").fill("${MARKER}x", { timeoutMs: 50 }); nothing()`))
      .code,
  ).toBe(1);
  expect((await author("exec", "--step", `I enter "ann" in User and "${MARKER}" in Password`)).code).toBe(0);
  expect((await author("exec", "--step", "I do a little dance")).code).toBe(1);
  const code = (text, ...flags) => author("exec", "--code", text, ...flags);
  expect(await code('page.getByText("Nowhere").click({ timeoutMs: 50 }); return 1')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Found no text "Nowhere"'),
  });
  expect((await code("for (;;);", "--timeout", "0.1")).stderr).toContain("timed out");
  const keyed = await code(
    'setTimeout(() => nothing()); const id = await page.getByLabel("Password").inputValue(); return { id, [id]: 1 }',
  );
  expect([keyed.code, keyed.stderr]).toEqual([1, expect.stringContaining("nothing awaited")]);
  expect(JSON.parse(keyed.stdout)).toEqual({ id: "***", "***": 1 });
  await author("exec", "--step", "I go in");
  expect((await author("checkpoint", "--label", "../in")).stdout).toBe(
    `${join(folder.dir, "draft/checkpoints/01--in")}\n`,
  );
  await author("exec", "--step", 'I should see "Welcome"');

  const { socket: path, token } = JSON.parse(folder.read("draft/controller.json"));
  expect(openToOthers(dirname(path), join(folder.dir, "draft/controller.json"))).toEqual([]);
  for (const [change, refusal] of [
    [{ token: token.replace(/^./, "x") }, "token"],
    [{ contract: { ...CONTRACT, protocolVersion: 2 } }, "different protocol versions"],
    [{ contract: { ...CONTRACT, methods: ["stop"] } }, "different methods"],
    [{ contract: { ...CONTRACT, schemas: {} } }, "different schemas"],
    [{ contract: { ...CONTRACT, hash: "0" } }, "different contract hashes"],
    [{ params: { force: true } }, "does not fit"],
  ]) {
    const socket = connect(path);
    await once(socket, "connect");
    const { send, receive } = jsonLines(socket);
    await receive();
    send({ token, contract: CONTRACT, method: "stop", params: {}, ...change });
    expect(await receive()).toEqual({ ok: false, message: expect.stringContaining(refusal) });
  }

  expect((await author("stop")).code).toBe(0);
  expect(await author("exec", "--code", "1")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("no running controller"),
  });
  expect(folder.read("draft/authored.feature")).toMatch(
    /When I enter "ann" in User and "\{\{\w+\}\}" in Password\n +# Done in code: .*Nowhere.*\n +\* I go in\n +# Checkpoint: \.\.\/in\n +Then I should see "Welcome"/,
  );
  expect(JSON.parse(folder.read("draft/trace.ndjson").split("\n")[1])).toMatchObject({
    type: "navigation",
    url: `${server.url}/`,
  });
  expect([...printed, ...folder.files().map(folder.read)].filter((text) => text.includes("Marker"))).toEqual([]);

  const variable = /When.*\{\{(\w+)\}\}/.exec(folder.read("draft/authored.feature"))[1];
  expect((await folder.sayso(["run", "draft", "--var", `${variable}=${MARKER}`])).code).toBe(0);
});

test("a controller ends when its run folder is deleted", async () => {
  const folder = project();
  await folder.sayso(["author", "start", "--run-dir", "draft", "--url", server.url]);
  const { socket } = JSON.parse(folder.read("draft/controller.json"));
  rmSync(join(folder.dir, "draft"), { recursive: true });
  await expect.poll(() => existsSync(socket), { timeout: 30_000 }).toBe(false);
});

test("a real MCP client observes, tries a step, plans, runs and has the run explained", async () => {
  const { dir } = project({
    "steps/a.mjs":
      'import { step } from "sayso"; export const a = step("a stray", () => void Promise.reject(new Error("No")));',
    "a.feature": 'Feature: A\nScenario: Greeting\n* I open "/home"\n* I should not see "Welcome"',
  });
  const client = new Client({ name: "test", version: "1" });
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [join(ROOT, "dist/cli/main.js"), "mcp"],
      cwd: dir,
      env: { ...process.env },
    }),
  );
  onTestFinished(() => client.close());
  const call = async (name, given) => (await client.callTool({ name, arguments: given })).content[0].text;

  expect(await call("observe", {})).toContain("No page is open");
  expect(await call("observe", { url: server.url })).toMatch(/button "Enter"/);
  expect(JSON.parse(await call("try_step", { step: 'I click "Enter"' }))).toMatchObject({
    status: "passed",
    via: "language",
  });
  expect(JSON.parse(await call("try_step", { step: "a stray" }))).toMatchObject({ ok: false, status: "error" });
  expect(await call("observe", {})).toContain("Welcome");
  expect(await call("plan", { paths: ["a.feature"] })).toContain('"Welcome" is not seen');
  expect(await call("plan", { paths: ["--help"] })).toContain("error");
  const progress = [];
  const run = { name: "run", arguments: { paths: ["."], baseUrl: server.url } };
  const { content } = await client.callTool(run, undefined, { onprogress: (each) => progress.push(each.message) });
  expect(progress.join()).toContain(".feature:");
  const [runId] = /\d{8}-\d{6}-\w{4}/.exec(content[0].text);
  expect(JSON.parse(await call("explain", {})).runId).toBe(runId);
  expect(JSON.parse(await call("explain", { runId })).cases).toMatchObject([{ title: "Greeting", status: "failed" }]);
});
