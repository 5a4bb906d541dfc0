import type { Table } from "./table.ts";
import type { CellEdit } from "./xlsx/patch-cells.ts";

const [NARROWEST, WIDEST, PADDING] = [10, 50, 2];
const DOUBLE_WIDTH = /[\u2E80-\uD7A3\uF900-\uFAFF\uFE30-\uFF60]/g;

/** In points: a line of the usual 11-point type, and Excel's limit for a row. */
const [LINE_HEIGHT, TALLEST] = [16, 409];

/** A record is there to be opened, and its row grows for no more of it than this. */
const RECORD_LINES = 3;

const lineWidths = (text: string) =>
  text.split("\n").map((line) => line.length + (line.match(DOUBLE_WIDTH)?.length ?? 0));
const widthOf = (text: string) => lineWidths(text).reduce((widest, width) => Math.max(widest, width));
/** Words wrap a little short of a column's edge. */
const linesOf = (text: string) =>
  lineWidths(text).reduce((sum, width) => sum + (Math.ceil(width / (WIDEST - 6)) || 1), 0);

/** The height that each row needs for the text wrapped into it. LibreOffice does not work it out on opening. */
export function fitHeights({ sheet }: Table, edits: CellEdit[], recordColumn?: number): Map<number, number> {
  const heights = new Map<number, number>();
  const measure = (row: number, column: number, text: string) => {
    const { bottom = row } = sheet.mergeAt(row, column) ?? {};
    const lines = column === recordColumn ? Math.min(linesOf(text), RECORD_LINES) : linesOf(text);
    const share = Math.min(TALLEST, Math.ceil((lines * LINE_HEIGHT) / (bottom - row + 1)));
    for (let at = row; at <= bottom && sheet.rows.has(at); at++) heights.set(at, Math.max(heights.get(at) ?? 0, share));
  };
  for (const { row, column, text } of edits.filter(({ wrap }) => wrap)) {
    measure(row, column, text);
    for (const other of sheet.filledColumns(row)) if (other !== column) measure(row, other, sheet.own(row, other));
  }
  return heights;
}

/** A width for each visible column of the table, to suit its longest line once `edits` are made. */
export function fitWidths({ sheet, headerRow }: Table, edits: CellEdit[]): Map<number, number> {
  const widths = new Map<number, number>();
  const measure = (row: number, column: number, text: string) => {
    const merge = sheet.mergeAt(row, column);
    const needed = merge && merge.right > merge.left ? 0 : widthOf(text) + PADDING;
    widths.set(column, Math.min(WIDEST, Math.max(widths.get(column) ?? NARROWEST, needed)));
  };
  const edited = new Set(edits.map(({ row, column }) => `${row},${column}`));
  for (const row of sheet.rows.keys()) {
    const columns = sheet.filledColumns(row);
    // A title spills over the empty cells beside it.
    if (row < headerRow && columns.length === 1) continue;
    for (const column of columns) {
      if (!edited.has(`${row},${column}`)) measure(row, column, sheet.own(row, column));
    }
  }
  for (const { row, column, text } of edits) measure(row, column, text);
  return new Map([...widths].filter(([column]) => !sheet.isHidden(column)));
}
