import type { Table } from "./table.ts";
import type { CellEdit } from "./xlsx/patch-cells.ts";

const [NARROWEST, WIDEST, PADDING] = [10, 100, 2];
const DOUBLE_WIDTH = /[\u2E80-\uD7A3\uF900-\uFAFF\uFE30-\uFF60]/g;

const widthOf = (text: string) =>
  text.split("\n").reduce((widest, line) => Math.max(widest, line.length + (line.match(DOUBLE_WIDTH)?.length ?? 0)), 0);

/** A width for each visible column of the table, to suit its longest line once `edits` are made. */
export function fitWidths({ sheet, headerRow, body }: Table, edits: CellEdit[]): Map<number, number> {
  const widths = new Map<number, number>();
  const measure = (row: number, column: number, text: string) => {
    const merge = sheet.mergeAt(row, column);
    const needed = merge && merge.right > merge.left ? 0 : widthOf(text) + PADDING;
    widths.set(column, Math.min(WIDEST, Math.max(widths.get(column) ?? NARROWEST, needed)));
  };
  const edited = new Set(edits.map(({ row, column }) => `${row},${column}`));
  for (const row of [headerRow, ...body]) {
    for (const column of sheet.filledColumns(row)) {
      if (!edited.has(`${row},${column}`)) measure(row, column, sheet.own(row, column));
    }
  }
  for (const { row, column, text } of edits) measure(row, column, text);
  return new Map([...widths].filter(([column]) => !sheet.isHidden(column)));
}
