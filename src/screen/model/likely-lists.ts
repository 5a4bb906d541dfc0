// Which of a page's lists a person would call "the list" or "the table".

import type { Kind } from "../../core/op/target.ts";
import { prefer } from "../../util/lists.ts";
import { inSameColumn } from "../geometry.ts";
import type { Thing } from "../things.ts";
import { closest, holds, isControl, isEntry, isTickable, seenInside, textOf, textsIn } from "../things.ts";
import type { Collection } from "./collections.ts";
import { inContent } from "./collections.ts";
import { isOneLine } from "./lettering.ts";

export const isTabular = ({ form }: Collection) => form === "table";

/** Chips, lines of a paragraph or figures with captions: things that repeat, and are hardly what a page lists. */
export function isMinor({ rows, form }: Collection): boolean {
  const isTile = (row: Thing) =>
    textsIn(row).length < 4 && textsIn(row).some((text) => /^\d[\d,.]*%?$/.test(textOf(text)));
  return (
    form !== "table" &&
    rows
      .slice(0, 10)
      .every(
        (row) =>
          (isOneLine(row, 200) && textsIn(row).length < 2 && !holds(row, isTickable)) ||
          (isTile(row) && !holds(row, isControl)),
      )
  );
}

const areaOf = ({ thing: { box } }: Collection) => (box ? box[2] * box[3] : 0);

/** It has fields, and no words but their labels and at most a title. */
function isOfFields({ thing, headers, rows }: Collection): boolean {
  const isLabel = (text: Thing) =>
    closest(text, (each) => isControl(each) || each.heads === true || each.role === "label") ||
    textOf(text).endsWith(":");
  return (
    holds(thing, isEntry) &&
    rows.length < 5 &&
    (headers.length < 2 ? rows.flatMap(textsIn) : textsIn(thing)).every(isLabel)
  );
}

/** A table of one row and no headers only lays something out, and a narrow list beside a far larger one is a side panel. */
function withoutLesser(lists: Collection[]): Collection[] {
  const isLayout = (list: Collection) =>
    isTabular(list) &&
    ((list.headers.length === 0 && list.rows.length < 2) ||
      closest(list.thing.parent, ({ role }) => role === "columnheader") !== undefined ||
      isOfFields(list));
  const isBeside = ({ thing }: Collection, main: Collection) =>
    !isMinor(main) && !inSameColumn(thing, main.thing) && (thing.box?.[2] ?? 0) * 3 < (main.thing.box?.[2] ?? 0);
  const real = lists.some(({ headers }) => headers.length > 0) ? lists.filter((list) => !isLayout(list)) : lists;
  return real.filter((list) => isTabular(list) || !real.some((main) => isBeside(list, main)));
}

/** Of lists that nothing but their kind tells apart, those that a person would call so. */
export function likeliest(all: Collection[], kind?: Kind): Collection[] {
  const content = withoutLesser(inContent(all));
  const tables = content.filter(isTabular);
  if (kind === "table") {
    const declared = tables.filter((each) => each.declared || each.rows.length > 1);
    return [declared, tables, all.filter(isTabular)].find((found) => found.length > 0) ?? [];
  }
  const firm = content.filter((each) => each.declared || !isMinor(each));
  const likely = prefer(firm.length > 0 ? firm : content, ({ rows, form }) => rows.length > 0 || form === "table");
  // Beside a table with headers, a list that takes a small part of the room is not "the list".
  const room = Math.max(0, ...likely.filter(({ headers }) => headers.length > 0).map(areaOf));
  return likely.filter((each) => each.headers.length > 0 || areaOf(each) * 4 >= room);
}

const FEWEST_RECORDS = 3;

/** Where an area has many lists of one class and length, each may be a record, and its items that record's parts. */
export function mayBeRecord(list: Thing, area: Thing): boolean {
  const isAlike = ({ role, hints, children }: Thing) =>
    role === "list" && hints?.words === list.hints?.words && children.length === list.children.length;
  return list.role === "list" && seenInside(area, isAlike).length >= FEWEST_RECORDS;
}
