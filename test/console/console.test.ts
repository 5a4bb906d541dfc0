import { once } from "node:events";
import { readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text as textOf } from "node:stream/consumers";
import { afterAll, describe, expect, test } from "vitest";
import { PATIENTLY, visit } from "../report/support.ts";
import { caseNamed, project, ROOT } from "../support/cli.ts";
import { servePages } from "../support/server.ts";

let visits = 0;
const server = await servePages({
  "/": '<label>Name <input></label> <label>Password <input type="password"></label> Hello',
  "/flaky": (_request, response) => response.end(visits++ === 0 ? "Later" : "Ready"),
});
const app = project({
  "sayso.config.json": { baseUrl: server.url, stepTimeout: 0.5, retry: 1 },
  "a.feature": `Feature: F
  Scenario: Steady
    Given I open "/"
    Then I should see "Hello"
  Scenario: Unsteady
    Given I open "/flaky"
    Then I should see "Ready"
  Scenario: Books
    Given I reconcile the ledger "2026" somehow
  Scenario: Greets
    Given I open "/"
    When I enter "{{customer}}" in "Name"
    Then the "Name" field should be "Ana"
`,
  "long.feature": `Feature: L
  Scenario: Overnight
    Given I open "/"
    When I wait 10 hours
    Then I should see "Hello"
  Scenario: At work
    Given I open "/"
    Then I should see "Never" within 200 seconds
`,
});
const serving = app.start(["console"]);
const url = new URL(String((await once(serving.child.stdout, "data"))[0]));
let submitted = "";
afterAll(async () => {
  if (submitted) await app.sayso(["cancel", submitted]);
  serving.child.kill();
  await serving.done;
  server.close();
});

/** To the console that this test started, with the path and headers exactly as given. */
async function ask(path, { body, ...options } = {}) {
  const [response] = await once(
    request({ host: url.hostname, port: url.port, path, ...options }).end(body),
    "response",
  );
  return { status: response.statusCode, headers: response.headers, text: await textOf(response) };
}
const inside = (path) => url.pathname + path;
const says = (page) => expect.poll(() => page.locator("#app").innerText(), PATIENTLY);
let runId = "";

test("it waits for a first run, and makes no store", async () => {
  const { page, errors } = await visit(url.href);
  await says(page).toContain("Nothing has been run yet");
  expect([url.hostname, errors, app.files().filter((name) => name.startsWith(".sayso"))]).toEqual([
    "127.0.0.1",
    [],
    [],
  ]);
  const { code, json } = await app.sayso(["run", "a.feature", "--json"]);
  runId = json.runId;
  expect(code).toBe(2);
  await says(page).toContain("Greets asks");
  await page.close();
});

describe("the guard", () => {
  test("needs the token on every path", async () => {
    for (const path of [
      "/",
      "/api/runs",
      `/${"0".repeat(48)}/api/runs`,
      `${url.pathname.slice(0, -2)}/`,
      `/reports/${runId}/index.html`,
    ])
      expect([path, (await ask(path)).status]).toEqual([path, 401]);
    expect((await ask(inside("api/runs"))).status).toBe(200);
  });

  test("refuses another Host or Origin, and a change with no Origin", async () => {
    for (const headers of [
      { host: `other.test:${url.port}` },
      { host: "127.0.0.1:1" },
      { origin: server.url },
      { origin: "null" },
    ])
      expect((await ask(inside("api/runs"), { headers })).status).toBe(403);
    for (const headers of [{}, { origin: server.url }])
      expect((await ask(inside(`api/runs/${runId}/cancel`), { method: "POST", headers })).status).toBe(403);
    expect(JSON.parse((await ask(inside("api/runs"))).text)).toMatchObject([{ status: "asking" }]);
  });

  test("refuses an answer that is malformed or not asked for", async () => {
    const answer = (body) =>
      ask(inside(`api/runs/${runId}/answer`), { method: "POST", headers: { origin: url.origin }, body });
    expect((await answer("{")).status).toBe(400);
    expect((await answer('{"questionId":"other","text":"x"}')).status).toBe(409);
  });

  test.skipIf(process.platform === "win32")("serves a report's files, and nothing outside it", async () => {
    const folder = join(app.dir, "reports", runId);
    writeFileSync(join(app.dir, "reports/private.txt"), "private");
    symlinkSync(join(app.dir, "a.feature"), join(folder, "link.txt"));
    symlinkSync(app.dir, join(folder, "linked"));
    const outside = ["../private.txt", "..%2fprivate.txt", "..%5cprivate.txt", "link.txt"];
    for (const path of [
      ...outside,
      "linked/a.feature",
      encodeURIComponent(join(app.dir, "a.feature")),
      "screenshots",
      "a%00",
    ])
      expect([path, (await ask(inside(`reports/${runId}/${path}`))).status]).toEqual([path, 404]);
    expect((await ask(inside(`reports/${runId}/%2e%2e/%2e%2e/a.feature`))).status).toBe(400);
    expect((await ask(inside("reports/..%2f/a.feature"))).status).toBe(404);
    const manifest = () => ask(inside(`reports/${runId}/manifest.json`));
    expect(await manifest()).toMatchObject({
      status: 200,
      headers: { "content-security-policy": expect.stringContaining("sandbox") },
    });
    renameSync(folder, join(app.dir, "moved"));
    symlinkSync(join(app.dir, "moved"), folder);
    expect((await manifest()).status).toBe(404);
    renameSync(folder, join(app.dir, "old-link"));
    renameSync(join(app.dir, "moved"), folder);
  });
});

