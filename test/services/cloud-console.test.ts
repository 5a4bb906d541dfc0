import { expect, test } from "vitest";
import { cellsOf, consoleOf, says } from "../console/support.ts";
import { serveApp } from "../durable/support.ts";
import { feature } from "../model/scripted-model.ts";
import { PATIENTLY, visit } from "../report/support.ts";
import { startCloud } from "./cloud.ts";

const [cloud, server] = await Promise.all([startCloud(), serveApp()]);

test("the console follows cloud runs, answers and cancels them, and shows their screenshots", async () => {
  const app = cloud.project({
    "sayso.config.json": { baseUrl: server.url, stepTimeout: 0.5 },
    "asks.feature": feature({
      Greets: ['When I enter "{{customer}}" in "Name"', 'Then the "Name" field should be "Ana"'],
      Fails: 'Then I should see "Nowhere"',
    }),
    "long.feature": feature({ Overnight: ["When I wait 10 hours", 'Then I should see "Name"'] }),
  });
  await cloud.startWorker("a");
  const submit = async (file) => (await app.sayso(["submit", file])).stdout.trim();
  const [asks, long, url] = await Promise.all([submit("asks.feature"), submit("long.feature"), consoleOf(app)]);
  const { page, errors } = await visit(`${url}#run=${asks}`);
  await page.getByRole("textbox", { name: "Answer" }).fill("Ana", PATIENTLY);
  await page.getByRole("button", { name: "Send answer" }).click();
  await says(page, "h1").toBe("1 of 2 cases did not pass");
  await expect
    .poll(() => page.locator(".why img").evaluate((image) => image.naturalWidth), PATIENTLY)
    .toBeGreaterThan(0);
  expect((await fetch(`${url}reports/${asks}/..%2fresult`)).status).toBe(404);

  await page.getByRole("link", { name: "Runs" }).click();
  await says(page).toMatch(/Overnight due .*\d/);
  await page.getByRole("link", { name: long }).click();
  // Temporal goes on counting a worker for minutes after it has gone.
  const api = `${url}api/runs/${long}`;
  const { run, ...view } = await (await fetch(api)).json();
  await page.route(api, (route) => route.fulfill({ json: { ...view, run: { ...run, status: "stalled" } } }));
  await says(page).toContain("No worker has been heard from");
  expect(await page.getByRole("button", { name: "Resume" }).count()).toBe(0);
  await page.unroute(api);
  await page.getByRole("button", { name: "Cancel run" }).click();
  await page.getByRole("button", { name: "Yes, cancel it" }).click();
  await says(page, "h1").toBe("Cancelled · 1 of 1 case did not pass");
  await page.getByRole("link", { name: "Trends" }).click();
  expect((await cellsOf(page, "Greets"))[2]).toBe("100%");
  expect((await app.sayso(["list-runs"])).stdout).toMatch(new RegExp(`${long} +cancelled`));
  expect(errors).toEqual([]);
});
