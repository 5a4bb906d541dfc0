import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import fc from "fast-check";
import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { withResults } from "../../src/suite/workbook/results.ts";
import { openWorkbook } from "../../src/suite/workbook/workbook.ts";
import { WorkbookFile } from "../../src/suite/workbook/workbook-file.ts";
import { project, ROOT } from "../support/cli.ts";
import { afterData, cellsOf, edited, merged, open, partOf, SHEET, withCells, xlsx } from "./build.ts";

const RECORD = "Run 20260101-120000-ab12";
const HEADER = ["Title", "Steps", "Expected"];
const PLAIN = xlsx([HEADER, ["A", "a", "x"], ["B", "b", "y"], ["C", "c", "z"]]);

function resultsFor(workbook, verdicts, lines = [{ text: RECORD }]) {
  return withResults(
    workbook,
    new Map(verdicts.map((verdict, index) => [workbook.cases[index].test.id, { verdict, lines }])),
    true,
  );
}
const write = async (bytes, verdicts, lines) => resultsFor(await open(bytes), verdicts, lines);
const dropdown = (formula) =>
  `<dataValidations><dataValidation type="list" sqref="D2:D9"><formula1>${formula}</formula1></dataValidation></dataValidations>`;

test("adds the columns once, and a second run updates the same cells", async () => {
  const first = await write(PLAIN, ["passed", "failed", "unverifiable"]);
  expect(cellsOf(first)).toEqual({
    ...cellsOf(PLAIN),
    D1: "Test Result",
    E1: "Actual Result",
    F1: "Test Record",
    D2: "Pass",
    D3: "Fail",
    D4: "Unverifiable",
    F2: RECORD,
    F3: RECORD,
    F4: RECORD,
  });
  const second = await write(first, ["failed", "error"]);
  expect(cellsOf(second)).toEqual({ ...cellsOf(first), D2: "Fail", D3: "Error" });
  expect(partOf(second, "xl/styles.xml")).toBe(partOf(first, "xl/styles.xml"));
});

test("leaves alone a row that is skipped with a reason", async () => {
  const marks = ["Skip - needs hardware", "跳过（暂不测）", "Skipped until May", "Pass"];
  const bytes = xlsx([[...HEADER, "Status"], ...marks.map((mark, index) => [`T${index}`, "a", "x", mark])]);
  const { D2, D3, D4, D5 } = cellsOf(await write(bytes, ["failed", "failed", "failed", "failed"]));
  expect([D2, D3, D4, D5]).toEqual([...marks.slice(0, 3), "Fail"]);
});

test("never writes into the cells that an array formula fills", async () => {
  const rows = [[...HEADER, "Status"], ...["A", "B", "C"].map((title) => [title, "a", "x", "Pass"])];
  const bytes = withCells(xlsx(rows), { D2: 't="str"><f t="array" ref="D2:D4">Other!A2:A4</f><v>Pass</v>' });
  const written = cellsOf(await write(bytes, ["failed", "failed", "failed"]));
  expect(written).toMatchObject({ D3: "Pass", D4: "Pass", E2: "Fail", E3: "Fail", E4: "Fail" });
});

test("never writes over expectations, formulas, lists beside the table or skipped rows", async () => {
  const expectations = xlsx([
    ["标题", "步骤", "测试结果", "", "选项"],
    ["甲", "点击", "成功", "", "高"],
  ]);
  const once = await write(expectations, ["failed"]);
  expect(cellsOf(once)).toEqual({
    ...cellsOf(expectations),
    D1: "Sayso 结果",
    D2: "失败",
    F1: "实际结果",
    G1: "测试执行过程",
    G2: RECORD,
  });
  expect(cellsOf(await write(once, ["passed"]))).toEqual({ ...cellsOf(once), D2: "通过" });

  const rows = [
    [...HEADER, "Status"],
    ["A", "a", "x", ""],
    ["B", "b", "y", "Skipped"],
    ["C", "c", "z", "Fail"],
  ];
  const written = await write(withCells(xlsx(rows), { D2: 't="str"><f>D4</f><v>Fail</v>' }), [
    "passed",
    "passed",
    "passed",
  ]);
  expect(partOf(written, SHEET)).toContain("<f>D4</f>");
  expect(cellsOf(written)).toMatchObject({ F2: `Pass\n${RECORD}`, D3: "Skipped", D4: "Pass" });
  expect(cellsOf(written).F3).toBeUndefined();
});

