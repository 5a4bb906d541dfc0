// Cells are matched to their headers by where they are drawn, which also copes with spans and with split tables.

import { NO_DATA } from "../../locales/page-words.ts";
import { bestOf, FIT, type Name } from "../bind/names.ts";
import { containsWords, fold } from "../text/words.ts";
import {
  asDrawn,
  closest,
  collect,
  hasText,
  isField,
  isSeen,
  lineage,
  seenInside,
  type Thing,
  textOf,
} from "../things.ts";

const isTable = (thing: Thing) => thing.role === "table";
const isCell = (thing: Thing) => thing.role === "cell" || thing.role === "columnheader";

function ownParts(thing: Thing, test: (part: Thing) => boolean, into: Thing[] = []): Thing[] {
  for (const child of thing.children) {
    if (test(child)) into.push(child);
    else if (!isTable(child)) ownParts(child, test, into);
  }
  return into;
}

const allRows = (table: Thing) => ownParts(table, (part) => part.role === "row");
export const cellsOf = (row: Thing) => ownParts(row, isCell).filter((cell) => cell.unseen !== "hidden");
const isHeaderRow = (row: Thing) =>
  cellsOf(row).some(({ role }) => role === "columnheader") &&
  cellsOf(row).every((cell) => cell.role === "columnheader" || !hasText(cell));
const ownHeaderRows = (table: Thing) =>
  allRows(table)
    .slice(0, 5)
    .filter((row) => row.unseen !== "hidden" && isHeaderRow(row));
const isOnlyHeader = (table: Thing) =>
  allRows(table).length > 0 && allRows(table).length === ownHeaderRows(table).length;

/** Data grids draw the header as one table, so that it can stay put, and the body as the next. */
function neighbour(table: Thing, offset: 1 | -1): Thing | undefined {
  const around = lineage(table)
    .slice(1, 7)
    .find((ancestor) => collect(ancestor, isTable).length > 1);
  const tables = around ? collect(around, isTable) : [];
  return tables[tables.indexOf(table) + offset];
}

export function headerRowsOf(table: Thing): Thing[] {
  const own = ownHeaderRows(table);
  if (own.some(isSeen)) return own;
  // The body may hold an unseen copy of the header, to measure its columns by.
  const above = neighbour(table, -1);
  return above && isOnlyHeader(above) ? ownHeaderRows(above) : own;
}

export const headersOf = (table: Thing) => headerRowsOf(table).flatMap(cellsOf);

/** A table that only heads the next one is no table by itself, unless that one is empty and takes up no room. */
export function isWholeTable(thing: Thing): boolean {
  if (!isTable(thing)) return false;
  const below = isOnlyHeader(thing) ? neighbour(thing, 1) : undefined;
  return !below || !isSeen(below) || ownHeaderRows(below).some(isSeen);
}

/** Rows of data: not the header or footer, nor a note such as "No results" that spans the table. */
export function dataRowsOf(table: Thing): Thing[] {
  const columns = headersOf(table).length;
  const rows = asDrawn(allRows(table).filter(isSeen)).filter((row) => {
    if (row.parent?.role === "footer" || isHeaderRow(row)) return false;
    if (columns > 1 && cellsOf(row).length === 1) return false;
    return hasText(row) || seenInside(row, (part) => isField(part) || part.role === "image").length > 0;
  });
  const [only, other] = rows;
  return only && !other && cellsOf(only).length === 1 && NO_DATA.test(fold(textOf(only))) ? [] : rows;
}

export const isInHeaderRow = (thing: Thing) =>
  closest(thing, (each) => each.role === "row" && isHeaderRow(each)) !== undefined;

export const tableOf = (thing: Thing) => closest(thing, isTable);

/** A header may also hold a sort number or a filter, so any one of its texts names it. */
export function headersNamed(table: Thing, name: Name): Thing[] {
  return bestOf(headersOf(table), (header) => {
    const parts = collect(header, (part) => part.role !== "text" || part.parent === header);
    const isOwnLine = (part: Thing) =>
      part === header || part.breaks !== undefined || textOf(header).split("\n").includes(textOf(part));
    return (
      name.fitOfText(header) ??
      name.fit(header.name) ??
      (parts.some((part) => isOwnLine(part) && name.fitOfText(part) !== undefined) ? FIT.trimmed : undefined)
    );
  });
}

export function cellUnder(header: Thing, row: Thing): Thing | undefined {
  const cells = cellsOf(row);
  if (!header.box) return cells[header.parent ? cellsOf(header.parent).indexOf(header) : -1];
  const [left, , width] = header.box;
  const middle = left + width / 2;
  const under = (candidates: Thing[]) =>
    bestOf(candidates, ({ box }) =>
      box && box[0] <= middle && middle <= box[0] + box[2]
        ? Math.abs(box[0] - left) + Math.abs(box[2] - width)
        : undefined,
    )[0];
  const own = under(cells);
  if (own || !row.box) return own;
  // A cell of an earlier row may reach down into this one.
  const level = row.box[1] + row.box[3] / 2;
  return under(
    (row.parent?.children ?? [])
      .flatMap(cellsOf)
      .filter(({ box }) => box && box[1] <= level && level <= box[1] + box[3]),
  );
}

/** The cells that a row has under the headers of that name. */
export function cellsNamed(row: Thing, name: Name): Thing[] {
  const table = row.role === "row" ? tableOf(row) : undefined;
  return table ? headersNamed(table, name).flatMap((header) => cellUnder(header, row) ?? []) : [];
}

/** Of several rows that show a name, those that have it in the earliest column. Anything else is kept. */
export function ownRows(things: Thing[], name: Name): Thing[] {
  if (
    things.length < 2 ||
    things.some((thing) => thing.role !== "row" || tableOf(thing) !== tableOf(things[0] ?? thing))
  )
    return things;
  return bestOf(things, (row) =>
    Math.max(
      0,
      cellsOf(row).findIndex((cell) => containsWords(textOf(cell), name.words.text)),
    ),
  );
}
