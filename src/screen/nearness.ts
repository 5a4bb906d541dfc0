// "Next to", "at the top right", and the fair ways of telling equally good targets apart.
import type { ScreenPlace } from "../core/op/target.ts";
import type { Use } from "./bind/controls.ts";
import { bestOf } from "./bind/names.ts";
import { rowAround } from "./model/collections.ts";
import { fieldArea } from "./model/fields.ts";
import {
  closest,
  commonAncestor,
  gapBetween,
  hasText,
  isControl,
  isField,
  isInside,
  isMarkedMessage,
  isPressable,
  lineage,
  onSameLine,
  seenInside,
  type Thing,
  type View,
} from "./things.ts";

const NEAR_PIXELS = 48;
/** What stands above a table is parted from its rows by the header. */
const NEAR_TABLE_PIXELS = 120;

const sharedDepth = (one: Thing, other: Thing) => {
  const ancestor = commonAncestor(one, other);
  return ancestor ? lineage(ancestor).length : 0;
};

/** The error under one field is as close to the next. */
function isAnotherFieldsNote(thing: Thing, field: Thing): boolean {
  const owns = (owner: Thing) => fieldArea(owner).children.some((part) => isInside(thing, part));
  return !owns(field) && seenInside(commonAncestor(thing, field) ?? field, isField).some(owns);
}

/** Of two like lines, "Plate" and "Bowl Remove", the link is the bowl's. */
function belongsToNextLine(control: Thing, anchor: Thing): boolean {
  const [line, anchorLine] = [control.parent, anchor].map((each) => closest(each, ({ breaks }) => breaks === "line"));
  if (!line || line === anchorLine || line.parent !== anchorLine?.parent || line.role !== anchorLine?.role)
    return false;
  const words = seenInside(line, (part) => part.role === "text" && hasText(part) && !closest(part, isControl));
  return !onSameLine(control, anchor) && words.some((part) => onSameLine(part, control));
}

function isBeside(thing: Thing, anchor: Thing): boolean {
  if (isField(anchor) && isMarkedMessage(thing) && isAnotherFieldsNote(thing, anchor)) return false;
  if (anchor.role === "table" && closest(thing, ({ role }) => role === "table")) return false;
  const row = anchor.role === "table" ? undefined : rowAround(anchor);
  if (row && (row.role !== "group" || rowAround(thing))) return isInside(thing, row);
  if (isPressable(thing) && belongsToNextLine(thing, anchor)) return false;
  const [across, down] = gapBetween(thing, anchor);
  return (
    onSameLine(thing, anchor) ||
    (down <= (anchor.role === "table" ? NEAR_TABLE_PIXELS : NEAR_PIXELS) && across <= NEAR_PIXELS)
  );
}

/** Those beside an anchor that are closest to it: in the page's structure, then on its line, then by distance. */
export function nearest(things: Thing[], anchors: Thing[]): Thing[] {
  const found = anchors.flatMap((anchor) => {
    const beside = things.filter((thing) => thing !== anchor && isBeside(thing, anchor));
    const related = bestOf(beside, (thing) => -sharedDepth(thing, anchor));
    const level = bestOf(related, (thing) => (onSameLine(thing, anchor) ? 0 : 1));
    const distance = (thing: Thing) => Math.hypot(...gapBetween(thing, anchor));
    const least = Math.min(...level.map(distance));
    return level.filter((thing) => distance(thing) <= least * 2 + 8);
  });
  return [...new Set(found)];
}

export function isAt(view: View, { box }: Thing, place: ScreenPlace): boolean {
  const window = view.root.box;
  if (!box || !window) return true;
  const [x, y] = [(box[0] + box[2] / 2) / window[2], (box[1] + box[3] / 2) / window[3]];
  // What is at the bottom of a short page is still in the upper half of the window.
  const sides = { top: y < 0.5, bottom: y > 0.15, left: x < 0.5, right: x > 0.5 };
  return place.split("-").every((side) => sides[side as keyof typeof sides]);
}

/** In the modal dialog, or in a list or menu that opened over it. */
export function isInFront(view: View, thing: Thing): boolean {
  const { modal } = view;
  if (!modal || isInside(thing, modal)) return true;
  return (
    thing.order > modal.order &&
    closest(thing, ({ role }) => ["option", "menuitem", "listbox", "tooltip", "dialog", "alert"].includes(role)) !==
      undefined
  );
}

const isPlace = (thing: Thing) =>
  ["form", "row", "listitem", "dialog", "region"].includes(thing.role) || thing.repeats === true;

export function breakTies(view: View, things: Thing[], use: Use, previous?: Thing): Thing[] {
  const prefer = (among: Thing[], test: (thing: Thing) => boolean) => (among.some(test) ? among.filter(test) : among);
  const acts = use !== "read" && use !== "state" && use !== "look" && use !== "scope";
  let left = prefer(things, (thing) => isInFront(view, thing));
  if (use === "scope") return left.length > 1 && view.modal ? prefer(left, (thing) => thing === view.modal) : left;
  left = prefer(left, (thing) => closest(thing, ({ role }) => role === "dialog" || role === "tooltip") !== undefined);
  // "The heading" is the main one.
  if (use === "read" && left.every(({ role }) => role === "heading")) left = bestOf(left, ({ level }) => level);
  if (acts) left = prefer(left, (thing) => !thing.disabled || rowAround(thing) !== undefined);
  if (previous && left.length > 1) {
    const closestToPrevious = bestOf(left, (thing) => -sharedDepth(thing, previous));
    const shared = closestToPrevious[0] && commonAncestor(closestToPrevious[0], previous);
    if (closestToPrevious.length === 1 && closest(shared, isPlace)) left = closestToPrevious;
  }
  const [first] = left;
  const sameLink =
    first?.hints?.href !== undefined &&
    left.every((thing) => isPressable(thing) && thing.hints?.href === first.hints?.href);
  return sameLink && acts ? [first] : left;
}
