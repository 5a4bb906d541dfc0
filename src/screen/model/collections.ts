// Every table, list and grid of cards on a page, found once.

import { byIdentity } from "../../util/by-identity.ts";
import { flatMap } from "../../util/lists.ts";
import { asDrawn, gather } from "../geometry.ts";
import type { Thing } from "../things.ts";
import {
  closest,
  hasText,
  isBoundary,
  isControl,
  isInside,
  isRow,
  isSeen,
  rootOf,
  textOf,
  textsIn,
} from "../things.ts";
import type { RowRole } from "./asides.ts";
import { isAccordionItem, isTotal, rowRolesOf } from "./asides.ts";
import { runsOfCardsIn } from "./cards.ts";
import { drawnTableIn } from "./drawn-tables.ts";
import { isIncidental, isOnlyControl } from "./incidental.ts";
import { firstTextIn } from "./lettering.ts";
import { allRowsOf, cellsOf, headerRowsOf, isHeaderRow, isWholeTable, leavesOf } from "./tables.ts";

export interface Collection {
  thing: Thing;
  form: "table" | "list" | "cards";
  /** Markup says what it is. */
  declared: boolean;
  /** Its header cells, on all of their levels. */
  headers: Thing[];
  /** The records, as they are drawn, with those that are `doubtful`. */
  rows: Thing[];
  doubtful: Thing[];
  /** What else stands among them. */
  asides: Map<Thing, RowRole>;
  /** It is a menu, a pager, a form's layout or the like, and not what the page has to show. */
  incidental: boolean;
  /** The record that it is a part of. */
  inside?: Thing;
}

function collection(thing: Thing, form: Collection["form"], candidates: Thing[], headers: Thing[] = []): Collection {
  const all = asDrawn(candidates);
  const roles = rowRolesOf(all, form === "table" ? leavesOf(headers) : undefined).map(
    (rowRole, index) => [all[index] as Thing, rowRole] as const,
  );
  const having = (...wanted: RowRole[]) => roles.filter(([, rowRole]) => wanted.includes(rowRole)).map(([row]) => row);
  const rows = having("record", "doubtful");
  return {
    thing,
    form,
    declared: thing.role === "table" || thing.role === "list" || thing.role === "listbox",
    headers,
    rows,
    doubtful: having("doubtful"),
    asides: new Map(roles.filter(([, rowRole]) => rowRole !== "record" && rowRole !== "doubtful")),
    incidental: isIncidental(thing, rows, headers),
  };
}

function itemsIn(list: Thing, into: Thing[] = []): Thing[] {
  for (const child of list.children.filter(isSeen)) {
    if (child.role === "listitem" || child.role === "option") into.push(child);
    else if (child.role !== "list") itemsIn(child, into);
  }
  return into;
}

function tableAt(table: Thing): Collection[] {
  // Data grids draw their totals as one more table.
  const seen = allRowsOf(table).filter(isSeen);
  const isFoot = (row: Thing) => row.parent?.role === "footer" || (isTotal(row) && textsIn(row).length > 1);
  if (!isWholeTable(table) || (seen.length > 0 && seen.every(isFoot))) return [];
  const headerRows = headerRowsOf(table);
  const rows = seen.filter((row) => !headerRows.includes(row) && !isHeaderRow(row));
  return [collection(table, "table", rows, headerRows.flatMap(cellsOf))];
}

function collectionsAt(thing: Thing): Collection[] {
  if (thing.role === "table") return tableAt(thing);
  if (thing.children.some(({ role }) => role === "row")) return [];
  const { hints, name } = thing;
  const drawn = drawnTableIn(thing);
  if (drawn)
    return [
      collection(
        gather(drawn.header, [drawn.header, ...drawn.rows], { hints, name }),
        "table",
        drawn.rows,
        cellsOf(drawn.header),
      ),
    ];
  if (thing.role === "list" || thing.role === "listbox") {
    const items = itemsIn(thing);
    return [
      collection(
        thing,
        "list",
        items.length > 0 ? items : thing.children.filter((child) => isSeen(child) && child.breaks && hasText(child)),
      ),
    ];
  }
  const runs = runsOfCardsIn(thing);
  const isOnlyCards =
    runs.length === 1 &&
    !isBoundary(thing) &&
    thing.parent?.role !== "page" &&
    thing.children.every((child) => !hasText(child) || child.repeats || child === runs[0]?.[0]);
  return runs.map((cards) => collection(isOnlyCards ? thing : gather(cards[0], cards, { hints }), "cards", cards));
}

interface Collections {
  all: Collection[];
  /** By its thing, and by each of its rows. */
  byThing: Map<Thing, Collection>;
  byRow: Map<Thing, Collection>;
  /** The row of a flat grid that each cell is in. */
  rowByCell: Map<Thing, Thing>;
}