test.each([
  ["Status", dropdown('"Skipped,Not Tested,Passed,Failed,Blocked"'), ["Passed", "Failed", "Unverifiable"]],
  ["Status", dropdown('"通过,不通过,跳过"'), ["通过", "不通过", "Unverifiable"]],
  ["Status", dropdown("Lists!$A$1:$A$3"), ["OK", "NG", "待验证"]],
  ["Test passed (yes/no)", "", ["yes", "no", "Unverifiable"]],
])("writes in the words of %s %s", async (header, xml, words) => {
  const bytes = xlsx({
    Cases: [
      [...HEADER, header],
      ["A", "a", "x"],
      ["B", "b", "y"],
      ["C", "c", "z"],
    ],
    Lists: [["OK"], ["NG"], ["待验证"]],
  });
  const { D2, D3, D4 } = cellsOf(await write(afterData(bytes, xml), ["passed", "failed", "unverifiable"]));
  expect([D2, D3, D4]).toEqual(words);
});

test("gives each step's row its own record, unless the cell is merged, and leaves no stale verdict", async () => {
  const bytes = xlsx([
    [...HEADER, "Test Record", "Status"],
    ["A", "a", "", "", "Fail"],
    ["", "b", "y", "✗ Step: b", "Fail"],
  ]);
  const lines = [{ text: "run" }, { row: 2, text: "a" }, { row: 3, text: "b" }];
  expect(cellsOf(await write(bytes, ["passed"], lines))).toMatchObject({
    D2: "run\na",
    D3: "b",
    E2: "Pass",
    E3: "Pass",
  });
  expect(cellsOf(await write(merged(bytes, "D2:D3"), ["passed"], lines)).D2).toBe("run\na\nb");
});

test("writes a form's verdict beside its label", async () => {
  const bytes = xlsx([
    ["Title", "A"],
    ["Status", "Not Tested"],
    ["Step", "Action", "Expected", "Actual"],
    ["1", "a", "x"],
  ]);
  expect(cellsOf(await write(bytes, ["failed"]))).toEqual({
    ...cellsOf(bytes),
    B2: "Fail",
    E3: "Test Record",
    E4: RECORD,
  });
});

test("any text stays that text, within Excel's limit for a cell", async () => {
  const workbook = await open(PLAIN);
  const record = (text) => cellsOf(resultsFor(workbook, ["passed"], [{ text }])).F2;
  const pieces = fc.constantFrom(
    "=1+1",
    "<c>",
    "&amp;",
    "_x0041_",
    "\u001b",
    "\u0000",
    "\ud83d",
    "😀",
    "\n",
    "$&",
    '"',
    "]]>",
  );
  const roundTrip = fc.property(fc.array(pieces), (texts) => record(`=${texts.join("")}.`) === `=${texts.join("")}.`);
  fc.assert(roundTrip, { seed: 1, numRuns: 40 });
  const long = record(`start${"😀".repeat(20_000)}end`);
  expect(long.length).toBeLessThanOrEqual(32_767);
  expect(long).toMatch(/^start(😀)+\n…\n(😀)+end$/u);
});

