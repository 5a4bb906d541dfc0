import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { entryOf } from "../../src/report/workbook-record.ts";
import { withResults } from "../../src/suite/workbook/results.ts";
import { cellsOf, open, withCells, xlsx } from "./build.ts";

const HEADER = ["Title", "Steps", "Expected", "Status", "Actual Result"];
const [OLD, NEW] = ["20260101-120000-ab12", "20260202-120000-cd34"];
const recordOf = (run) => `Run ${run}\n✓ Step: a\n✓ Expected: x`;
/** With its copy of what stands under Actual Result. */
const NEW_RECORD = `${recordOf(NEW)}\n    → x`;

/** Gives every case, or the first few, a result. `missed` is what differs for its last step. */
async function write(bytes, { status = "passed", message, missed, settings, first, run = NEW } = {}) {
  const workbook = await open(bytes, settings);
  const entries = workbook.cases.slice(0, first).map(({ test, table }) => {
    const steps = test.steps.map((step) => ({ ...step, status: status === "skipped" ? status : "passed" }));
    Object.assign(steps.at(-1), missed);
    return [test.id, entryOf({ ...test, status, message, steps, attempt: 1 }, run, table.language)];
  });
  return withResults(workbook, new Map(entries), true);
}

test.each([
  [HEADER, "Sayso Actual", undefined],
  [[...HEADER.slice(0, 4), "Test Log"], "Actual Result", undefined],
  [[...HEADER.slice(0, 4), "Notes"], "Sayso Actual", { columns: { record: "Notes" } }],
])("where %j holds someone's text, Sayso adds its own columns once", async (header, F1, settings) => {
  const bytes = xlsx([header, ["A", "a", "x"], ["B", "a", "x", "Fail", "Crashed, see BUG-7"]]);
  const once = await write(bytes, { settings, run: OLD });
  const added = { D2: "Pass", D3: "Pass", F1, F2: "x", F3: "x", G1: "Sayso Record", G2: NEW_RECORD, G3: NEW_RECORD };
  expect(cellsOf(await write(once, { settings }))).toEqual({ ...cellsOf(bytes), ...added });
});

test.each([
  ["after it", `${recordOf(OLD)}\nChecked again by Ana`],
  ["before it", `Wrong: the total is off\n${recordOf(OLD)}`],
  ["on one of its lines", `${recordOf(OLD)} but only in Chrome`],
])("a record with a remark %s is kept, and whole records move out of its column", async (_, text) => {
  const rows = [
    ["A", "a", "x", "Fail", text],
    ["B", "a", "x", "Pass", recordOf(OLD)],
    ["C", "a", "x", "Pass", recordOf(OLD)],
  ];
  const { E2, E3, E4, G2, G3, G4 } = cellsOf(await write(xlsx([HEADER, ...rows]), { first: 2 }));
  expect([E2, E3, E4, G2, G3, G4]).toEqual([text, undefined, undefined, NEW_RECORD, NEW_RECORD, recordOf(OLD)]);
});

test("a remark in Sayso's own column stays under each new record", async () => {
  const bytes = xlsx([
    [...HEADER.slice(0, 4), "Sayso Record"],
    ["A", "a", "x", "Pass", `${recordOf(OLD)}\nAsk Bo`],
  ]);
  expect(cellsOf(await write(await write(bytes)))).toEqual({
    ...cellsOf(bytes),
    E2: `${NEW_RECORD}\nAsk Bo`,
    F1: "Actual Result",
    F2: "x",
  });
});

test("a word changed under Actual Result is the tester's, and Sayso goes on in a column of its own", async () => {
  const once = await write(xlsx([HEADER, ["A", "a", "x"], ["B", "a", "x"]]));
  const changed = withCells(once, { E2: 't="inlineStr"><is><t>x, but slowly</t></is>' });
  const { E2, E3, G1, G2, G3 } = cellsOf(await write(await write(changed)));
  expect([E2, E3, G1, G2, G3]).toEqual(["x, but slowly", undefined, "Sayso Actual", "x", "x"]);
});

test("a labelled cell with someone's text is left, and the record goes beside the case", async () => {
  const bytes = xlsx([
    ["Title", "A"],
    ["Steps", "a"],
    ["Expected Result", "x"],
    ["Actual Result", "It hung"],
    ["Status", "Fail"],
  ]);
  const added = { B5: "Pass", C1: "Sayso Record", C2: recordOf(NEW) };
  expect(cellsOf(await write(await write(bytes)))).toEqual({ ...cellsOf(bytes), ...added });
});

