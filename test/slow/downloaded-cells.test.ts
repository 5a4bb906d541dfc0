import { expect, onTestFinished, test } from "vitest";
import { project } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { scenarios } from "../verdicts/scenarios.ts";
import { xlsx } from "../workbook/build.ts";

const FILES = {
  "a.csv": '\ufeffItem,Price,Note\r\nTea,4,"hot, ""green"""\r\n茶,40,\r\n',
  "b.csv": "Item;Price\nTea;4,50\n",
  "latin.csv": Buffer.from("Item\ncafé\n", "latin1"),
  "open.csv": 'Item,Price\n"Tea,4\n',
  "page.csv": "<!DOCTYPE html>\n<h1>Please log in</h1>",
  "empty.csv": "",
  "a.xlsx": xlsx({
    May: [
      ["Item", "Price"],
      ["Tea", "4"],
    ],
    June: [["Item"], ["Milk"]],
  }),
  "bad.xlsx": "no archive",
};
const pages = Object.fromEntries(
  Object.entries(FILES).map(([name, bytes]) => [
    `/${name}`,
    (_request, response) =>
      response.writeHead(200, { "content-disposition": `attachment; filename=${name}` }).end(bytes),
  ]),
);
const LINKS = `${Object.keys(FILES)
  .map((name) => `<p><a href=/${name}>${name}</a>`)
  .join("")}<button>Idle</button>`;
const get = (name) => `I click the "${name}" link`;
const FILE = "the downloaded file";

scenarios(
  "the cells of a download",
  {
    CSV: [
      LINKS,
      `${get("a.csv")}; cell A1 of ${FILE} is "Item"; cell C2 of ${FILE} contains "green"; ${FILE} has 3 rows; ${FILE} has a row with "Tea" and "4"; ${FILE} does not have a row with "Milk"; ✗ ${FILE} has a row with "Tea" and "40"`,
      `${get("a.csv")}; 下载的文件的单元格 A3 为“茶”; ✗ 下载的文件有 2 行`,
      `${get("b.csv")}; cell B2 of ${FILE} is "4,50"; I click the "Idle" button; ? cell B2 of ${FILE} is "4,50"`,
    ],
    "a row is not absent while its words are there": [
      LINKS,
      `${get("a.csv")}; ${FILE} does not have a row with "Te"; ? ${FILE} does not have a row with "tea"`,
      `${get("a.csv")}; ? 下载的文件中没有一行包含“green”`,
      `${get("a.csv")}; ✗ ${FILE} has a row with "green"`,
    ],
    XLSX: [
      LINKS,
      `${get("a.xlsx")}; cell B2 of sheet "May" of ${FILE} is "4"; ✗ cell A2 of sheet "June" of ${FILE} is "Tea"`,
      `${get("a.xlsx")}; ? ${FILE} does not have a row with "Milk"`,
    ],
    "what cannot be read proves nothing": [
      LINKS,
      ...["latin.csv", "open.csv", "page.csv", "empty.csv", "bad.xlsx"].map(
        (name) => `${get(name)}; ? ${FILE} does not have a row with "Tea"`,
      ),
      `✗ ${FILE} does not have a row with "Tea"`,
    ],
  },
  { pages },
);

test("a file from before a pause is not said to be missing", async () => {
  const server = await servePages({ ...pages, "/": LINKS });
  onTestFinished(server.close);
  const { json } = await project({
    "features/a.feature": `Feature: F\nScenario: S\n* ${get("a.csv")}\n* I wait 2 seconds\n* ${FILE} has 3 rows`,
  }).sayso(["run", "--json", "--no-report", "--base-url", server.url, "--pause-after", "1"]);
  expect(json.cases[0]).toMatchObject({ status: "unverifiable", message: expect.stringContaining("before the wait") });
});
