// A table's rows, headers and cells. Cells are matched to headers by where they are drawn, which copes with spans, with
// a header that is a table of its own, and with tables that are only laid out as such.

import { COLUMN, MAYBE_NO_DATA } from "../../locales/page-words.ts";
import { byIdentity } from "../../util/by-identity.ts";
import { bestOf } from "../../util/lists.ts";
import { comesBefore, gapBetween } from "../geometry.ts";
import { isFigure } from "../text/value-types.ts";
import { fold } from "../text/words.ts";
import type { Thing } from "../things.ts";
import {
  closest,
  collect,
  hasText,
  hasWord,
  holds,
  isControl,
  isEntry,
  isInside,
  isSeen,
  lineage,
  textOf,
} from "../things.ts";
import { isOneLine, prominenceOf } from "./lettering.ts";

const isTable = (thing: Thing) => thing.role === "table";
const isCell = (thing: Thing) => thing.role === "cell" || thing.role === "columnheader";

function ownParts(thing: Thing, test: (part: Thing) => boolean, into: Thing[] = []): Thing[] {
  for (const child of thing.children) {
    if (test(child)) into.push(child);
    else if (!isTable(child)) ownParts(child, test, into);
  }
  return into;
}

export const allRowsOf = byIdentity((table: Thing) => ownParts(table, (part) => part.role === "row"));

export const takesRoom = ({ unseen, box, text }: Thing) =>
  unseen !== "hidden" && box !== undefined && text?.trim() !== "";

/** The pieces that stand side by side in a row, through any wrappers round them all. An empty one is a cell too. */
function piecesOf(row: Thing): Thing[] {
  const pieces = row.children.filter(takesRoom);
  const [only, other] = pieces;
  return only && !other && only.children.length > 0 && !isControl(row) ? piecesOf(only) : pieces;
}

export const cellsOf = byIdentity((row: Thing): Thing[] =>
  row.role === "row" && !row.gathered
    ? ownParts(row, isCell).filter((cell) => cell.unseen !== "hidden")
    : piecesOf(row),
);

export const isHeaderRow = (row: Thing) =>
  cellsOf(row).some(({ role }) => role === "columnheader") &&
  cellsOf(row).every((cell) => cell.role === "columnheader" || !hasText(cell));

const readsAsEmpty = (line: Thing) => isOneLine(line, 160) && MAYBE_NO_DATA.test(fold(textOf(line)));

/** Words over a row that differs from them: in its lettering, by having figures, or by not being headers' words. */
export function readsAsHeader(line: Thing, next?: Thing): boolean {
  const cells = cellsOf(line).filter(hasText);
  const isCaption = (cell: Thing) => isOneLine(cell, 40) && !isFigure(textOf(cell)) && !holds(cell, isEntry);
  if (cells.length < 2 || !cells.every(isCaption) || new Set(cells.map(prominenceOf)).size > 1) return false;
  if (cells.some((cell) => textOf(cell).endsWith(":"))) return false;
  const known = cells.filter((cell) => COLUMN.test(fold(textOf(cell)))).length;
  if (known * 2 > cells.length) return true;
  const values = next ? cellsOf(next).filter(hasText) : [];
  if (next && cells.length > 2 && readsAsEmpty(next)) return true;
  if (values.length === 0) return cells.length > 2 && hasWord(line, /\b(head|header|thead)\b/);
  const differing = values.filter((value) => prominenceOf(value) !== prominenceOf(line)).length;
  return (
    differing * 2 > values.length ||
    values.every((value) => isFigure(textOf(value))) ||
    hasWord(line, /\b(head|header|thead)\b/)
  );
}

/** Rows of labels take turns with rows of their values, and head no columns. */
export function isLabelGrid(table: Thing): boolean {
  const [labels, values, more] = allRowsOf(table);
  return (
    !!labels &&
    !!values &&
    !!more &&
    isHeaderRow(labels) &&
    !isHeaderRow(values) &&
    isHeaderRow(more) &&
    textOf(more) !== textOf(labels) &&
    allRowsOf(table).length % 2 === 0 &&
    allRowsOf(table).every((row, index) => isHeaderRow(row) === (index % 2 === 0))
  );
}

const ownHeaderRows = byIdentity((table: Thing): Thing[] => {
  if (isLabelGrid(table)) return [];
  const all = allRowsOf(table);
  // A virtual table may put its header last, and draw it first.
  const top = [
    ...new Set([...all.slice(0, 5), ...all.slice(-2).filter((row) => all[0] && row.box && comesBefore(row, all[0]))]),
  ].filter((row) => row.unseen !== "hidden");
  const marked = top.filter(isHeaderRow);
  const [first, second] = top;
  return marked.length === 0 && first && readsAsHeader(first, second) ? [first] : marked;
});

const isOnlyHeader = (table: Thing) =>
  allRowsOf(table).length > 0 && allRowsOf(table).length === ownHeaderRows(table).length;