test.each([
  { status: "failed", message: "One\nand two", missed: { status: "failed", message: "One\nand two" } },
  { status: "failed", message: "An after hook threw" },
  { status: "unverifiable", message: "It has nothing to check." },
  { status: "skipped", message: "Cancelled." },
  { missed: { judged: true, message: "It looks so" } },
])("Sayso's own record is replaced in place: %j", async (result) => {
  for (const header of [HEADER, ["标题", "步骤", "预期", "测试结果", "实际结果"]]) {
    const bytes = xlsx([header, ["A", "a", "x", "Blocked"]]);
    expect(cellsOf(await write(await write(bytes, result)))).toEqual(cellsOf(await write(bytes)));
  }
});

test.each([
  ["Pass", cellsOf(readFileSync(new URL("written-by-0.1.xlsx", import.meta.url))).E2],
  ["Unverifiable", `It has nothing to check. Write an expected result.\nRun ${OLD}\n✓ Step: reworded since`],
  [
    "失败",
    `没有找到。\n运行编号 ${OLD}\n第 1 次执行：失败 (a)\n第 2 次执行：失败\n✗ 步骤：a\n    没有找到。\n– 预期：x（未执行）`,
  ],
  ["无法验证", `2026-01-01 12:00:00 GMT+8 暂停于“a”。暂停原因：需等待 1 小时\n运行编号 ${OLD}\n✓ 步骤：a`],
])("a record that 0.1.0 wrote beside %s is known", async (verdict, record) => {
  const cells = cellsOf(await write(xlsx([HEADER, ["A", "a", "x", verdict, record]])));
  expect([cells.E2, cells.F1, cells.F2]).toEqual(["x", "Test Record", NEW_RECORD]);
});

test("a note in a verdict's cell stays there, after each new verdict", async () => {
  const notes = ["不通过(添加成功)", "失败 #412", "问小林", "通过", "不通过"];
  const bytes = xlsx([["步骤", "预期", "测试结果"], ...notes.map((note) => ["a", "x", note])]);
  const { C2, C3, C4, C5, F1 } = cellsOf(await write(await write(bytes, { status: "error" })));
  expect([C2, C3, C4, C5]).toEqual([
    "通过（原：不通过(添加成功)）",
    "通过（原：失败 #412）",
    "通过（原：问小林）",
    "通过",
  ]);
  expect(F1).toBeUndefined();
});

test("a case that was not reached loses its old pass, and runs next time", async () => {
  const bytes = xlsx([HEADER, ["A", "a", "x", "Pass", recordOf(OLD)], ["B", "a", "x"], ["C", "a", "x", "Skipped"]]);
  const cancelled = await write(bytes, { status: "skipped", message: "Cancelled." });
  const F2 = `– Cancelled.\nRun ${NEW}\n– Step: a (not run)\n– Expected: x (not run)`;
  expect(cellsOf(cancelled)).toEqual({ ...cellsOf(bytes), D2: "Not run", E2: undefined, F1: "Test Record", F2 });
  expect(cellsOf(await write(cancelled)).D2).toBe("Pass");
});

test("a record too long for a cell counts the steps that only passed, and keeps all else", async () => {
  const steps = Array.from({ length: 1500 }, (_, index) => `Click Item${index}`).join("\n");
  const missed = { status: "failed", message: "It is not there." };
  const once = await write(xlsx([HEADER, ["A", steps, "x"]]), { ...missed, missed });
  expect(cellsOf(once).F2).toBe(
    `It is not there.\nRun ${NEW}\n✓ 1500 steps, as they are written in this case\n✗ Expected: x\n    It is not there.\n    → It is not there. Expected: x`,
  );
  expect(cellsOf(await write(once)).G1).toBeUndefined();
});

test("what a record loses for want of room is never a remark, nor the start of its cause", async () => {
  const remark = Array.from({ length: 2000 }, (_, index) => `Remark ${index}`).join("\n");
  const bytes = xlsx([
    [...HEADER.slice(0, 4), "Sayso Record"],
    ["A", "a", "x", "Pass", `${recordOf(OLD)}\n${remark}`],
  ]);
  const missed = { status: "failed", message: `It is not there: ${"long ".repeat(4000)}` };
  const { E2 } = cellsOf(await write(bytes, { status: "failed", message: "It is not there.", missed }));
  expect([E2.length <= 32_767, E2.startsWith("It is not there.\nRun"), E2.endsWith(remark)]).toEqual([
    true,
    true,
    true,
  ]);
});
