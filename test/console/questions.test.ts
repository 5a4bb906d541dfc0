import { join } from "node:path";
import Libsql from "libsql";
import { afterAll, expect, test } from "vitest";
import { holderOf } from "../../src/backend/local/store/holder.ts";
import { inStore } from "../durable/support.ts";
import { feature } from "../model/scripted-model.ts";
import { visit } from "../report/support.ts";
import { project } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { cellsOf, consoleOf, says } from "./support.ts";

const server = await servePages({ "/": "<label>Name <input></label> Hello" });
afterAll(() => server.close());

const asks = (variable) => [`When I enter "{{${variable}}}" in "Name"`, 'Then I should see "Hello"'];
const app = project({
  "sayso.config.json": { baseUrl: server.url, maxConcurrency: 4 },
  "steps/key.mjs": 'import { step } from "sayso"; export const key = step("a key", () => void process.env.SHOP_KEY);',
  "one.feature": feature({ Greets: asks("v1") }),
  "many.feature": feature({
    Plain: 'Then I should see "Hello"',
    ...Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8].map((n) => [`Asks ${n}`, asks(`v${n}`)])),
  }),
});
const url = await consoleOf(app, { SHOP_KEY: "abc", UNNAMED: "here" });
const start = async (file, env) => (await app.sayso(["run", file, "--json"], env)).json.runId;
let [one, many] = [];

test("each form names its run, and warns where the console's environment is not the run's", async () => {
  [one, many] = await Promise.all([
    start("one.feature", { SHOP_KEY: "marker-key-31", ONLY_THERE: "1" }),
    start("many.feature", { SHOP_KEY: "abc", UNNAMED: "there", SAYSO_VAR_city: "Oslo" }),
  ]);
  const { page } = await visit(url);
  await says(page).toContain("9 questions");
  const formsOf = (runId) => page.locator("form", { hasText: runId }).allInnerTexts();
  expect(await formsOf(one)).toEqual([expect.stringContaining("missing or different here: SHOP_KEY, ONLY_THERE.")]);
  expect(await formsOf(many)).toEqual(Array(8).fill(expect.not.stringContaining("environment")));
  expect(inStore(app, (store) => JSON.stringify(store.sealed(one, "environment")))).not.toContain("marker-key");
  expect((await app.sayso(["resume", one], { ONLY_THERE: "2" })).stderr).toContain("different here: SHOP_KEY.");
});

test("eight questions leave room for the cases", async () => {
  const { page } = await visit(`${url}#run=${many}`, { viewport: { width: 1280, height: 800 } });
  await says(page).toContain("8 questions");
  expect((await page.getByRole("navigation", { name: "Cases" }).boundingBox()).height).toBeGreaterThan(300);
  await page.getByRole("link", { name: /Asks 7/ }).click();
  await says(page, "form >> nth=0").toContain("Asks 7");
});

test("on a phone, a case has its own form and Cancel, and once it has passed it was paused", async () => {
  const { page } = await visit(`${url}#run=${many}&case=many.feature:7`, { viewport: { width: 360, height: 700 } });
  await page.getByRole("button", { name: "Cancel run" }).waitFor();
  expect((await page.getByRole("banner").boundingBox()).height).toBeLessThan(90);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.getByRole("textbox", { name: "Answer" }).fill("Ana");
  await page.getByRole("button", { name: "Send answer" }).click();
  await says(page, ".case > .heading").toMatch(/Asks 2\s+Passed\s+Was paused/);
});

test("a cancel shows at once though the driver is silent, and the run is then called cancelled", async () => {
  await expect.poll(() => inStore(app, (store) => store.leases.driver(many).is), { timeout: 30_000 }).toBe("gone");
  // This process stands in for a driver that has only just hung.
  const database = new Libsql(join(app.dir, ".sayso/runs.db"), { timeout: 5000 });
  const beatAt = (time) =>
    database
      .prepare("UPDATE runs SET holder = ?, beat_at = ? WHERE id = ?")
      .run([JSON.stringify(holderOf(process.pid, false)), time, many]);
  beatAt(Date.now() + 60_000);
  const { page } = await visit(`${url}#run=${many}`);
  await page.getByRole("button", { name: "Cancel run" }).click();
  await page.getByRole("button", { name: "Yes, cancel it" }).click();
  await says(page, "h1").toContain("Cancelling");
  expect((await app.sayso(["status", many])).stdout).toContain("is cancelling");
  beatAt(Date.now() - 5000);
  await says(page, "h1").toBe("Cancelled · 7 of 9 cases did not pass");

  await page.getByRole("link", { name: "Trends" }).click();
  await says(page, ".chart.passed").toMatch(/22%.*Cancelled/s);
  await page.getByRole("link", { name: "Runs" }).click();
  expect((await cellsOf(page, many))[1]).toBe("Cancelled");
  // As an older release stored it.
  database.exec("UPDATE runs SET summary = json_remove(summary, '$.stopped')");
  expect((await app.sayso(["list-runs"])).stdout).toMatch(new RegExp(`${many} +cancelled`));
});
