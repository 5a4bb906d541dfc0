import { describe, expect, test } from "vitest";
import { edited, merged, open, outline, SHEET, withCells, xlsx } from "./build.ts";

const SPELLINGS = {
  id: "Test Case ID,ID,TestID,Case ID,#,No,Test case,TestCase_No,Test Case#,用例编号,用例ID,序号,测试用例编号,测试编号,编号,测试用例ID",
  module:
    "Test Scenario,Module,Module Name,Test Suite,Section,Feature,Main Area,Sub Area,Page/view,模块,所属模块,项目/模块,功能模块,用例目录,测试项,测试子项,测试项目,测试功能,功能,子功能,需求功能点,测试需求",
  title:
    "Title,Test Case Title,Test Title,Test Case,Test Name,Case Name,Scenario,Test Scenario,TestCases,Test Case Description,Title/Backlog item,Test Scenearios,用例标题,用例名称,标题,测试目的,案例名称,Case名称,测试场景,测试描述,测试点,测试项,功能点",
  precondition:
    "Precondition(s),Pre-condition,Pre-requisites,Pre-requisition,Pre-Conditionns,前置条件,预置条件,前提条件,预制条件,前置",
  steps:
    "Test Step(s),Steps,Action(s),Steps to reproduce,Description (Action/Steps),Test description,TestCaseDescription,测试步骤,操作步骤,步骤描述,用例步骤,执行步骤,操作,检验点,*测试\n步骤：,测试步骤 Test Steps",
  data: "Test Data,Data,测试数据,输入",
  expected:
    "Expected Result(s),Expected Outcome,Expected Output,Expected (output),Result,Excepted Result,预期结果,预期输出,测试预期,测试结果,预期结果（必填）",
  record: "Test Record,Test Log,测试执行过程",
  result: "Status,Result,Test passed (yes/no),Pass / Fail,测试结果,执行结果,结果,测试结论,验收情况,用例结果,步骤结果",
  priority: "Priority,Test Priority,Importance,Priorty,优先级,用例等级,重要级",
  dependency: "Depends On,依赖用例,用例依赖",
};
const ROW = ["TC-1", "Cart", "Add a mug", "Open /", "Click Add", "Name: Mug", '"Added" is shown', "", "", "P1", ""];

test.each(Object.keys(SPELLINGS))("knows each spelling of the %s column", async (role) => {
  const roles = Object.keys(SPELLINGS);
  const plain = roles.map((other) => (other === "module" ? "Module" : SPELLINGS[other].split(",")[0]));
  for (const spelling of SPELLINGS[role].split(",")) {
    const { cases } = await open(xlsx([plain.with(roles.indexOf(role), spelling), ROW]));
    expect(cases[0].table.columns, spelling).toEqual(Object.fromEntries(roles.map((each, index) => [each, index + 1])));
  }
});

test.each(["Actual Result", "Actual Output", "Actual (output)", "实际结果", "实测结果"])("knows %s", async (header) => {
  const { cases } = await open(
    xlsx([
      ["Steps", "Expected", header],
      ["a", "x"],
    ]),
  );
  expect([cases[0].table.actualColumn, cases[0].table.columns.record]).toEqual([3, undefined]);
});

describe("columns that their content decides", () => {
  const columnsOf = async (rows, settings) => (await open(xlsx(rows), settings)).cases[0].table.columns;

  test("steps that are only numbers, review states, and verdicts under Actual Result", async () => {
    const header = ["标题", "测试步骤", "操作", "预期结果", "状态", "实际结果"];
    expect(await columnsOf([header, ["甲", "1", "点击", "显示", "已评审", "不通过：没有提示"]])).toEqual({
      title: 1,
      stepNumber: 2,
      steps: 3,
      expected: 4,
      result: 6,
    });
  });

  test("the last test cycle takes the results", async () => {
    const header = ["Title", "Steps", "Expected", "Actual Result", "Status", "Actual Result", "Status"];
    const { cases } = await open(xlsx([header, ["A", "Click", "Shown", "Fine", "Pass"]]));
    expect(cases[0].table).toMatchObject({ actualColumn: 6, columns: { result: 7 } });
  });

  test("two columns of steps are refused until the config chooses", async () => {
    const rows = [
      ["Title", "Steps", "Test Steps", "Expected"],
      ["A", "Click", "Tap", "Shown"],
    ];
    await expect(columnsOf(rows)).rejects.toThrow('columns B ("Steps") and C ("Test Steps") could each hold the steps');
    expect(await columnsOf(rows, { columns: { steps: "C" } })).toMatchObject({ steps: 3 });
  });

  test("the config names headers that Sayso does not know", async () => {
    const rows = [
      ["Fall", "Schritte", "Erwartet"],
      ["A", "Click", "Shown"],
    ];
    await expect(columnsOf(rows)).rejects.toThrow("a.xlsx holds no cases");
    const columns = { title: "Fall", steps: "Schritte", expected: "Erwartet" };
    expect(await columnsOf(rows, { columns })).toEqual({ title: 1, steps: 2, expected: 3 });
    await expect(columnsOf(rows, { columns: { ...columns, id: "Nummer" } })).rejects.toThrow('has no column "Nummer"');
    await expect(columnsOf(rows, { columns: { ...columns, result: "C" } })).rejects.toThrow("which Sayso overwrites");
  });

  test("a header from the config that no sheet has is warned of, where another column serves", async () => {
    const bytes = xlsx([
      ["Title", "Steps", "Expected"],
      ["A", "Click", "Shown"],
    ]);
    const warnings = async (settings) =>
      (await open(bytes, settings)).notes.filter(({ level }) => level === "warning").map(({ text }) => text);
    expect(await warnings({ columns: { steps: "How to test" } })).toEqual([
      'a.xlsx has no column "How to test", which sayso.config.json names as "steps". Sayso uses the column that it would choose by itself.',
    ]);
    expect(await warnings({ columns: { steps: "steps", expected: "C", result: "F" } })).toEqual([]);
  });
});

