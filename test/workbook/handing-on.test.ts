import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { readSuite } from "../../src/suite/read-suite.ts";
import { withResults } from "../../src/suite/workbook/results.ts";
import { project } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { afterData, cellsOf, open, partOf, SHEET, styleOf, xlsx } from "./build.ts";

const server = await servePages({
  "/": `<meta charset=utf-8><button onclick="o.textContent = '新增成功'">保存</button><p id=o role=status>`,
  "/marks": `<meta charset=utf-8><h1>你好，小林！</h1><p>合计：<b>￥12</b>，共１件</p><button disabled>导出</button>
    <table><tr><th>姓名<th>状态<tr><td>李四<td>待审核（一级）</table><p id=o role=status></p>
    <button onclick="o.textContent = '已保存，请查看！'">保存</button>
    <button onclick="alert('已提交，请等待！')">提交</button>`,
});
afterAll(() => server.close());

const RELATIONS = "xl/worksheets/_rels/sheet1.xml.rels";
const TWO = xlsx([
  ["Title", "Steps", "Expected", "Status"],
  ["A", "a", "x"],
  ["B", "b", "y"],
]);

async function write(bytes, entries, settings) {
  const workbook = await open(bytes, settings);
  const byId = entries.map((entry, index) => [workbook.cases[index].test.id, { lines: [], ...entry }]);
  return withResults(workbook, new Map(byId), true);
}

function colourOf(bytes, address) {
  const fills = partOf(bytes, "xl/styles.xml").match(/<fill>.*?<\/fill>/gs);
  return /rgb="FF(\w+)"/.exec(fills[/fillId="(\d+)"/.exec(styleOf(bytes, address))?.[1] ?? 0])?.[1];
}

test("a verdict has its colour, and loses it with its result", async () => {
  const once = await write(TWO, [{ verdict: "passed" }, { verdict: "failed" }]);
  expect([colourOf(once, "D2"), colourOf(once, "D3")]).toEqual(["C6EFCE", "FFC7CE"]);
  const twice = await write(once, [{ verdict: "notRun" }, { verdict: "unverifiable" }]);
  expect([colourOf(twice, "D2"), colourOf(twice, "D3")]).toEqual([undefined, "FFEB9C"]);
});

test("a sheet that colours its verdicts itself is left to", async () => {
  const bytes = afterData(TWO, '<conditionalFormatting sqref="D2:D9"><cfRule dxfId="0"/></conditionalFormatting>');
  expect(colourOf(await write(bytes, [{ verdict: "passed" }]), "D2")).toBeUndefined();
});

test("what Sayso could not decide is not Blocked unless the config says so, and the dropdown gains its word once", async () => {
  const list = '<dataValidation type="list" sqref="D2:D9"><formula1>"Pass,Fail,Blocked"</formula1></dataValidation>';
  const bytes = afterData(TWO, `<dataValidations>${list}</dataValidations>`);
  const entries = [{ verdict: "unverifiable" }, { verdict: "unverifiable" }];
  const written = await write(await write(bytes, entries), entries);
  expect(cellsOf(written).D2).toBe("Unverifiable");
  expect(partOf(written, SHEET)).toContain('"Pass,Fail,Blocked,Unverifiable"');
  const mapped = await write(bytes, entries, { verdicts: { unverifiable: "Blocked" } });
  expect(cellsOf(mapped).D2).toBe("Blocked");
  expect(partOf(mapped, SHEET)).toContain(list);
});

