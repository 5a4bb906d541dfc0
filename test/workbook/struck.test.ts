import { expect, test } from "vitest";
import { withResults } from "../../src/suite/workbook/results.ts";
import { project } from "../support/cli.ts";
import { afterData, edited, open, outline, SHEET, styleOf, withCells, xlsx } from "./build.ts";

const HEADER = ["ID", "Title", "Steps", "Expected"];
const STRUCK_STYLE = 3;

/** Text between ~ is a struck run, and between ^ a run whose font is plain. */
const runs = (text) =>
  text
    .split(/([~^][^~^]*[~^])/)
    .map((part) => {
      const font = { "~": "<rPr><strike/></rPr>", "^": '<rPr><strike val="0"/></rPr>' }[part[0]] ?? "";
      return `<r>${font}<t xml:space="preserve">${part.replace(/[~^]/g, "")}</t></r>`;
    })
    .join("");

/** Strikes whole cells, by a pattern for their addresses. */
const strike = (bytes, cells) =>
  edited(bytes, {
    "xl/styles.xml": (xml) =>
      xml.replace("</fonts>", "<font><strike/></font></fonts>").replace("</cellXfs>", '<xf fontId="2"/></cellXfs>'),
    [SHEET]: (xml) => xml.replace(new RegExp(`(<c r="(?:${cells})")( s="\\d+")?`, "g"), `$1 s="${STRUCK_STYLE}"`),
  });

const withStrings = (bytes, ...strings) =>
  edited(bytes, {
    "xl/strings.xml": `<sst>${strings.map((string) => `<si>${string}</si>`).join("")}</sst>`,
    "xl/_rels/workbook.xml.rels": (xml) =>
      xml.replace("</Rel", '<Relationship Id="s" Type="x/sharedStrings" Target="strings.xml"/></Rel'),
  });

const ONE = xlsx([HEADER, ["T1", "A", "a", "x"]]);

test.each([
  ['Click "~Hello~Welcome"', 'Click "Welcome"'],
  ["1. Open\n~2. Save\n~3. Close", "Open | Close"],
  ["1. Open\n2. ~Save~\n3. Close", "Open | Close"],
  ["1. Open ~2. Save ~3. Close", "Open | Close"],
  ["Open~\nSave\n~Close", "Open | Close"],
  ["Type ~1.5~ 2.5 into Rate", "Type 2.5 into Rate"],
])("struck runs are left out of %j, inline or shared", async (text, steps) => {
  const inline = withCells(ONE, { C2: `t="inlineStr"><is>${runs(text)}</is>` });
  const shared = withStrings(withCells(ONE, { C2: 't="s"><v>0</v>' }), runs(text));
  for (const bytes of [inline, shared]) expect(await outline(bytes)).toEqual([`2 T1 A: ${steps} | →x`]);
});

test("an empty shared string stays empty", async () => {
  const bytes = withStrings(withCells(ONE, { A2: 't="s"><v>0</v>', B2: 't="s"><v>1</v>' }), "<t/>", "<t>Next</t>");
  expect(await outline(bytes)).toEqual(["2 Next: a | →x"]);
});

test("in a struck cell, only a run with a plain font of its own stands", async () => {
  const bytes = strike(withCells(ONE, { D2: `t="inlineStr"><is>${runs("old^new^")}</is>` }), "D2");
  expect(await outline(bytes)).toEqual(["2 T1 A: a | →new"]);
});

test("plan leaves out struck steps and cases, names them and hidden rows, and warns of what depends on them", async () => {
  const rows = [
    [...HEADER, "Depends On", "Status"],
    ["T1", "Kept", "Open /", '"x" is displayed', "T2, T5"],
    ["", "", "Click Old", '"old" is displayed'],
    ["T2", "Struck by its title", "Open /", '"x" is displayed'],
    ["", "", "Click Its", '"y" is displayed'],
    ["T3", "Struck whole", "Open /", '"x" is displayed'],
    ["T4", "Hidden", "Open /", '"x" is displayed'],
    ["T5", "Skipped", "Open /", '"x" is displayed', "", "跳过"],
  ];
  const bytes = edited(strike(xlsx(rows), "[CD]3|B4|[A-D]6"), {
    [SHEET]: (xml) => xml.replace('<row r="7"', '<row r="7" hidden="1"'),
  });
  const { json } = await project({ "a.xlsx": bytes }).sayso(["plan", "a.xlsx", "--json"]);
  expect(json.cases.map(({ caseId, steps }) => `${caseId} ${steps.length}`)).toEqual(["T1 2", "T4 2", "T5 2"]);
  expect(json.notes.slice(1).map(({ level, text }) => `${level} ${text}`)).toEqual([
    "warning The cases on these rows are struck out, and are left out: 4, 5, 6.",
    "info Struck-through text is left out of these cells: C3, D3.",
    expect.stringContaining("These rows are hidden, and are taken all the same: 7."),
    expect.stringMatching(/^warning Its prerequisite "T2" is marked as skipped or struck out/),
    expect.stringMatching(/^warning Its prerequisite "T5" is marked as skipped or struck out/),
  ]);
});

test("a verdict does not take the look of a struck cell", async () => {
  const workbook = await open(strike(ONE, "D2"));
  const written = withResults(workbook, new Map([[workbook.cases[0].test.id, { verdict: "failed", lines: [] }]]), true);
  expect(styleOf(written, "E2")).not.toContain('fontId="2"');
});

test.each([
  [
    '<conditionalFormatting sqref="A3:D99"><cfRule dxfId="1"><formula>$A3="T2"</formula></cfRule></conditionalFormatting>',
    ["3-4"],
  ],
  [
    "<conditionalFormatting><cfRule><dxf><font><strike/></font></dxf></cfRule><sqref>C2</sqref></conditionalFormatting>",
    ["2"],
  ],
  ['<conditionalFormatting sqref="A2:D99"><cfRule dxfId="0"/></conditionalFormatting>', []],
  ['<conditionalFormatting sqref="E2:E99"><cfRule dxfId="1"/></conditionalFormatting>', []],
])("a conditional format that can strike a case is warned of: %s", async (rule, rows) => {
  const formats = '<dxfs><dxf><font><strike val="0"/></font></dxf><dxf><font><strike/></font></dxf></dxfs>';
  const plain = xlsx([HEADER, ...["T1", "T2", "T3"].map((id) => [id, id, "a", "x"])]);
  const { notes, cases } = await open(
    edited(afterData(plain, rule), { "xl/styles.xml": (xml) => xml.replace("</styleSheet>", (end) => formats + end) }),
  );
  expect(cases).toHaveLength(3);
  expect(notes.filter(({ level }) => level === "warning").map(({ text }) => /rows (\S+),/.exec(text)[1])).toEqual(rows);
});