describe("a case a row", () => {
  test("under titles, with banners, a help row, a repeated header and notes around it", async () => {
    const header = ["", "ID", "Title", "Steps", "Expected Result"];
    const rows = [
      ["", "Shop QA"],
      ["", "Module", "Cart", "Status", "Approved"],
      header,
      ["", "(unique)", "(short)", "(one to a line)", ""],
      ["", "Section 1: Adding"],
      ["", "T1", "Add", "1. Open /\n2. Click Add", "Added", "", "Pass"],
      ["", "T1", "Add again", "Click Add", "Added twice", "", "Fail"],
      header,
      ["", "", "No id", "Click Remove", "Removed"],
      ["", "T4", "No steps yet"],
      ["", "T5"],
      ["", "Tested by", "QA"],
    ];
    const bytes = merged(xlsx(rows), "B1:E1", "B5:E5");
    expect(await outline(bytes)).toEqual([
      "6 T1 Add: Open / | Click Add | →Added",
      "7 T1 Add again: Click Add | →Added twice",
      "9 No id: Click Remove | →Removed",
      "10 T4 No steps yet: ",
    ]);
    expect((await open(bytes)).cases[0].test.group).toBe("Section 1: Adding");
  });

  test("with a header of two rows, and cases merged down for height", async () => {
    const rows = [
      ["编号", "用例", "", "结果"],
      ["", "测试步骤", "预期结果", ""],
      ["1", "点击", "显示"],
      [],
      ["2", "输入", "提示"],
      [],
    ];
    const bytes = merged(xlsx(rows), "A1:A2", "B1:C1", "D1:D2", "A3:A4", "B3:B4", "C3:C4", "A5:A6", "B5:B6", "C5:C6");
    expect(await outline(bytes)).toEqual(["3 1 1: 点击 | →显示", "5 2 2: 输入 | →提示"]);
    expect((await open(bytes)).cases[0].table.columns.result).toBe(4);
  });

  test("sharing a merged title, precondition or steps", async () => {
    const rows = [
      ["Title", "Precondition", "Steps", "Data", "Expected"],
      ["Log in", "Open /", "1. Enter Name\n2. Submit", "ana", "Welcome"],
      ["", "", "", "bob", "Refused"],
      ["", "", "1. Wait\n2. Submit", "", "Required"],
    ];
    expect(await outline(merged(xlsx(rows), "A2:A4", "B2:B4", "C2:C3"))).toEqual([
      "2 Log in: (Open /) | Enter Name | Submit | →Welcome",
      "3 Log in: (Open /) | Enter Name | Submit | →Refused",
      "4 Log in: (Open /) | Wait | Submit | →Required",
    ]);
  });

  test("pairs numbered expectations only when told to", async () => {
    const bytes = xlsx([
      ["Title", "Steps", "Expected"],
      ["A", "1. a\n2. b", "1. x\n2. y"],
      ["B", "1. a\n2. b\n3. c", "1. x\n2. y"],
    ]);
    expect(await outline(bytes)).toEqual(["2 A: a | b | →x | →y", "3 B: a | b | c | →x | →y"]);
    const owners = (await open(bytes)).cases.map(({ test }) => test.steps.flatMap(({ ownStep }) => ownStep ?? []));
    expect(owners).toEqual([[0], []]);
    expect(await outline(bytes, { pairExpectations: true })).toEqual([
      "2 A: a | →x | b | →y",
      "3 B: a | →x | b | →y | c",
    ]);
  });
});

