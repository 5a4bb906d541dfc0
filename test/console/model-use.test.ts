import { afterAll, expect, test } from "vitest";
import { click, done, feature, serveModel } from "../model/scripted-model.ts";
import { visit } from "../report/support.ts";
import { project } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { cellsOf, consoleOf, says } from "./support.ts";

let label = "Go";
const server = await servePages({
  "/": (_request, response) =>
    response
      .writeHead(200, { "content-type": "text/html" })
      .end(`<h1>Sunny shop</h1><button onclick="note.textContent = 'Started'">${label}</button><p id=note>`),
});
const model = await serveModel(({ kind, asksIfTrue, at }) => {
  if (kind === "translate") return { answer: "judge" };
  if (kind === "judge") return { answer: asksIfTrue ? "yes" : "no", citations: ["Sunny shop"] };
  return done(click(at(`button "${label}"`)));
});
afterAll(() => [server, model].map((each) => each.close()));

test("the console shows what a model was asked, what was replayed, the cost, and the healed and judged marks", async () => {
  const prices = { "openai-compatible/scripted": { input: 2, output: 10 } };
  const app = project({
    "sayso.config.json": { baseUrl: server.url, stepTimeout: 0.3, maxConcurrency: 2, prices },
    "a.feature": feature({
      Starts: ["When I get the thing rolling", 'Then I should see "Started"'],
      Mood: "Then the overall mood strikes one as cheerful",
      Blocked: ['Then I should see "Never"', "When I tidy everything away"],
    }),
  });
  const run = async (...args) => (await app.sayso(["run", "a.feature", "--json", ...args], model.env)).json;
  const url = await consoleOf(app);
  const [recorded, replayed] = [await run(), await run("--scenario", "Starts")];
  label = "Begin";
  const healed = await run("--scenario", "Starts");
  const costOf = ({ usage }) => String(usage.modelCalls * 0.0025);

  const { page, errors } = await visit(url);
  expect((await cellsOf(page, recorded.runId)).at(-1)).toBe(costOf(recorded));
  expect((await cellsOf(page, replayed.runId)).at(-1)).toBe("–");
  await page.getByRole("link", { name: healed.runId }).click();
  await says(page, ".case").toMatch(/Starts\s+Passed\s+Healed.*1 model call · 1,?050 tokens · cost 0.0025/s);
  await page.goto(`${url}#run=${recorded.runId}`);
  await page.getByRole("button", { name: "Judged 1" }).click();
  await says(page, ".case").toMatch(/Mood\s+Passed\s+Judged.*a model's opinion/s);

  await page.getByRole("link", { name: "Model steps" }).click();
  expect(await cellsOf(page, "rolling")).toEqual([expect.stringContaining("as a flow"), "2", "1", "0", "0", "0.005"]);
  expect((await cellsOf(page, "tidy")).slice(1)).toEqual(["0", "0", "0", "1", "–"]);
  await page.getByRole("link", { name: "Trends" }).click();
  expect((await cellsOf(page, "Starts")).at(-1)).toBe("0.005");
  expect(await page.getByRole("region", { name: "Cost" }).innerText()).toContain("0.0025");
  expect(errors).toEqual([]);
});
