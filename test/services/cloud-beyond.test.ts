import { afterAll, expect, test } from "vitest";
import { servePages } from "../support/server.ts";
import { xlsx } from "../workbook/build.ts";
import { startCloud } from "./cloud.ts";
import { startMailpit } from "./support/mailpit.ts";

const [cloud, mailpit] = await Promise.all([startCloud(), startMailpit()]);
const server = await servePages({
  "/": `<html lang=en><title>Shop</title><p><a href=/a.csv>Export</a><p><button onclick="fetch('/stock').then((r) => o.textContent = 'Status ' + r.status)">Load</button><p id=o>`,
  "/a.csv": (_request, response) =>
    response.setHeader("content-disposition", "attachment; filename=a.csv").end("Item,Price\nTea,4"),
  "/order": (_request, response) =>
    mailpit.send("ann@example.test", { Subject: "Thanks", Text: "Order 7" }).then(() => response.end('{"id": 7}')),
});
afterAll(() => Promise.all([server.close(), mailpit.stop()]));

const LOOKS = 'the page looks like the snapshot "home"';
const CASES = [
  [
    "request",
    `Send a POST request to "/order" with the body '{"item": "Tea"}'`,
    'The response field "id" is 7',
    "passed",
  ],
  ["stub", "1. 模拟“/stock”的请求返回 503\n2. 点击“Load”按钮", "显示“Status 503”", "passed"],
  ["email", 'Send a POST request to "/order"', 'An email arrives for "ann@example.test" saying "Order 7"', "passed"],
  ["file", 'Click the "Export" link', 'Cell B2 of the downloaded file is "4"', "passed"],
  ["health", 'Open "/"', `1. No console errors\n2. No accessibility violations\n3. ${LOOKS}`, "passed"],
  ["failure", 'Click the "Load" button', "No failed requests", "failed"],
  ["change", 'Click the "Load" button', LOOKS, "failed"],
];

test("a workbook's steps beyond the screen get the same verdicts in the cloud as here", async () => {
  await cloud.startWorker("a", { args: ["--slots=2"] });
  const app = cloud.project({
    "sayso.config.json": { baseUrl: server.url, mailpitUrl: mailpit.url, stepTimeout: 3 },
    "baseline.feature": `Feature: F\nScenario: S\nThen ${LOOKS}`,
    "cases.xlsx": xlsx([["Title", "Steps", "Expected Result"], ...CASES.map((row) => row.slice(0, 3))]),
  });
  await app.local(["run", "baseline.feature", "--update-snapshots"]);
  for (const [backend, run] of Object.entries({ local: app.local, cloud: app.sayso })) {
    const { json, stderr } = await run(["run", "cases.xlsx", "--json"]);
    const story = `${backend}: ${stderr} ${json?.cases.map(({ message }) => message).join("\n")}`;
    expect(
      json?.cases.map(({ status }) => status),
      story,
    ).toEqual(CASES.map((row) => row[3]));
    expect(json.cases[5].timeline).toContainEqual(expect.objectContaining({ kind: "request", isProblem: true }));
  }
});
