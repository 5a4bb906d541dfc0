import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { launch } from "../../dist/sdk/index.js";
import { openToOthers, project, verdicts } from "../support/cli.ts";
import { servePages } from "../support/server.ts";

const VISITS = `<p id="visits"></p><p id="who"></p><button onclick="this.append('ed')">Press</button><script>
  visits.textContent = "Visit " + (localStorage.visits = +(localStorage.visits ?? 0) + 1);
  navigator.geolocation.getCurrentPosition(({ coords }) => who.textContent =
    [navigator.language, Intl.DateTimeFormat().resolvedOptions().timeZone, coords.latitude, screen.width].join(" "))</script>`;
let server = { url: "", requests: [], close() {} };
beforeAll(async () => {
  server = await servePages({ "/": VISITS });
});
afterAll(() => server.close());

test("a named profile persists, for one user at a time, and is shared with runs", async () => {
  const folder = project({
    "sayso.config.json": { browser: { profile: "ann" } },
    "a.feature":
      'Feature: A\nScenario: Back\n* I open "/"\n* I should see "Visit 2"\nScenario: Again\n* I open "/"\n* I should see "Visit 3"',
  });
  const page = await launch(server.url, { cwd: folder.dir });
  await page.getByText("Visit 1").wait();
  await expect(launch(server.url, { cwd: folder.dir })).rejects.toThrow('The profile "ann" is in use');
  await page.close();
  expect(openToOthers(join(folder.dir, ".sayso/profiles/ann.json"))).toEqual([]);

  const args = ["run", ".", "--json", "--no-report", "--base-url", server.url];
  expect(verdicts((await folder.sayso(args)).json)).toEqual({ Back: "passed", Again: "passed" });
  expect(await folder.sayso([...args, "--max-concurrency", "2"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("one user at a time"),
  });
});

test("a proxy carries its region, and a device its screen", async () => {
  const options = { cwd: project().dir, device: "Pixel 7", proxy: { server: server.url, region: "JP" } };
  await using page = await launch(server.url, options);
  await page.getByText("ja-JP Asia/Tokyo 35.68 412").wait();
  expect(server.requests).toContain(`${server.url}/`);
});

test.each([
  [{ region: "Atlantis" }, 'There is no region "Atlantis"'],
  [{ device: "Pixel 99" }, "Try: Pixel"],
  [{ profile: "../x" }, "launch: profile: expected a name"],
  [{ headless: true }, 'unknown key: "headless"'],
])("%j is refused", async (options, message) => {
  await expect(launch(server.url, { cwd: project().dir, ...options })).rejects.toThrow(message);
});

test("custom steps get the SDK, and one that ignores a miss does not pass", async () => {
  const steps = `import { StateMachine, signal, step } from "sayso";
    export const press = step("I work {string}", async ({ sayso }, name) => { await sayso.getByRole("button", { name }).click({ timeoutMs: 500, ready: { allOf: [signal.selector("button")] } }); });
    export const lost = step("I am lost", ({ sayso }) => new StateMachine([{ name: "a", match: { requireSelectors: ["#a"] }, terminal: true }]).run(sayso, { stateTimeoutMs: 1 }));
    export const maybe = step("I try {string}", async ({ sayso }, name) => { if (!(await sayso.getByText(name).click({ timeoutMs: 200 })).ok) await sayso.step("Click Press"); });`;
  const scenario = (title, step) => `Scenario: ${title}\n* I open "/"\n* ${step}\n* I should see "Visit 1"\n`;
  const feature = `Feature: A\n${scenario("Hit", 'I work "Press"')}${scenario("Ignored", 'I work "Pull"')}${scenario("Heeded", 'I try "Pull"')}${scenario("Lost", "I am lost")}`;
  const { json } = await project({ "steps/a.mjs": steps, "a.feature": feature }).sayso([
    "run",
    ".",
    "--json",
    "--no-report",
    "--base-url",
    server.url,
  ]);
  expect(verdicts(json)).toEqual({ Hit: "passed", Ignored: "failed", Heeded: "passed", Lost: "unverifiable" });
});