test("Sayso's own feature answers the question, and the run ends", async () => {
  const own = project({ "console.feature": readFileSync(join(ROOT, "test/console/console.feature")) });
  const { code, stdout } = await own.sayso(["run", ".", "--var", `console=${url.href}`, "--no-report"]);
  expect({ code, stdout }).toEqual({ code: 0, stdout: expect.stringContaining("2 passed") });
  expect(caseNamed((await app.sayso(["status", runId, "--json"])).json, "Greets").status).toBe("passed");
});

test("it shows trends, a case's history, and the report with its screenshots", async () => {
  await app.sayso(["run", "a.feature", "--var", "customer=Ana"]);
  const { page, errors } = await visit(`${url.href}#view=trends`);
  await says(page).toMatch(/Unsteady\s+a\.feature\s+100%\s+50%/);
  expect(await page.getByRole("region", { name: "Pass rate" }).innerText()).toContain("75%");
  await page.getByRole("link", { name: "Unsteady" }).click();
  await page.getByRole("link", { name: runId }).click();
  await page.getByRole("button", { name: "Attempt 1" }).click();
  const pictureWidth = () => page.locator(".why img").evaluate((image) => image.naturalWidth);
  await expect.poll(pictureWidth, PATIENTLY).toBeGreaterThan(0);
  await page.getByRole("link", { name: "History" }).click();
  await says(page).toMatch(new RegExp(`${runId}\\s+Passed\\s+Flaky`));
  await page.goBack();
  await page.getByRole("link", { name: "Open report" }).click();
  await page.waitForURL(/index\.html/);
  await page.getByRole("button", { name: "Flaky 1" }).click();
  await page.getByRole("button", { name: "Attempt 1" }).click();
  await expect.poll(pictureWidth, PATIENTLY).toBeGreaterThan(0);
  expect(errors).toEqual([]);
});

test("it follows a run step by step, shows what is due, and cancels it", async () => {
  const { page } = await visit(url.href);
  submitted = (await app.sayso(["submit", "long.feature"])).stdout.trim();
  await says(page).toMatch(/Overnight due .*\d/);
  await page.getByRole("link", { name: submitted }).click();
  await expect.poll(() => page.getByRole("article").innerText(), PATIENTLY).toMatch(/At work\s+Running[\s\S]*Receipt/);
  await page.getByRole("button", { name: "Cancel run" }).click();
  await page.getByRole("button", { name: "Yes, cancel it" }).click();
  await says(page).toContain("Cancelled · 2 of 2 cases did not pass");
  expect((await app.sayso(["status", submitted, "--json"])).json.stopped.reason).toBe("cancelled");
});

test("a port that is taken, or is none, is named", async () => {
  for (const port of [url.port, "http"])
    expect(await app.sayso(["console", "--port", port])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(port),
    });
});

test("a run that is not there is a 404, and a store that cannot be read a 500", async () => {
  expect((await ask(inside("api/runs/none"))).status).toBe(404);
  const { child, done } = project({ ".sayso/runs.db": "Not a database. ".repeat(100) }).start(["console"]);
  try {
    const response = await fetch(new URL("api/runs", String((await once(child.stdout, "data"))[0])));
    expect([response.status, (await response.json()).why.code]).toEqual([500, "cli.storeUnusable"]);
  } finally {
    child.kill();
    await done;
  }
});
