import type { Kind } from "../../core/op/target.ts";
import { SELECTION } from "../../locales/page-words.ts";
import { controls } from "../bind/controls.ts";
import { collections, itemsOf, rowsHolding } from "../model/collections.ts";
import {
  cellsNamed,
  cellsOf,
  cellUnder,
  dataRowsOf,
  headerRowsOf,
  headersNamed,
  headersOf,
  isWholeTable,
  tableOf,
} from "../model/tables.ts";
import { fold } from "../text/words.ts";
import { gather, hasWord, isInside, seenInside, type Thing, textOf } from "../things.ts";
import { firstOf, type Query } from "./query.ts";

export function rows({ view, scope, pool, name }: Query, partial: boolean): Thing[] {
  if (name) {
    const { rows: holding, partly } = rowsHolding(pool, name);
    // Quoted words are a whole name. Unquoted ones may be short for it, if they fit one row alone.
    return !partly || partial || (!name.words.literal && holding.length === 1) ? holding : [];
  }
  const isCollection =
    scope.cards ||
    ["table", "list", "listbox"].includes(scope.role) ||
    (scope.children.some((child) => child.repeats) && !pool.some(({ role }) => role === "table" || role === "list"));
  if (scope.unseen || pool[0]?.unseen) return [];
  if (
    isCollection ||
    (hasWord(scope, /\b(list|grid|items)\b/) && collections(view, pool.slice(1), "list").length === 0)
  )
    return itemsOf(scope);
  const sources = firstOf(
    () => collections(view, pool, "table"),
    () => collections(view, pool, "list"),
  );
  return sources.flatMap(itemsOf);
}

export function columns({ scope, pool, name }: Query): Thing[] {
  if (scope.role === "row") return name ? cellsNamed(scope, name) : cellsOf(scope);
  return pool.filter(isWholeTable).flatMap((table) => {
    const headers = name ? headersNamed(table, name) : headerRowsOf(table).slice(-1).flatMap(cellsOf);
    const body = headers.length > 0 ? dataRowsOf(table) : [];
    return headers.map((header) => ({
      ...gather(
        header,
        body.flatMap((row) => cellUnder(header, row) ?? []),
      ),
      role: "list" as const,
      name: textOf(header),
      column: true,
    }));
  });
}

/** A table with one row describes one thing, and its headers are that thing's labels. */
export const onlyCells = (query: Query) =>
  columns(query).flatMap(({ children }) => (children.length === 1 ? children : []));

/** In a row, a column's name stands for the cell, or for the control in it. */
export function inCells(query: Query): Thing[] {
  const { scope, name, kind, use } = query;
  const cells = name ? cellsNamed(scope, name) : [];
  if (use === "read" || use === "scope" || (use === "look" && !kind) || kind === "cell") return cells;
  const inside = cells.flatMap((cell) =>
    controls(
      seenInside(cell, () => true),
      use,
      kind,
    ),
  );
  return inside.length > 0 || kind ? inside : use === "click" || use === "point" || use === "state" ? cells : [];
}

/** A row's own checkbox is the one that comes first, in a cell with no header of its own. */
export function tickablesIn(row: Thing, kind?: Kind): Thing[] {
  const all = controls(
    seenInside(row, () => true),
    "tick",
    kind === "row" ? undefined : kind,
  );
  const [firstCell] = cellsOf(row);
  const leading = all.filter((thing) => firstCell && isInside(thing, firstCell));
  return leading.length === 1 && kind !== "switch" ? leading : all;
}

/** What selects a row as a whole. A box under a header such as Admin is data, and so is a switch. */
export function selectorsOf(row: Thing): Thing[] {
  const table = row.role === "row" ? tableOf(row) : undefined;
  if (!table) return tickablesIn(row);
  const [firstCell] = cellsOf(row);
  const dataCells = headersOf(table)
    .filter((header) => !SELECTION.test(fold(textOf(header))))
    .flatMap((header) => cellUnder(header, row) ?? [])
    .filter((cell) => cell !== firstCell);
  return tickablesIn(row).filter((box) => box.role !== "switch" && !dataCells.some((cell) => isInside(box, cell)));
}
