import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { project, ROOT } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { click, done, feature } from "./scripted-model.ts";
import { shop } from "./shop.ts";

const app = await servePages({ "/": shop({ extra: "<p>Key: zq-marker-88</p>" }) });
afterAll(app.close);

const removal = (name) => [`When I get rid of "${name}" for good`, `Then I should not see "${name}"`];
const files = (scenarios) => ({
  "shop.feature": feature(scenarios),
  "sayso.config.json": { baseUrl: app.url, lock: "update", variables: { api_key: "zq-marker-88" } },
});
const buttonOf = (name, text) => Number(new RegExp(`row: ${name} \\|.*\\[(\\d+)\\] button`).exec(text)[1]);

test("an agent answers several cases in a round, under the guards, and what it did is locked", async () => {
  const { sayso, files: written } = project(files({ one: removal("Oolong"), two: removal("Tea set") }));
  const runId = (await sayso(["submit", "shop.feature", "--model", "agent"])).stdout.trim();
  onTestFinished(({ task }) => task.result.state === "fail" && sayso(["cancel", runId]));
  const first = (await sayso(["requests", runId])).stdout;
  expect(first.match(/^=== \w+/gm)).toEqual(["=== Instructions", "=== Request", "=== Request"]);
  expect(first).not.toContain("zq-marker");

  const { requests } = (await sayso(["requests", runId, "--json"])).json;
  const idOf = (title) => requests.find(({ caseName }) => caseName.startsWith(title)).id;
  const answer = (answers) => sayso(["answer", runId, JSON.stringify(answers)]);
  const oolong = done(click(buttonOf("Oolong", first)));
  const second = await answer({ [idOf("one")]: oolong, [idOf("two")]: oolong, 99: oolong });
  expect(second.stderr).toContain("left out: 99");
  expect(second.stdout).toMatch(/^=== Request 3: actions.*lines as in request.*this is in another row/s);

  const last = await answer({ 3: done(click(buttonOf("Tea set", first))) });
  expect(last).toMatchObject({ code: 0, stdout: expect.stringContaining("2 passed") });
  expect(written().filter((name) => name.includes("requests"))).toEqual([]);
  expect((await sayso(["plan", "shop.feature", "--json"])).json.cases.map(({ steps }) => steps[0].via)).toEqual([
    "lock",
    "lock",
  ]);
});

test("it does so through MCP too", async () => {
  const { dir } = project(files({ one: removal("Oolong") }));
  const client = new Client({ name: "test", version: "1" });
  const args = [join(ROOT, "dist/cli/main.js"), "mcp"];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd: dir, env: process.env }));
  onTestFinished(() => client.close());
  const call = async (name, given) => (await client.callTool({ name, arguments: given })).content[0].text;
  const asked = await call("run", { paths: ["shop.feature"], model: "agent" });
  const [runId] = /\d{8}-\d{6}-\w{4}/.exec(asked);
  expect(await call("answer", { runId, answers: { 1: done(click(buttonOf("Oolong", asked))) } })).toContain("1 passed");
});
