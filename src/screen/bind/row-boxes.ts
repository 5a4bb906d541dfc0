// The checkboxes of a row.

import type { Kind } from "../../core/op/target.ts";
import { SELECTION } from "../../locales/page-words.ts";
import { collectionOfRow } from "../model/collections.ts";
import { ownPartsOf } from "../model/records.ts";
import { cellsOf, cellUnder } from "../model/tables.ts";
import { fold } from "../text/words.ts";
import type { Thing } from "../things.ts";
import { isInside, isSeen, textOf } from "../things.ts";
import { controls } from "./controls.ts";

/** A row's own checkbox is the one that comes first, in a cell with no header of its own. */
export function tickablesIn(row: Thing, kind?: Kind): Thing[] {
  const all = controls(ownPartsOf(row).filter(isSeen), "tick", kind === "row" ? undefined : kind);
  const [firstCell] = collectionOfRow(row)?.form === "table" ? cellsOf(row) : [];
  const leading = all.filter((thing) => firstCell && isInside(thing, firstCell));
  return leading.length === 1 && kind !== "switch" ? leading : all;
}

/** What selects a row as a whole. A box under a header such as Admin is data, and so is a switch. */
export function selectorsOf(row: Thing): Thing[] {
  const collection = collectionOfRow(row);
  if (collection?.form !== "table") return tickablesIn(row);
  const [firstCell] = cellsOf(row);
  const dataCells = collection.headers
    .filter((header) => !SELECTION.test(fold(textOf(header))))
    .flatMap((header) => cellUnder(header, row) ?? [])
    .filter((cell) => cell !== firstCell);
  return tickablesIn(row).filter((box) => box.role !== "switch" && !dataCells.some((cell) => isInside(box, cell)));
}