/** Blocks that only lay the page out, such as its columns and panels, hold a list or a form and little else. */
function isLayout({ form, rows }: Collection, inner: Collection[]): boolean {
  if (form !== "cards") return false;
  const lists = inner.filter(
    (each) => !each.incidental && !each.inside && (each.form === "table" || each.rows.length > 1),
  );
  const isPanel = (row: Thing) => {
    if (row.role === "region" && row.children.find(hasText)?.role === "label") return true;
    const held = lists.filter(({ thing }) => isInside(thing, row));
    // An accordion's record that has been opened shows its details.
    if (rows.every(isAccordionItem) && held.every(({ headers }) => headers.length === 0) && rows.length > 2)
      return false;
    const listed = held.reduce((length, { thing }) => length + textOf(thing).length, 0);
    return (
      held.some((each) => each.form === "table" && each.declared) ||
      listed * 2 > textOf(row).length ||
      (held.length > 0 &&
        textOf(row).split("\n").length -
          held.reduce((lines, { thing }) => lines + textOf(thing).split("\n").length, 0) <
          2)
    );
  };
  return rows.slice(0, 6).some(isPanel) && !hasRecurringLabels(rows, inner);
}

/** In cards, lines that start with the same words in each are labels with values, and no lists of their own. */
function hasRecurringLabels(rows: Thing[], inner: Collection[]): boolean {
  const [first, second] = rows.map((row) => inner.find(({ thing }) => isInside(thing, row)));
  if (!first || !second || first.form === "table" || first.rows.length === 0) return false;
  const startOf = (row?: Thing) => row && textOf(firstTextIn(row) ?? row).split(":")[0];
  // One of the lines may be the card's title.
  const same = first.rows.filter((row, index) => startOf(row) === startOf(second.rows[index])).length;
  return same === first.rows.length || (same > 1 && same === first.rows.length - 1);
}

/** Whether what looks like a list of its own is only another list's lines, or the cells of one of them. */
function isPartOf({ thing, rows, declared, headers }: Collection, outer: Collection, outerRows: Set<Thing>): boolean {
  if (declared) return false;
  if ([...rows, ...headers].some((row) => outerRows.has(row) || outer.headers.includes(row))) return true;
  const row = outer.form === "table" ? closest(thing, (part) => outerRows.has(part)) : undefined;
  return row !== undefined && textOf(row) === textOf(thing);
}

/** Of the lists inside another, those that are lists indeed. Each is told which record it is in. */
function nestedIn(outer: Collection, inner: Collection[]): Collection[] {
  const rows = new Set(outer.rows);
  const lists = inner.filter((each) => !isPartOf(each, outer, rows));
  const areLabels = outer.form !== "table" && lists.length > 1 && hasRecurringLabels(outer.rows.slice(0, 2), lists);
  return lists.flatMap((each) => {
    const row = closest(each.thing, (part) => rows.has(part));
    if (!row) return each;
    return areLabels ? [] : { ...each, inside: each.inside ?? (outer.incidental ? undefined : row) };
  });
}

function findIn(thing: Thing): Collection[] {
  if (thing.unseen || thing.text !== undefined || (isControl(thing) && thing.role !== "listbox")) return [];
  const inner = flatMap(thing.children, findIn);
  // Most things are cells and wrappers, which hold too little to be lists.
  if (
    thing.role === "row" ||
    (thing.children.length < 2 && (thing.role === "cell" || (thing.role === "group" && !thing.hints?.words)))
  )
    return inner;
  const own = collectionsAt(thing).filter((each) => !isLayout(each, inner));
  return [...own, ...own.reduce((lists, outer) => nestedIn(outer, lists), inner)];
}

const collectionsOfPage = byIdentity((root: Thing): Collections => {
  const all = findIn(root);
  const pairs = flatMap(all, (each) => each.rows.map((row) => [row, each] as const));
  const cells = flatMap(pairs, ([row]) => (row.gathered ? row.children.map((cell) => [cell, row] as const) : []));
  return {
    all,
    byThing: new Map(all.map((each) => [each.thing, each])),
    byRow: new Map(pairs),
    rowByCell: new Map(cells),
  };
});

const modelAround = (thing: Thing) => collectionsOfPage(rootOf(thing));

/** Those that are in a scope, or that are it. */
export const collectionsIn = (scope: Thing) => modelAround(scope).all.filter(({ thing }) => isInside(thing, scope));
export const asCollection = (thing: Thing) => modelAround(thing).byThing.get(thing);
export const collectionOfRow = (row: Thing) => modelAround(row).byRow.get(row);

/** The records that a thing is in, the innermost first. */
export function recordsAround(thing: Thing): Thing[] {
  const { byRow, rowByCell } = modelAround(thing);
  const rows: Thing[] = [];
  for (let each: Thing | undefined = thing; each; each = each.parent) {
    const row = rowByCell.get(each) ?? (byRow.has(each) ? each : undefined);
    if (row) rows.push(row);
  }
  return rows;
}

/** The row, list item or card that a thing is in. A row's own list of buttons or tags is a part of that row. */
export function rowAround(thing: Thing): Thing | undefined {
  const rows = recordsAround(thing);
  const isRecord = (row: Thing) =>
    !collectionOfRow(row)?.incidental && !(collectionOfRow(row)?.inside && isOnlyControl(row));
  return rows.find((row) => row.role === "row") ?? rows.find(isRecord) ?? closest(thing, isRow) ?? rows[0];
}

/** The lists that are the page's content, where there are any. */
export function inContent(collections: Collection[]): Collection[] {
  const content = collections.filter(({ incidental, inside }) => !incidental && !inside);
  return content.length > 0 ? content : collections.filter(({ incidental }) => !incidental);
}

/** It is in a record of the content, which a lone link or button is not. */
export const isListed = (thing: Thing) =>
  recordsAround(thing).some((row) => collectionOfRow(row)?.incidental === false && !isOnlyControl(row));