describe("a step a row", () => {
  const header = ["ID", "Title", "Steps", "Expected"];
  const cases = ["2 T1 A: a | →x | b | →y", "4 T2 B: c | d | →z"];

  test.each([
    ["blank keys", xlsx([header, ["T1", "A", "a", "x"], ["", "", "b", "y"], ["T2", "B", "c"], ["", "", "d", "z"]])],
    [
      "repeated keys",
      xlsx([header, ["T1", "A", "a", "x"], ["T1", "A", "b", "y"], ["T2", "B", "c"], ["T2", "B", "d", "z"]]),
    ],
    [
      "numbers in the cells",
      xlsx([header, ["T1", "A", "1. a", "x"], ["", "", "2. b", "y"], ["T2", "B", "1. c"], ["", "", "2. d", "z"]]),
    ],
    [
      "merged cells",
      merged(
        xlsx([header, ["T1", "A", "a", "x"], ["", "", "b", "y"], ["T2", "B", "c", "z"], ["", "", "d"]]),
        "A2:A3",
        "B2:B3",
        "A4:A5",
        "B4:B5",
        "D4:D5",
      ),
    ],
  ])("with %s", async (_, bytes) => {
    expect(await outline(bytes)).toEqual(cases);
  });

  test("with a row for the title, and steps counted under No.", async () => {
    expect(await outline(xlsx([header, ["T1", "A"], ["", "", "a"], ["", "", "b", "y"]]))).toEqual([
      "2 T1 A: a | b | →y",
    ]);
    const counted = [
      ["Title", "No.", "Steps", "Expected"],
      ["A", "1", "a"],
      ["", "2", "b", "y"],
      ["B", "1", "c", "z"],
    ];
    expect(await outline(xlsx(counted))).toEqual(["2 A: a | b | →y", "4 B: c | →z"]);
  });
});

describe("a case a sheet", () => {
  const form = (id) => [
    ["Test Case ID", id, "Description", `Case ${id}`],
    ["Prerequisites:"],
    ["Open /"],
    [],
    ["Step #", "Step Details", "Expected Results"],
    ["1", "a", "x"],
    ["2", "b", "y"],
  ];

  test("beside sheets that hold no cases", async () => {
    const bugs = [
      ["Bug ID", "Steps to reproduce", "Expected Result", "Status"],
      ["B1", "a", "x"],
    ];
    const bytes = xlsx({
      Index: [
        ["ID", "Title", "Status"],
        ["T1", "A"],
      ],
      One: form("T1"),
      Bugs: bugs,
      Empty: [],
    });
    expect(await outline(bytes)).toEqual(["1 T1 Case T1: (Open /) | a | →x | b | →y"]);
  });

  test("or several, one under another", async () => {
    expect(await outline(xlsx([...form("T1"), [], ...form("T2")]))).toEqual([
      "1 T1 Case T1: (Open /) | a | →x | b | →y",
      "9 T2 Case T2: (Open /) | a | →x | b | →y",
    ]);
  });
});

