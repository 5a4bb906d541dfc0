// Where things are drawn, in relation to each other.

import type { ScreenPlace, Side } from "../core/op/target.ts";
import type { Box } from "../core/screen.ts";
import type { Thing, View } from "./things.ts";

/** As drawn, since styles can change the order of the document. */
export function comesBefore(one: Thing, other: Thing): boolean {
  if (!one.box || !other.box) return one.order < other.order;
  return onSameLine(one, other) ? one.box[0] < other.box[0] : one.box[1] < other.box[1];
}

export const asDrawn = (things: Thing[]) =>
  things.toSorted((one, other) => Number(comesBefore(other, one)) - Number(comesBefore(one, other)));

export function onSameLine({ box: one }: Thing, { box: other }: Thing): boolean {
  if (!one || !other) return false;
  return Math.min(one[1] + one[3], other[1] + other[3]) - Math.max(one[1], other[1]) > Math.min(one[3], other[3]) / 2;
}

export function gapBetween({ box: one }: Thing, { box: other }: Thing): [across: number, down: number] {
  if (!one || !other) return [0, 0];
  const gap = (start: number, size: number, otherStart: number, otherSize: number) =>
    Math.max(0, start - otherStart - otherSize, otherStart - start - size);
  return [gap(one[0], one[2], other[0], other[2]), gap(one[1], one[3], other[1], other[3])];
}

export function boxAround(things: Pick<Thing, "box">[]): Box | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { box } of things) {
    if (!box || box[2] + box[3] === 0) continue;
    [left, top] = [Math.min(left, box[0]), Math.min(top, box[1])];
    [right, bottom] = [Math.max(right, box[0] + box[2]), Math.max(bottom, box[1] + box[3])];
  }
  return left === Infinity ? undefined : [left, top, right - left, bottom - top];
}

/** One stands over the other, however far apart. */
export const inSameColumn = ({ box: one }: Thing, { box: other }: Thing) =>
  !one || !other || Math.min(one[0] + one[2], other[0] + other[2]) > Math.max(one[0], other[0]);

/** Clear of each other from left to right, and level. */
export const isSideBySide = (one: Thing, other: Thing) =>
  onSameLine(one, other) && !!one.box && !!other.box && one.box[0] + one.box[2] <= other.box[0] + 2;

/** Its middle is within the other. */
export function liesOn({ box: one }: Thing, { box: other }: Thing): boolean {
  if (!one || !other) return false;
  const [x, y] = [one[0] + one[2] / 2 - other[0], one[1] + one[3] / 2 - other[1]];
  return x >= 0 && y >= 0 && x <= other[2] && y <= other[3];
}

export function isOnSide(thing: Thing, side: Side, anchor: Thing): boolean {
  const [first, second] = side === "above" || side === "left" ? [thing, anchor] : [anchor, thing];
  if (!first.box || !second.box) return first.order < second.order;
  if (side === "left" || side === "right") return isSideBySide(first, second);
  return !onSameLine(first, second) && first.box[1] < second.box[1];
}

export function isAt(view: View, { box }: Thing, place: ScreenPlace, area = view.root): boolean {
  const window = area.box;
  if (!box || !window) return true;
  const [x, y] = [(box[0] + box[2] / 2 - window[0]) / window[2], (box[1] + box[3] / 2 - window[1]) / window[3]];
  // What is at the bottom of a short page is still in the upper half of the window.
  const sides = {
    top: y < 0.5,
    bottom: y > (area === view.root ? 0.15 : 0.5),
    left: x < 0.5,
    right: x > 0.5,
    middle: x > 0.2 && x < 0.8,
  };
  return place.split("-").every((side) => sides[side as keyof typeof sides]);
}

/** Things that belong together although no one node holds just them, such as what stands under a heading. */
export function gather(first: Thing, children: Thing[], more: Partial<Thing> = {}): Thing {
  const { id, parent, order } = first;
  return { id, role: "group", box: boxAround(children) ?? first.box, parent, order, children, gathered: true, ...more };
}