test("a miss's link goes when the case passes, and a tester's own link stays", async () => {
  const miss = (target) => ({ verdict: "failed", links: { verdict: { target } } });
  const report = "reports/20260101-120000-ab12/index.html";
  const once = await write(TWO, [miss(report), miss("https://bugs.example/7")]);
  const twice = await write(once, [{ verdict: "passed" }, miss(report)]);
  expect(partOf(twice, SHEET).match(/(?<=<hyperlink [^>]*ref=")\w+/g)).toEqual(["D3"]);
  expect(partOf(twice, RELATIONS).match(/(?<=Target=")[^"]+/g)).toEqual(["https://bugs.example/7"]);
});

test("a screenshot's link has a column of its own, which later runs keep up to date", async () => {
  const target = "reports/20260101-120000-ab12/screenshots/1.png";
  const miss = { verdict: "failed", links: { screenshot: { target } } };
  const once = await write(TWO, [miss, { verdict: "passed" }]);
  const twice = await write(once, [{ verdict: "passed" }, miss]);
  const added = (bytes) => Object.entries(cellsOf(bytes)).filter(([address, text]) => address > "G" && text);
  expect(Object.fromEntries(added(once))).toEqual({ G1: "Sayso Screenshot", G2: "View" });
  expect(Object.fromEntries(added(twice))).toEqual({ G1: "Sayso Screenshot", G3: "View" });
  expect(partOf(twice, SHEET).match(/(?<=<hyperlink [^>]*ref=")\w+/g)).toEqual(["G3"]);
});

const ROWS = [
  ["用例标题", "步骤", "预期"],
  ["对", "1. 打开 /\n2. 点击“保存”", "提示“新增成功”"],
  ["=错", "1. 打开 /\n2. 点击“保存”", "提示“删除成功”"],
];
const csv = (delimiter = ",", end = "\n") =>
  ROWS.map((row) => row.map((cell) => `"${cell.replaceAll("\n", end)}"`).join(delimiter) + end).join("");

test("a CSV file runs, and a workbook beside it says what the app did and links to each miss", async () => {
  const folder = project({ "用 例/a.csv": csv() });
  const { code } = await folder.sayso(["run", "用 例/a.csv", "--base-url", server.url, "--step-timeout", "1"]);
  expect([code, folder.read("用 例/a.csv")]).toEqual([1, csv()]);
  const written = readFileSync(join(folder.dir, "用 例/a.results.xlsx"));
  expect(cellsOf(written)).toMatchObject({
    D2: "通过",
    E2: "提示“新增成功”",
    A3: "=错",
    D3: "失败",
    E3: expect.stringMatching(/新增成功.*预期：提示“删除成功”$/),
    G1: "Sayso 截图",
    G3: "查看",
  });
  expect(partOf(written, SHEET).match(/(?<=<hyperlink [^>]*ref=")\w+/g)).toEqual(["D3", "G3"]);
  const targets = partOf(written, RELATIONS).match(/(?<=Target=")[^"]+/g);
  expect(targets).toEqual([expect.stringMatching(/index\.html$/), expect.stringContaining("/screenshots/")]);
  for (const target of targets) expect(existsSync(join(folder.dir, "用 例", decodeURIComponent(target)))).toBe(true);
});

test("the actual result is in whole sentences, and quotes the app with the app's own punctuation", async () => {
  const cases = [
    ["", "显示“你好，小林”", "显示“你好，小林！”"],
    ["点击“保存”", "提示“已保存”", "提示“已保存，请查看！”"],
    ["点击“提交”", "提示“已提交”", "提示“已提交，请等待！”"],
    ["", "第1行的状态为“正常”", "实际为“待审核（一级）”。预期：第1行的状态为“正常”"],
    ["", "显示“合计：￥13”", "页面上没有这些文字。最接近的是文字“合计：￥12，共１件”。预期：显示“合计：￥13”"],
    ["", "“导出”按钮可用", "实际：不可用。预期：“导出”按钮可用"],
  ];
  const rows = cases.map(([step, expected], index) => [`例${index}`, `打开 /marks\n${step}`, expected]);
  const folder = project({ "a.xlsx": xlsx([["用例标题", "步骤", "预期"], ...rows]) });
  await folder.sayso(["run", "a.xlsx", "--base-url", server.url]);
  const cells = cellsOf(readFileSync(join(folder.dir, "a.xlsx")));
  expect(cases.map((_, index) => cells[`E${index + 2}`])).toEqual(cases.map(([, , actual]) => actual));
});

test.each([
  ["a mark and CRLF", "a.csv", `\uFEFF${csv(",", "\r\n")}`],
  ["semicolons", "a.csv", csv(";")],
  ["a line that names its delimiter", "a.csv", `sep=|\n${csv("|")}`],
  ["tabs", "a.tsv", csv("\t")],
])("a case list with %s reads as a plain one does", async (_, name, content) => {
  const { dir } = project({ [name]: content, "plain.csv": csv() });
  const read = async (file) =>
    (await readSuite([file], dir)).cases.map(({ title, steps }) => [title, ...steps.map(({ text }) => text)]);
  expect(await read(name)).toEqual(await read("plain.csv"));
  expect(await read(name)).toHaveLength(2);
});

test("a case list in another encoding is refused with the cause", async () => {
  const { dir } = project({ "a.csv": Buffer.from("b2bdd6e82cd4a4c6da0a", "hex") });
  await expect(readSuite(["a.csv"], dir)).rejects.toThrow("a.csv is not UTF-8 text");
});

test("a quotation mark that is never closed is named with its row", async () => {
  const { dir } = project({ "a.csv": 'Title,Steps,Expected\nA,"Open /,x\nB,b,y\n' });
  await expect(readSuite(["a.csv"], dir)).rejects.toThrow(/a\.csv.*2/);
});
