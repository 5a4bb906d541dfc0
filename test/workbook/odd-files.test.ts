import { expect, test } from "vitest";
import { readSuite } from "../../src/suite/read-suite.ts";
import { withResults } from "../../src/suite/workbook/results.ts";
import { project } from "../support/cli.ts";
import { afterData, cellsOf, edited, merged, open, outline, partOf, withCells, xlsx } from "./build.ts";

test.each(["xls", "et", "ods", "XLSM"])("a .%s file is to be saved as .xlsx", async (extension) => {
  const { dir } = project({ [`a.${extension}`]: "x" });
  await expect(readSuite([`a.${extension}`], dir)).rejects.toThrow('save it as an "Excel Workbook (.xlsx)"');
});

test("a checklist of descriptions holds cases, and a table of values does not", async () => {
  const bytes = xlsx({
    List: [
      ["Test case", "Page/view", "Test description", "Test passed (yes/no)"],
      ["1", "Cart", "Press Pay and verify the receipt", "yes"],
      ["2", "Cart", "Check the total", "no"],
    ],
    Rates: [
      ["Test case", "Miles (input)", "Expected (output)", "Test passed (yes/no)"],
      ["1", "12", "Zone B", "yes"],
    ],
  });
  expect(await outline(bytes)).toEqual(["2 1 1: Press Pay and verify the receipt", "3 2 2: Check the total"]);
  expect((await open(bytes)).notes.at(-1).text).toContain('"Rates" (it has expected values, but no steps or titles)');
});

test("a numbered list under a decorated heading is a case a row, without its sections and totals", async () => {
  const rows = [
    ["Test Cases", "", "◆"],
    ["#", "Stat", "Test Steps"],
    ["1", "i", "CART"],
    ["2", "P", "Verify the total"],
    ["3", "F", "Verify the tax"],
    ["4"],
    ["", "", ""],
  ];
  const bytes = withCells(merged(xlsx(rows), "A1:B1"), { C7: "><f>COUNTA(C3:C6)</f><v>3</v>" });
  expect(await outline(bytes)).toEqual(["4 2 2: Verify the total", "5 3 3: Verify the tax"]);
  expect((await open(bytes)).cases[0].test.group).toBe("CART");
});

test("steps that are split into a keyword and an element are refused, with both columns", async () => {
  const header = ["用例标题", "测试步骤", "操作", "元素", "预期结果"];
  await expect(open(xlsx([header, ["查询", "1", "输入", "单号"], ["", "2", "点击", "查询按钮"]]))).rejects.toThrow(
    'a keyword in C ("操作") and an element in D ("元素")',
  );
  expect(await outline(xlsx([header, ["查询", "1", "点击“查询”按钮", "查询按钮"]]))).toEqual([
    "2 查询: 点击“查询”按钮",
  ]);
});

const HEADER = ["Title", "Steps", "Expected"];
const PLAIN = xlsx([HEADER, ["A", "a", "x"]]);
const TABLE = "xl/tables/table1.xml";

async function write(bytes) {
  const workbook = await open(bytes);
  const entry = { verdict: "passed", lines: [{ text: "the record" }] };
  return withResults(workbook, new Map([[workbook.cases[0].test.id, entry]]), true);
}

const withTables = (bytes, ...tables) =>
  edited(bytes, {
    ...Object.fromEntries(
      tables.map((attributes, index) => [
        `xl/tables/table${index + 1}.xml`,
        `<table ${attributes}><tableColumns><tableColumn id="1" name="a"/></tableColumns></table>`,
      ]),
    ),
    "xl/worksheets/_rels/sheet1.xml.rels": `<Relationships>${tables
      .map((_, index) => `<Relationship Id="t${index}" Type="x/table" Target="../tables/table${index + 1}.xml"/>`)
      .join("")}</Relationships>`,
  });

test.each([
  [
    "a merge",
    withTables(afterData(PLAIN, '<mergeCells><mergeCell ref="D21:E22"/></mergeCells>'), 'ref="A1:C31"'),
    "F2",
  ],
  ["another table", withTables(PLAIN, 'ref="A1:C31"', 'ref="D20:E25"'), "F2"],
  ["its query", withTables(PLAIN, 'ref="A1:C31" tableType="queryTable"'), "D2"],
])("a table is not widened against %s", async (_, bytes, verdictAt) => {
  const written = await write(bytes);
  expect(partOf(written, TABLE)).toBe(partOf(bytes, TABLE));
  expect(cellsOf(written)[verdictAt]).toBe("Pass");
});

const afterSheets = async (xml) =>
  partOf(
    await write(edited(PLAIN, { "xl/workbook.xml": (old) => old.replace("</sheets>", (end) => end + xml) })),
    "xl/workbook.xml",
  );

test.each(["<functionGroups/>", '<functionGroups builtInGroupCount="17"/>'])("calcPr comes after %s", async (xml) => {
  expect(await afterSheets(xml)).toContain(`${xml}<calcPr`);
});

test("the print area takes in the new columns", async () => {
  const area = (tab, to) => `<definedName name="_xlnm.Print_Area" localSheetId="${tab}">Cases!$A$1:${to}</definedName>`;
  expect(await afterSheets(`<definedNames>${area(0, "$C$9")}${area(1, "$C$9")}</definedNames>`)).toContain(
    area(0, "$F$9") + area(1, "$C$9"),
  );
});