const LONGEST_SPLIT = 24;

/** Data grids draw the header as one table, so that it can stay put, and the body as the next, right under it. */
function neighbour(table: Thing, offset: 1 | -1): Thing | undefined {
  const around = lineage(table)
    .slice(1, 7)
    .find((ancestor) => collect(ancestor, isTable).length > 1);
  const tables = around ? collect(around, isTable) : [];
  const other = tables[tables.indexOf(table) + offset];
  return other && gapBetween(table, other)[1] <= LONGEST_SPLIT ? other : undefined;
}

export const headerRowsOf = byIdentity((table: Thing): Thing[] => {
  const own = ownHeaderRows(table);
  if (own.some((row) => isSeen(row) && isHeaderRow(row))) return own;
  // The body may hold an unseen copy of the header, to measure its columns by.
  const above = neighbour(table, -1);
  return above && isOnlyHeader(above) ? ownHeaderRows(above) : own;
});

export const headersOf = (table: Thing) => headerRowsOf(table).flatMap(cellsOf);

/** A table that only heads the next one is no table by itself, unless that one is empty and takes up no room. */
export function isWholeTable(thing: Thing): boolean {
  if (!isTable(thing)) return false;
  const below = isOnlyHeader(thing) ? neighbour(thing, 1) : undefined;
  return !below || !isSeen(below) || ownHeaderRows(below).some((row) => isSeen(row) && isHeaderRow(row));
}

export const tableOf = (thing: Thing) => closest(thing, isTable);
export const isInHeaderRow = (thing: Thing) =>
  closest(thing, (each) => each.role === "row" && isHeaderRow(each)) !== undefined;

export function isUnderHeader(cell: Thing): boolean {
  const table = tableOf(cell);
  return table !== undefined && headersOf(table).filter(hasText).length > 1;
}

const spans = ({ box }: Thing, x: number) => box !== undefined && box[0] <= x && x <= box[0] + box[2];
const middleOf = ({ box: [left, , width] = [0, 0, 0, 0] }: Thing) => left + width / 2;

/** The headers that have no others under them. Of one that spans several, those are its columns. */
export function leavesOf(headers: Thing[], over?: Thing): Thing[] {
  const isOver = (upper: Thing, lower: Thing) =>
    !!upper.box && !!lower.box && lower.box[1] >= upper.box[1] + upper.box[3] - 2 && spans(upper, middleOf(lower));
  // A row of filters under the headers makes no columns.
  const worded = headers.filter((header) => hasText(header) && !holds(header, isEntry));
  const leaves = headers.filter(
    (header) =>
      !worded.some((other) => isOver(header, other)) &&
      (worded.includes(header) || !headers.some((other) => isOver(other, header))),
  );
  return over && !leaves.includes(over) ? leaves.filter((leaf) => isOver(over, leaf)) : over ? [over] : leaves;
}

export function cellUnder(header: Thing, row: Thing): Thing | undefined {
  const cells = cellsOf(row);
  if (!header.box) return cells[header.parent ? cellsOf(header.parent).indexOf(header) : -1];
  const [left, , width] = header.box;
  const under = (candidates: Thing[]) =>
    bestOf(candidates, (cell) =>
      cell.box && (spans(cell, middleOf(header)) || spans(header, middleOf(cell)))
        ? Math.abs(cell.box[0] - left) + Math.abs(cell.box[2] - width)
        : undefined,
    )[0];
  const own = under(cells);
  return own ?? under(cellsReachingInto(row));
}

/** The cells of earlier rows that span down into this one. */
export function cellsReachingInto(row: Thing): Thing[] {
  if (!row.box || row.role !== "row" || row.gathered) return [];
  const level = row.box[1] + row.box[3] / 2;
  return tallCellsOf(row.parent ?? row).filter(
    (cell) => cell.box && cell.box[1] <= level && level <= cell.box[1] + cell.box[3] && !isInside(cell, row),
  );
}

/** How many of the columns a cell stretches over. */
export const spanOf = (cell: Thing, columns: Thing[]) =>
  columns.filter((header) => spans(cell, middleOf(header))).length;

const tallCellsOf = byIdentity((body: Thing) =>
  body.children.flatMap((row) => cellsOf(row).filter(({ box }) => box && row.box && box[3] > row.box[3] + 2)),
);

/** The table that a header is the title of, by having the first row to itself over rows of several cells. */
export function tableTitledBy(header: Thing): Thing | undefined {
  const row = header.role === "columnheader" ? header.parent : undefined;
  const table =
    row && cellsOf(row).length === 1 ? (closest(row, ({ role }) => role === "table") ?? row.parent) : undefined;
  const [first, ...rest] = table ? collect(table, ({ role }) => role === "row").slice(0, 4) : [];
  return first === row && rest.some((each) => cellsOf(each).length > 1) ? table : undefined;
}
