import { join } from "node:path";
import { expect, test } from "vitest";
import { readTestcaseConfig } from "../../src/project/testcase-config.ts";
import { readWorkbook } from "../../src/suite/workbook/read-workbook.ts";
import { project } from "../support/cli.ts";
import { xlsx } from "./build.ts";

const HEADER = ["用例编号", "模块", "用例依赖", "测试结果", "测试步骤", "预期结果"];
const sheet = (...rows) => [
  HEADER,
  ...rows.map(([id, module, needs = "", result = ""]) => [id, module, needs, result, "点击", "显示"]),
];
const ONE = sheet(
  ["A", "登录", "C"],
  ["B", "文章", "无"],
  ["C", "登录"],
  ["D", "文章", "Z", "跳过"],
  ["E", "文章", "A，B"],
);
const TWO = { One: ONE, Two: sheet(["A", "其他"], ["F", "其他", "A、E"], ["G", "其他"], ["G", "其他"]) };

/** Gives each selected case as `Sheet!row`, with those that it waits for. */
async function select(sheets, config) {
  const { dir } = project({ "a.xlsx": xlsx(sheets), "c.json": { xlsx: "/a.XLSX", ...config } });
  const { cases } = await readWorkbook(
    { path: join(dir, "a.xlsx"), name: "a.xlsx", lines: [] },
    await readTestcaseConfig(join(dir, "c.json"), "c.json"),
  );
  return cases.map(({ id, after = [] }) => [id, ...after].join("<").replace(/a\.xlsx:(Cases!)?/g, "")).join(" ");
}
const cases = (caseIds, sheetName) => ({ scope: { type: "cases", ranges: [{ sheetName, caseIds }] } });

test.each([
  [ONE, { name: null, scope: null, rule: null, retry: null, order: null }, "2<4 3 4 5 6<2<3"],
  [ONE, { order: "serial" }, "2 3<2 4<3 5 6<4"],
  [ONE, { order: "module_serial" }, "2 3 4<2 5 6<3"],
  [ONE, { scope: { type: "sheets", sheetNames: null }, order: "dependency" }, "2<4 3 4 5 6<2<3"],
  [ONE, { scope: { type: "modules", ranges: [{ modules: ["登录"] }] } }, "2<4 4"],
  [TWO, {}, "One!2<One!4 One!3 One!4 One!5 One!6<One!2<One!3 Two!2 Two!3<Two!2<One!6 Two!4 Two!5"],
  [TWO, cases(["A"], "Two"), "Two!2"],
])("selects and orders: %#", async (sheets, config, selected) => {
  expect(await select(sheets, config)).toBe(selected);
});

test.each([
  [ONE, cases(["A"]), 'a.xlsx Cases!C2: the prerequisite "C" is not among the selected cases'],
  [sheet(["A", "", "Q"]), {}, 'a.xlsx Cases!C2: no case has the id "Q"'],
  [sheet(["A", "", "B"], ["B", "", "A"]), {}, "a.xlsx Cases!C3: these cases wait for each other: A → B → A"],
  [sheet(["A", "", "B"], ["B", ""], ["C", ""], ["B", ""]), {}, '"B" is the id of both'],
  [
    [
      ["Title", "Steps"],
      ["A", "a"],
    ],
    { order: "dependency" },
    'the sheet "Cases" lacks one',
  ],
  [TWO, { scope: { type: "sheets" } }, "scope.sheetNames is needed"],
  [TWO, { scope: { type: "sheets", sheetNames: ["Three"] } }, 'no sheet "Three" holds cases'],
  [TWO, cases(["A"]), "scope.ranges.0.sheetName is needed"],
  [TWO, cases(["G"], "Two"), '"G" is the id of rows 4 and 5'],
  [ONE, cases(["D"]), 'the case "D" is marked as skipped'],
  [ONE, cases([]), "caseIds: must name at least one"],
  [ONE, { scope: { type: "modules", ranges: [{ modules: ["支付"] }] } }, 'no module "支付"'],
  [
    ONE,
    { scope: { type: "modules", ranges: [{ modules: ["登录"] }, { sheetName: "Cases", modules: ["文章"] }] } },
    "names the same sheet",
  ],
  [ONE, { scope: { type: "all", ranges: [] } }, 'unknown key: "ranges"'],
  [ONE, { xlsx: "a.xlsx" }, "xlsx: must be an absolute path"],
  [ONE, { xlsx: "/a.xls" }, "xlsx: must name a .xlsx file"],
  [ONE, { name: " " }, "name: must not be blank"],
  [ONE, { workers: 33 }, "workers"],
  [ONE, { workers: null }, "workers"],
  [ONE, { verbose: null }, "verbose"],
  [ONE, { variables: null }, "variables: expected an object"],
  [ONE, { retry: 3 }, "retry"],
  [ONE, { variables: { order: 2 ** 63 } }, "too long to be kept exactly"],
  [ONE, { variables: { a: 1, " a": 2 } }, '"a" is given twice'],
  [ONE, { variables: { "a=b": 1 } }, "a variable's name cannot"],
])("refuses: %#", async (sheets, config, message) => {
  await expect(select(sheets, config)).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringContaining(message),
  });
});

test("a case on a form is selected by the row that results give for it", async () => {
  const form = (id) => [
    ["Test Case ID", id, "Description", `Case ${id}`],
    ["Step #", "Step Details", "Expected Results"],
    ["1", "a", "x"],
  ];
  const { dir } = project({ "a.xlsx": xlsx([...form("T1"), [], ...form("T2")]) });
  const read = async (lines) => (await readWorkbook({ path: join(dir, "a.xlsx"), name: "a.xlsx", lines })).cases;
  const all = await read([]);
  expect(all).toHaveLength(2);
  for (const each of all) expect(await read([each.source.row])).toEqual([each]);
});
