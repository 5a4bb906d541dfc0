// "Next to" and "below": which things stand by an anchor.

import type { Side } from "../../core/op/target.ts";
import { bestOf, prefer } from "../../util/lists.ts";
import { gapBetween, inSameColumn, isOnSide, liesOn, onSameLine } from "../geometry.ts";
import { loneCardAround } from "../model/cards.ts";
import { asCollection, collectionOfRow, recordsAround, rowAround } from "../model/collections.ts";
import { fieldArea } from "../model/fields.ts";
import { ownPartsOf, titlesOfCard } from "../model/records.ts";
import type { Thing } from "../things.ts";
import {
  closest,
  commonAncestor,
  holds,
  isControl,
  isField,
  isInside,
  isMarkedMessage,
  isPressable,
  isRow,
  lineage,
  seenInside,
  textOf,
  textsIn,
  textWithout,
} from "../things.ts";
import type { Candidate } from "./candidate.ts";
import type { Name } from "./names.ts";
import { signOfRow } from "./row-names.ts";

const NEAR_PIXELS = 48;
/** What stands above a table is parted from its rows by the header. */
const NEAR_TABLE_PIXELS = 120;

export const sharedDepth = (one: Thing, other: Thing) => {
  const ancestor = commonAncestor(one, other);
  return ancestor ? lineage(ancestor).length : 0;
};

/** The error under one field is as close to the next. */
function isAnotherFieldsNote(thing: Thing, field: Thing): boolean {
  const owns = (owner: Thing) => isInside(thing, fieldArea(owner));
  return !owns(field) && seenInside(commonAncestor(thing, field) ?? field, isField).some(owns);
}

/** Of two like lines, "Plate" and "Bowl Remove", the link is the bowl's. */
function belongsToNextLine(control: Thing, anchor: Thing): boolean {
  const [line, anchorLine] = [control.parent, anchor].map((each) => closest(each, ({ breaks }) => breaks === "line"));
  if (!line || line === anchorLine || line.parent !== anchorLine?.parent || line.role !== anchorLine?.role)
    return false;
  const words = textsIn(line).filter((part) => !closest(part, isControl));
  return !onSameLine(control, anchor) && words.some((part) => onSameLine(part, control));
}

/** The record that an anchor speaks for. A form's layout or a bar of links has none. */
export function recordOfAnchor(anchor: Thing): Thing | undefined {
  if (asCollection(anchor)) return undefined;
  const row = rowAround(anchor);
  return row && (isRow(row) || !collectionOfRow(row)?.incidental) ? row : undefined;
}

const isNear = (thing: Thing, list: Thing) => gapBetween(thing, list)[1] <= NEAR_TABLE_PIXELS;

function isBeside(thing: Thing, anchor: Thing, side?: Side): boolean {
  if (isField(anchor) && isMarkedMessage(thing) && isAnotherFieldsNote(thing, anchor)) return false;
  const isList = asCollection(anchor) !== undefined;
  const isListed = recordsAround(thing).some((row) => !collectionOfRow(row)?.incidental && !isInside(anchor, row));
  if (isList && (isInside(thing, anchor) || isListed)) return false;
  // The box "before" a record is at the start of its row.
  if ((side === "left" || side === "right") && collectionOfRow(anchor)) return ownPartsOf(anchor).includes(thing);
  if (side && !isOnSide(thing, side, anchor)) return false;
  if (isList && (side === "above" || side === "below") && isControl(thing))
    return inSameColumn(thing, anchor) || isNear(thing, anchor);
  const row = recordOfAnchor(anchor);
  if (row && (!side || isInside(thing, row)))
    return thing.gathered ? isInside(thing, row) : ownPartsOf(row).includes(thing);
  // A record's button is that record's, however close the anchor.
  const other = rowAround(thing);
  if (other && !isInside(anchor, other) && !side && textWithout(other, isControl) !== "") return false;
  if (isPressable(thing) && !side && belongsToNextLine(thing, anchor)) return false;
  const card = isList ? undefined : loneCardAround(anchor);
  if (card && isInside(thing, card) && titlesOfCard(card).includes(textOf(anchor)) && !isField(thing)) return true;
  const [across, down] = gapBetween(thing, anchor);
  return (
    onSameLine(thing, anchor) ||
    (down <= (isList || side ? NEAR_TABLE_PIXELS : NEAR_PIXELS) && (isList || across <= NEAR_PIXELS))
  );
}

/** Those beside an anchor that are closest to it: in the page's structure, then on its line, then by distance. */
export function nearest(things: Thing[], anchor: Thing, side?: Side): Thing[] {
  const beside = things.filter((thing) => thing !== anchor && isBeside(thing, anchor, side));
  const isOverOrUnder = side === "above" || side === "below";
  const related = bestOf(
    isOverOrUnder && anchor.column
      ? prefer(beside, (thing) =>
          liesOn(thing, { ...anchor, box: anchor.box && [anchor.box[0], -1e6, anchor.box[2], 2e6] }),
        )
      : beside,
    (thing) => -sharedDepth(thing, anchor),
  );
  const level = bestOf(related, (thing) => (onSameLine(thing, anchor) ? 0 : 1));
  const distance = (thing: Thing) => Math.hypot(...gapBetween(thing, anchor));
  const least = Math.min(...level.map(distance));
  return level.filter((thing) => distance(thing) <= least * 2 + 8);
}

/** Words in a record stand for it only if they name it: "Delete next to Ann" is not in a row that Ann manages. */
export function gradedAnchors(anchors: Candidate[], name: Name): Candidate[] {
  const graded = anchors.map((each): Candidate => {
    const row = isField(each.thing) ? undefined : recordOfAnchor(each.thing);
    const collection = row && collectionOfRow(row);
    if (!row || !collection || collection.incidental || holds(row, ({ hints }) => name.fit(hints?.label) !== undefined))
      return each;
    return { ...each, signs: [signOfRow(row, name) ?? "mention"] };
  });
  return prefer(graded, ({ signs }) => signs[0] !== "value");
}