test("extends filters and tables, fits widths, asks for recalculation and copies all else", async () => {
  const columns = HEADER.map((name, index) => `<tableColumn id="${index + 1}" name="${name}"/>`).join("");
  const bytes = edited(afterData(PLAIN, '<autoFilter ref="A1:C4"/>'), {
    [SHEET]: (xml) =>
      xml.replace(
        /<cols>.*<\/cols>/,
        '<cols><col min="1" max="1" width="3" hidden="1"/><col min="2" max="16384" width="9" style="2"/></cols>',
      ),
    "xl/tables/table1.xml": `<table ref="A1:C4"><autoFilter ref="A1:C4"/><tableColumns count="3">${columns}</tableColumns></table>`,
    "xl/worksheets/_rels/sheet1.xml.rels":
      '<Relationships><Relationship Id="a" Type="x/table" Target="../tables/table1.xml"/></Relationships>',
    "xl/media/image1.png": "pixels",
  });
  const written = await write(bytes, ["passed"], [{ text: "宽".repeat(80) }]);
  const sheet = partOf(written, SHEET);
  expect(sheet).toContain('<autoFilter ref="A1:F4"/>');
  expect(
    [...sheet.matchAll(/<col min="(\d+)" max="(\d+)" width="(\d+)" (\w+)/g)].map((match) => match.slice(1).join(" ")),
  ).toEqual([
    "1 1 3 hidden",
    "2 2 10 style",
    "3 3 10 style",
    "4 4 13 style",
    "5 5 15 style",
    "6 6 50 style",
    "7 16384 9 style",
  ]);
  expect(partOf(written, "xl/tables/table1.xml")).toMatch(
    /^<table ref="A1:F4"><autoFilter ref="A1:F4"\/><tableColumns count="6">.*id="6" name="Test Record"/,
  );
  expect(partOf(written, "xl/workbook.xml")).toContain('</sheets><calcPr fullCalcOnLoad="1"/>');
  const [before, after] = [bytes, written].map((zip) => unzipSync(zip));
  const changed = Object.keys(after).filter((name) => Buffer.compare(before[name], after[name]) !== 0);
  expect(changed.sort()).toEqual(["xl/styles.xml", "xl/tables/table1.xml", "xl/workbook.xml", SHEET]);
});

test("drops the saved values of just those formulas that depend on the results", async () => {
  const sheets = {
    "My cases": [
      [...HEADER, "Status"],
      ["A", "a", "x"],
    ],
    Summary: [["", "", ""]],
  };
  const formulas = {
    A1: "><f>B1*2</f><v>7</v>",
    B1: `><f>COUNTIF('My cases'!$D:$D,"Pass")</f><v>7</v>`,
    C1: "><f>COUNTA('My cases'!A2:A9)</f><v>7</v>",
  };
  const written = await write(withCells(xlsx(sheets), formulas, "xl/worksheets/sheet2.xml"), ["passed"]);
  expect(cellsOf(written, 1)).toEqual({ C1: "7" });
  expect(partOf(written, "xl/worksheets/sheet2.xml").match(/<f>/g)).toHaveLength(3);
});

test("keeps the values of formulas that cases are read from, so that a second run has them", async () => {
  const bytes = withCells(
    xlsx([
      ["ID", "Steps", "Expected"],
      ["", "a", "x"],
    ]),
    { A2: "><f>N(OFFSET(A2,-1,0))+1</f><v>1</v>" },
  );
  expect(cellsOf(await write(bytes, ["passed"])).A2).toBe("1");
});

