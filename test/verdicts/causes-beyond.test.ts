// Requests, downloads, baselines, mail and custom steps that miss. Each row names the code that its case must hold.
import { beforeAll, expect, test } from "vitest";
import { causeOf, render } from "../../src/locales/messages.ts";
import { decidingStep } from "../../src/report/wording.ts";
import { project } from "../support/cli.ts";
import { serve } from "../support/server.ts";
import { withCells, xlsx } from "../workbook/build.ts";

const closed = await serve(() => {});
closed.close();

const PRICES = xlsx({
  May: [
    ["Item", "Price", "Price"],
    ["Tea", "4", "5"],
  ],
});
const FILES = {
  "/prices.xlsx": PRICES,
  "/sums.xlsx": withCells(PRICES, { B2: "><f>1+3</f>" }),
  "/picture.png": Buffer.from("89504e470d0a1a0a00fffe", "hex"),
};
const PAGE = "<a download href=/prices.xlsx>Prices</a> <a download href=/sums.xlsx>Sums</a>";

const GET = 'I send a GET request to "/"';
const DOWNLOAD = 'I click "Prices"';
const rowsOf = (...rows) => `the downloaded file has the rows:\n${rows.join("\n")}`;

const ROWS = [
  ["unverifiable", "http.badAddress", 'I send a GET request to "http://"'],
  ["unverifiable", "http.badStatus", 'requests to "/api" return status 100'],
  ["error", "http.noAnswer", `I send a GET request to "${closed.url}"`],
  ["unverifiable", "http.notJson", GET, 'the response field "id" should be "1"'],
  ["unverifiable", "http.notText", 'I send a GET request to "/picture.png"', 'the response body should contain "a"'],
  ["failed", "http.noHeader", GET, 'the response header "ETag" should be "1"'],
  ["unverifiable", "http.stubInPause", 'requests to "/api" fail', "I wait 2 hours", 'I see "Prices"'],
  ["failed", "file.sheets", DOWNLOAD, 'sheet "June" of the downloaded file has a row with "Tea" and "4"'],
  ["unverifiable", "file.badCell", DOWNLOAD, 'cell "{{cell}}" of the downloaded file is "Tea"'],
  ["unverifiable", "file.uncalculated", 'I click "Sums"', 'cell B2 of the downloaded file is "4"'],
  ["failed", "file.noColumns", DOWNLOAD, rowsOf("| Item | Weight |", "| Tea | 4 |")],
  ["unverifiable", "file.twoColumns", DOWNLOAD, rowsOf("| Item | Price |", "| Tea | 4 |")],
  ["unverifiable", "looks.badName", 'the page looks like the snapshot "a/b"'],
  ["unverifiable", "email.noServer", DOWNLOAD, 'an email arrives for "ann@example.test"'],
  ["unverifiable", "axe.noRule", 'there are no accessibility violations except "no-such-rule"'],
  ["unverifiable", "code.pending", "I pay by owl"],
];

const scenarioOf = ([, code, ...steps]) => [`Scenario: ${code}`, 'I open "/"', ...steps].join("\n* ");

const cases = [];
beforeAll(async () => {
  const server = await serve(({ url }, response) => {
    response.setHeader("content-type", url in FILES ? "application/octet-stream" : "text/html");
    response.end(FILES[url] ?? PAGE);
  });
  const folder = project({
    "a.feature": `Feature: Causes\n${ROWS.map(scenarioOf).join("\n")}\n`,
    "steps/a.mjs": 'import { step } from "sayso";\nexport const pay = step("I pay by owl", () => "pending");',
    "sayso.config.json": { baseUrl: server.url, variables: { cell: "first" }, stepTimeout: 2, maxConcurrency: 2 },
  });
  const { json, stderr } = await folder.sayso(["run", "a.feature", "--json", "--no-report"]);
  server.close();
  expect(json, stderr).toBeDefined();
  cases.push(...json.cases);
}, 240_000);

test("says in Chinese why a request got no answer", () => {
  const step = decidingStep(cases.find(({ title }) => title === "http.noAnswer"));
  expect(render(causeOf(step), "zh")).toMatch(/没有得到响应：连接被拒绝（ECONNREFUSED）$/);
});

test.each(ROWS)("%s: %s", (status, code) => {
  const result = cases.find(({ title }) => title === code);
  const step = decidingStep(result);
  const { sight } = step.clauses?.at(-1).ops.at(-1) ?? {};
  expect(JSON.stringify([step.why, sight]), step.message).toContain(`"code":"${code}"`);
  expect(result.status).toBe(status);
  expect(render(causeOf(step), "zh")).toMatch(/\p{Script=Han}/u);
});
