// "At the bottom right of the list", where nothing is just there: the thing that lies clearly farthest that way.

import type { ScreenPlace, Target } from "../../core/op/target.ts";
import { gapBetween, gather } from "../geometry.ts";
import { rowAround } from "../model/collections.ts";
import type { Thing } from "../things.ts";
import { isInside } from "../things.ts";
import type { Binder } from "./binding.ts";
import type { Candidate } from "./candidate.ts";
import type { Use } from "./query.ts";

/** How far a thing lies towards a corner or an edge. */
function extentTowards({ box: [x, y, width, height] = [0, 0, 0, 0] }: Thing, place: ScreenPlace): number {
  const sides = { top: -y, bottom: y + height, left: -x, right: x + width, middle: 0 };
  return place.split("-").reduce((sum, side) => sum + sides[side as keyof typeof sides], 0);
}

const CLEARLY_PIXELS = 40;
const BY_LIST_PIXELS = 120;

/** "At the bottom right of the list" is in the list or in the bars round it, and the farthest that way. */
export function atCornerOf({ place, within, ...own }: Target, use: Use, { bind }: Binder): Candidate[] {
  const [area, rival] = within ? bind(within, "scope").things : [];
  const isList = within?.kind === "list" || within?.kind === "table";
  if (!place || !area || rival || !own.name) return [];
  const isBy = (thing: Thing) =>
    isInside(thing, area) || (isList && !rowAround(thing) && gapBetween(thing, area)[1] <= BY_LIST_PIXELS);
  const [first, second] = bind({ ...own, phrase: undefined }, use)
    .candidates.filter(({ thing }) => isBy(thing))
    .toSorted((one, other) => extentTowards(other.thing, place) - extentTowards(one.thing, place));
  const middle = gather(area, [], {
    box: area.box && [area.box[0] + area.box[2] / 2, area.box[1] + area.box[3] / 2, 0, 0],
  });
  const isClear =
    first &&
    extentTowards(first.thing, place) - extentTowards(second?.thing ?? middle, place) > (second ? CLEARLY_PIXELS : 0);
  return isClear ? [first] : [];
}