test("a row grows to show its record, unless someone has set its height", async () => {
  const bytes = edited(PLAIN, { [SHEET]: (xml) => xml.replace('<row r="3"', '<row r="3" ht="20" customHeight="1"') });
  const written = await write(bytes, ["passed", "passed"], [{ text: "a\nb\nc" }]);
  expect(partOf(written, SHEET).match(/(?<= ht=")\d+/g)).toEqual(["48", "20"]);
  const again = await write(written, ["passed", "passed"], [{ text: "a", actual: "long ".repeat(40) }]);
  expect(partOf(again, SHEET).match(/(?<= ht=")\d+/g)).toEqual(["80", "20"]);
});

test.each([
  [[["Actual Result"], ["Status"]], { B4: RECORD, B5: "Pass" }],
  [[], { C1: "Sayso Result", C2: "Pass", D1: "Sayso Record", D2: RECORD }],
])("writes to a sheet of labels, twice in the same cells: %j", async (more, added) => {
  const bytes = xlsx([["Title", "A"], ["Steps", "a"], ["Expected Result", "x"], ...more]);
  expect(cellsOf(await write(await write(bytes, ["failed"]), ["passed"]))).toEqual({ ...cellsOf(bytes), ...added });
});

test("finds the columns that the first release added", async () => {
  const bytes = readFileSync(new URL("written-by-0.1.xlsx", import.meta.url));
  expect(cellsOf(await write(bytes, ["failed"]))).toEqual({
    ...cellsOf(bytes),
    D2: "Fail",
    E2: RECORD,
    F1: "Actual Result",
  });
});

describe("saving", () => {
  async function fileOf(name = "a.xlsx") {
    const folder = project({ "a.xlsx": PLAIN });
    const path = join(folder.dir, "a.xlsx");
    if (name !== "a.xlsx") symlinkSync(path, join(folder.dir, name));
    const workbook = await openWorkbook(join(folder.dir, name), name);
    return {
      folder,
      path,
      file: new WorkbookFile(workbook, join(folder.dir, "originals")),
      bytes: resultsFor(workbook, ["passed"]),
    };
  }

  test.skipIf(process.platform === "win32")(
    "keeps a private copy, the file's permissions and a link to it",
    async () => {
      const { folder, path, file, bytes } = await fileOf("link.xlsx");
      chmodSync(path, 0o664);
      await file.save(bytes);
      await file.save(bytes);
      expect(cellsOf(readFileSync(path)).D2).toBe("Pass");
      expect(readFileSync(file.originalCopy).equals(PLAIN)).toBe(true);
      expect([path, file.originalCopy].map((each) => statSync(each).mode & 0o777)).toEqual([0o664, 0o600]);
      expect(lstatSync(join(folder.dir, "link.xlsx")).isSymbolicLink()).toBe(true);
    },
  );

  test.each([
    ["~$a.xlsx", "is open in another program"],
    [".~lock.a.xlsx#", "is open in another program"],
    ["a.xlsx", "was changed by someone else"],
  ])("stops when someone writes %s", async (name, message) => {
    const { folder, path, file, bytes } = await fileOf();
    writeFileSync(join(folder.dir, name), "theirs");
    const theirs = readFileSync(path);
    await expect(file.save(bytes)).rejects.toThrow(message);
    expect(readFileSync(path).equals(theirs)).toBe(true);
    expect(folder.files().filter((each) => each.endsWith(".tmp"))).toEqual([]);
  });

  test("two workbooks in one folder each get their own bytes when saved at once", async () => {
    const books = { "a.xlsx": PLAIN, "b.xlsx": xlsx([HEADER, ["Other", "o", "p"]]) };
    const { dir } = project(books);
    const names = Object.keys(books);
    const workbooks = await Promise.all(names.map((name) => openWorkbook(join(dir, name), name)));
    await Promise.all(
      workbooks.map((each) => new WorkbookFile(each, join(dir, "originals")).save(resultsFor(each, ["passed"]))),
    );
    expect(names.map((name) => cellsOf(readFileSync(join(dir, name))))).toMatchObject([
      { A2: "A", D2: "Pass" },
      { A2: "Other", D2: "Pass" },
    ]);
  });

  test("a kill at any moment leaves a whole file, and the next save clears up", async () => {
    const { folder, path } = await fileOf();
    const load = (name) => `await import("${pathToFileURL(join(ROOT, "dist/suite/workbook", name))}")`;
    const saver = `
      const workbook = await (${load("workbook.js")}).openWorkbook("a.xlsx", "a.xlsx");
      const file = new (${load("workbook-file.js")}).WorkbookFile(workbook, "originals");
      const { withResults } = ${load("results.js")};
      workbook.book.parts["xl/media/large.png"] = new Uint8Array(4e6);
      const entriesOf = (verdict) => new Map(workbook.cases.map(({ test }) => [test.id, { verdict, lines: [] }]));
      const versions = ["passed", "failed"].map((verdict) => withResults(workbook, entriesOf(verdict), true));
      for (let turn = 0; ; turn++) {
        await file.save(versions[turn % 2]);
        if (turn === 0) console.log("saving");
      }`;
    for (const delay of fc.sample(fc.nat(40), { seed: 1, numRuns: Number(process.env.KILLS ?? 8) })) {
      const child = spawn(process.execPath, ["--input-type=module", "-e", saver], {
        cwd: folder.dir,
        stdio: ["ignore", "pipe", "inherit"],
      });
      await once(child.stdout, "data");
      await sleep(delay);
      child.kill("SIGKILL");
      await once(child, "close");
      const { D2, D3, D4 } = cellsOf(readFileSync(path));
      expect([D2, D3, D4].join()).toMatch(/^(Pass|Fail),\1,\1$/);
      expect(folder.files().filter((each) => each.startsWith(".sayso-")).length).toBeLessThanOrEqual(1);
    }
  });
});
