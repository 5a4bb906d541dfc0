// Changes to the cases of a workbook: one sentence of one cell, or one more row.
import type { Case, Step } from "../../core/test/case.ts";
import { escapeRegExp } from "../../util/text.ts";
import type { Role } from "./headers.ts";
import { inputsOf } from "./inputs.ts";
import { fitHeights } from "./sizes.ts";
import type { Table } from "./table.ts";
import type { Workbook } from "./workbook.ts";
import { withRow } from "./xlsx/add-row.ts";
import { columnOf } from "./xlsx/address.ts";
import { type Book, readBook } from "./xlsx/book.ts";
import { patchBook } from "./xlsx/patch-book.ts";
import type { CellEdit } from "./xlsx/patch-cells.ts";
import type { Sheet } from "./xlsx/sheet.ts";

const patched = (workbook: Workbook, book: Book, sheet: Sheet, cells: CellEdit[], heights = new Map()) =>
  patchBook(book, [{ sheet, cells, heights, newColumns: [], widths: new Map() }], inputsOf(workbook));

/** A sentence may be broken over lines in its cell. */
const patternOf = (sentence: string) =>
  new RegExp([...sentence.replace(/\s/g, "")].map(escapeRegExp).join("\\s*"), "g");

/** The workbook with another sentence for one step of a case. Nothing, for a cell that is more than its text. */
export function withCellSentence(workbook: Workbook, test: Case, step: Step, sentence: string): Uint8Array | undefined {
  if (!("sheet" in step.source)) return undefined;
  const { sheet: name, row, cell: address = "" } = step.source;
  const [sheet, column] = [workbook.book.sheets.find((each) => each.name === name), columnOf(address)];
  const cell = sheet?.cell(row, column);
  if (!sheet || !cell || cell.formula || cell.unstruck !== undefined) return undefined;
  // The steps before it are passed over, as one of them may say the same.
  const earlier = test.steps
    .slice(0, test.steps.indexOf(step))
    .filter(({ source }) => "cell" in source && source.cell === address);
  let [start, end] = [0, 0];
  for (const { text } of [...earlier, step]) {
    const found = Object.assign(patternOf(text), { lastIndex: end }).exec(cell.text);
    if (!found) return undefined;
    [start, end] = [found.index, found.index + found[0].length];
  }
  const text = cell.text.slice(0, start) + sentence + cell.text.slice(end);
  return patched(workbook, workbook.book, sheet, [{ row, column, text }]);
}

/** The last table of the workbook that has a row to a case. */
export const tableForNewCase = ({ cases }: Workbook): Table | undefined =>
  cases.findLast(({ table: { columns }, labelledCells }) => columns.steps && columns.expected && !labelledCells[0])
    ?.table;

/** The id after the last one: TC-009 gives TC-010. */
function nextId(ids: string[]): string {
  let id = ids.at(-1) ?? "";
  if (!/\d$/.test(id)) id = `${id && `${id}-`}1`;
  while (ids.includes(id)) id = id.replace(/\d+$/, (digits) => String(Number(digits) + 1).padStart(digits.length, "0"));
  return id;
}

const numbered = (sentences: string[]) =>
  sentences.map((sentence, index) => (sentences.length > 1 ? `${index + 1}. ${sentence}` : sentence)).join("\n");

export interface NewCase {
  title: string;
  steps: string[];
  expected: string[];
}

/** The workbook with one more case, under all that the table's sheet has. */
export function withCase(workbook: Workbook, table: Table, { title, steps, expected }: NewCase): Uint8Array {
  const { sheet, columns } = table;
  const own = workbook.cases.filter((found) => found.table === table);
  const row = Math.max(...sheet.filledRows(), ...sheet.merges.map(({ bottom }) => bottom)) + 1;
  const book = readBook(Buffer.from(withRow(workbook.book, sheet, row, own.at(-1)?.rows[0] ?? row)), workbook.name);
  const texts: [Role, string][] = [
    ["id", nextId(own.flatMap(({ test }) => test.caseId ?? []))],
    ["title", title],
    ["steps", numbered(steps)],
    // Numbered expectations could be taken for those of the steps with their numbers.
    ["expected", expected.join("\n")],
  ];
  const cells = texts.flatMap(([role, text]) => {
    const column = columns[role];
    return column ? { row, column, text, wrap: true } : [];
  });
  const grown = book.sheets.find(({ name }) => name === sheet.name) ?? sheet;
  return patched(workbook, book, grown, cells, fitHeights({ ...table, sheet: grown }, cells));
}