describe("the file", () => {
  const rows = [
    ["Title", "Steps", "Expected"],
    ["A", "a", "x"],
  ];
  const ole = (rest) => Buffer.concat([Buffer.from("d0cf11e0a1b11ae1", "hex"), Buffer.from(rest, "utf16le")]);

  test("may have prefixed XML, cells with no address, rich text and _x000D_", async () => {
    const rich = withCells(xlsx(rows), {
      B2: 't="inlineStr"><is><r><t>1.a_x000D_</t></r><r><t>2.b</t></r><rPh><t>no</t></rPh></is>',
    });
    const odd = (xml) =>
      xml
        .replace(/ r="\w+"/g, "")
        .replace(/<(\/?)(?=[a-z])/g, "<$1x:")
        .replace("xmlns=", "xmlns:x=");
    expect(await outline(edited(rich, { [SHEET]: odd }))).toEqual(["2 A: a | b | →x"]);
  });

  test("gives variables as Excel displays them", async () => {
    const names = ["id", "day", "share", "日期", "时间", "on", "sum", "blank"];
    const styled = edited(xlsx({ Cases: rows, 变量: [["变量名", "默认值"], ...names.map((name) => [name, ""])] }), {
      "xl/styles.xml": (xml) =>
        xml.replace("</cellXfs>", `${[14, 10, 31, 34].map((id) => `<xf numFmtId="${id}"/>`).join("")}</cellXfs>`),
    });
    const cells = {
      B2: "><v>139123456789</v>",
      B3: 's="3"><v>45826</v>',
      B4: 's="4"><v>0.125</v>',
      B5: 's="5"><v>45826</v>',
      B6: 's="6"><v>0.625</v>',
      B7: 't="b"><v>1</v>',
      B8: "><f>0.1+0.2</f><v>0.30000000000000004</v>",
    };
    const bytes = withCells(styled, cells, "xl/worksheets/sheet2.xml");
    expect((await open(bytes)).variables).toEqual({
      id: "139123456789",
      day: "2025-06-18",
      share: "12.50%",
      日期: "2025年6月18日",
      时间: "下午3时00分",
      on: "TRUE",
      sum: "0.3",
    });
    const from1904 = edited(bytes, {
      "xl/workbook.xml": (xml) => xml.replace("<bookViews>", '<workbookPr date1904="1"/>$&'),
    });
    expect((await open(from1904)).variables.day).toBe("2029-06-19");
  });

  test.each([
    ["is really an old .xls", () => ole("Workbook")],
    ["is encrypted", () => ole("EncryptedPackage")],
    ["looks like CSV", () => "Title\tSteps\n"],
    ["is empty", () => ""],
    ["is damaged", () => xlsx(rows).slice(0, 900)],
    ["is damaged", () => edited(xlsx(rows), { [SHEET]: "<worksheet><sheetData>" })],
    ["larger than the limit of 15 MiB", () => Buffer.alloc(15 * 1024 * 1024 + 1)],
    ["unpacks to 101 MiB", () => edited(xlsx(rows), { "xl/padding.xml": " ".repeat(100 * 1024 * 1024) })],
    [
      "more than 50,000 filled rows",
      () =>
        edited(xlsx(rows), {
          [SHEET]: (xml) => xml.replace("</sheetData>", `${"<row><c><v>1</v></c></row>".repeat(50_000)}$&`),
        }),
    ],
    [
      "Cases!A2: this has over 10,000 steps",
      () => withCells(xlsx(rows), { B2: ` t="inlineStr"><is><t>${"Go\n".repeat(10_001)}</t></is>` }),
    ],
    ["Cases!B2 is a formula with no saved value", () => withCells(xlsx(rows), { B2: "><f>A2</f>" })],
    [
      'Variables!A2: the variable "a" is also at a.xlsx Variables!A1',
      () =>
        xlsx({
          Cases: rows,
          Variables: [
            ["a", "1"],
            [" a", ""],
          ],
        }),
    ],
  ])("is refused if it %s", async (message, make) => {
    await expect(open(make())).rejects.toMatchObject({ name: "InputError", message: expect.stringContaining(message) });
  });
});

test("a step that names its expected results is followed by them", async () => {
  const steps =
    "1. Enter Name - <Refer Test Data>\n2. Click Save (Validate ER-1)\n3. Click Back (ER-2, ER-3)\n4. Log out";
  const bytes = xlsx([
    ["Title", "Steps", "Expected"],
    ["A", steps, "1. x\n2. y\n3. z\n4. last"],
  ]);
  expect(await outline(bytes)).toEqual(["2 A: Enter Name | Click Save | →x | Click Back | →y | →z | Log out | →last"]);
});

test.each([
  ["ID|Title|Steps (Step)|Steps (Expected Result)", ""],
  ["Key|Name|Test Script (Step-by-Step) - Step|Test Script (Step-by-Step) - Expected Result", ""],
  ["TCID|Test Summary|Action|Result", "T-1"],
  ["用例編號|用例標題|測試步驟|預期結果", ""],
  ["编号|测试内容|输入及操作说明|期望测试结果", ""],
])("reads %s, and takes no total for a case", async (header, repeatedId) => {
  const rows = [
    header.split("|"),
    ["T-1", "A", "a", "x"],
    [repeatedId, "", "b", "y"],
    ["T-2", "B", "c", "z"],
    ["T-3", "C", "c", "z"],
    ["Total 3", "3"],
  ];
  expect(await outline(xlsx(rows))).toEqual(["2 T-1 A: a | →x | b | →y", "4 T-2 B: c | →z", "5 T-3 C: c | →z"]);
});

test("reads cases whose steps stand beside a label", async () => {
  const form = (id) => [
    ["用例编号", id, "用例名称", "登录"],
    ["前置条件", "p"],
    ["测试步骤", "1.a"],
    ["", "2.b"],
    ["预期结果", "x"],
  ];
  expect(await outline(xlsx([...form("A-1"), ...form("A-2")]))).toEqual([
    "1 A-1 登录: (p) | a | b | →x",
    "6 A-2 登录: (p) | a | b | →x",
  ]);
});
