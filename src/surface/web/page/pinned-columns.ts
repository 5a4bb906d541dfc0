// Data grids pin a column by laying a copy of the table over it, or by splitting each row. A person sees one table.
import type { Box, ScreenNode } from "../../../core/screen.ts";

const GONE = { role: "group", children: undefined, unseen: "hidden" };

const partsOf = (node: ScreenNode, test: (part: ScreenNode) => boolean): ScreenNode[] =>
  node.children?.flatMap((child) => (test(child) ? child : partsOf(child, test))) ?? [];
const rowsOf = (table: ScreenNode) => partsOf(table, ({ role, unseen }) => role === "row" && !unseen);
const cellsOf = (row: ScreenNode) => partsOf(row, ({ role }) => role === "cell" || role === "columnheader");
const wordsIn = (node: ScreenNode): string => node.text?.trim() ?? node.children?.map(wordsIn).join("") ?? "";
const showsSomething = (cell: ScreenNode) => cell.children?.some(({ unseen, text }) => !unseen && text !== " ");
const leftOf = ({ box }: ScreenNode) => box?.[0] ?? 0;

const liesOver = (top?: Box, under?: Box) =>
  !!top &&
  !!under &&
  Math.abs(top[1] - under[1]) <= 2 &&
  top[0] < under[0] + under[2] - 2 &&
  under[0] < top[0] + top[2] - 2;

/** Moves what the copy shows, which is what takes the clicks, into the cells that it stands for. */
function fold(copy: ScreenNode, table: ScreenNode): void {
  const [copies, rows] = [rowsOf(copy), rowsOf(table)];
  if (copies.length !== rows.length) return;
  const moves = copies.flatMap((row, index) =>
    cellsOf(row)
      .filter(showsSomething)
      .map((cell) => {
        const twins = cellsOf(rows[index] ?? row).filter((twin) => wordsIn(twin) === wordsIn(cell));
        const distance = (twin: ScreenNode) => Math.abs(leftOf(twin) - leftOf(cell));
        return { cell, twin: twins.sort((one, other) => distance(one) - distance(other))[0] };
      }),
  );
  if (!moves.every(({ twin }) => twin)) return;
  for (const { cell, twin } of moves) if (twin) Object.assign(twin, { children: cell.children, unseen: undefined });
  Object.assign(copy, GONE);
}

function joinSplitRows(table: ScreenNode): void {
  const lines = new Map<number | undefined, ScreenNode>();
  for (const row of rowsOf(table)) {
    const start = lines.get(row.box?.[1]);
    if (!start?.box || !row.box || start.box[3] !== row.box[3]) {
      lines.set(row.box?.[1], row);
      continue;
    }
    const [left, top, width, height] = start.box;
    start.children = [...(start.children ?? []), ...(row.children ?? [])];
    start.box = [left, top, Math.max(width, row.box[0] + row.box[2] - left), height];
    Object.assign(row, GONE);
  }
}

/** `tables` are the seen ones, in the order of the document. */
export function foldPinnedColumns(tables: ScreenNode[]): void {
  tables.forEach(joinSplitRows);
  tables.forEach((copy, index) => {
    const table = tables
      .slice(Math.max(0, index - 8), index)
      .find((each) => !each.unseen && liesOver(copy.box, each.box));
    if (table && !partsOf(copy, ({ role }) => role === "table").includes(table)) fold(copy, table);
  });
}
