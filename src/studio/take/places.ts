import type { Target } from "../../core/op/target.ts";
import { findOne, locate, textsOfRow } from "../../engine/model/act/locate.ts";
import { columnsOf } from "../../engine/model/prompt/controls.ts";
import { exactly } from "../../engine/model/words.ts";
import type { Use } from "../../screen/bind/query.ts";
import { labelOf } from "../../screen/describe.ts";
import { collectionOfRow, collectionsIn, rowAround } from "../../screen/model/collections.ts";
import { containsWords, nameKey } from "../../screen/text/words.ts";
import {
  closest,
  dialogOf,
  isControl,
  isField,
  isInside,
  isRow,
  isTickable,
  seenInside,
  type Thing,
  textOf,
  textsIn,
  type View,
} from "../../screen/things.ts";
import { withNameOfRow, withoutMarks } from "./phrasing.ts";

/** The ways to say where a thing is. Each Target finds just what it is meant to. */
export interface Places {
  /** The control itself. */
  control?: Target | undefined;
  /** The field that it is, or whose error or hint it may be. */
  field?: Target | undefined;
  column?: string | undefined;
  /** Its column, or the words before it, by which its value may be read. */
  label?: string | undefined;
  row?: Target | undefined;
  list?: Target | undefined;
  rowCount?: number | undefined;
  dialog?: Target | undefined;
}

/** How far out from a message its field may be. */
const FIELD_LEVELS = 4;

function fieldBeside(thing: Thing): Thing | undefined {
  let area = thing.parent;
  for (let level = 0; area && level < FIELD_LEVELS; level++, area = area.parent) {
    const [field, other] = seenInside(area, isField);
    if (field) return other ? undefined : field;
  }
  return undefined;
}

/** A form's lines repeat as a list's rows do, but each begins with the label of its own field. */
function isLineOfForm(row: Thing): boolean {
  const [[first], [field]] = [textsIn(row), seenInside(row, (each) => isField(each) && !isTickable(each))];
  return first !== undefined && field !== undefined && nameKey(textOf(first)) === nameKey(labelOf(field));
}

function rowTarget(row: Thing, thing: Thing, view: View, said: string[]): Target | undefined {
  const placeOf = (text: string) => said.findIndex((each) => containsWords(each, text));
  const rank = (text: string) =>
    placeOf(text) >= 0 ? placeOf(text) - said.length : !/\p{L}/u.test(text) ? 3 : text === textOf(thing) ? 2 : 1;
  return textsOfRow(row)
    .toSorted((one, other) => rank(one) - rank(other))
    .map((text): Target => ({ kind: "row", name: exactly(text) }))
    .find((target) => findOne(view, target, "scope") === row);
}

export function placesOf(thing: Thing, view: View, spoken: string[]): Places {
  const said = withNameOfRow(spoken, thing);
  const around = rowAround(thing);
  const row = around && collectionOfRow(around)?.incidental === false && !isLineOfForm(around) ? around : undefined;
  const collection = row
    ? collectionOfRow(row)
    : collectionsIn(view.root).findLast((each) => isInside(thing, each.thing));
  const whole = (target: Target, meant: Thing | undefined) =>
    meant && findOne(view, target, "scope") === meant ? target : undefined;
  const field = isField(thing) ? thing : row && isRow(row) ? undefined : fieldBeside(thing);
  const plainly = (control: Thing, use: Use) => {
    const target = locate(view, control, use, said);
    return target && (findOne(view, withoutMarks(target), use) === control ? withoutMarks(target) : target);
  };
  const last = textsIn(view.root).findLast(({ order }) => order < thing.order);
  const isTitle = (text: Thing) =>
    closest(text, ({ role }) => role === "heading") || textOf(text) === dialogOf(text)?.name;
  const before = last && !isTitle(last) ? last : undefined;
  const column = columnsOf(thing).at(-1);
  return {
    control: isControl(thing) ? plainly(thing, "state") : undefined,
    field: field && plainly(field, "fill"),
    column,
    label: column ?? (before && textOf(before).replace(/\s*[:：]$/, "")),
    row: row && rowTarget(row, thing, view, said),
    list: whole({ kind: collection?.form === "table" ? "table" : "list" }, collection?.thing),
    rowCount: collection?.rows.length,
    dialog: whole({ kind: "dialog" }, dialogOf(thing)),
  };
}
