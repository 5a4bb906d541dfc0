// What a list says of the records that it does not show.

import { NEXT_PAGE, PAGE_RANGE, TOTAL_COUNT } from "../../locales/page-words.ts";
import { byIdentity } from "../../util/by-identity.ts";
import { gapBetween, inSameColumn } from "../geometry.ts";
import { fold } from "../text/words.ts";
import type { Thing } from "../things.ts";
import {
  holds,
  isInside,
  isPressable,
  isShort,
  lineage,
  rootOf,
  seenInside,
  siblingsAfter,
  siblingsBefore,
  textOf,
  textsIn,
} from "../things.ts";
import type { Collection } from "./collections.ts";
import { collectionsIn, inContent } from "./collections.ts";

export interface Paging {
  /** Other pages can be reached. */
  hasMore: boolean;
  /** How many records it says that there are. */
  stated: number[];
}

const NEAR_PIXELS = 160;

const isPageNumber = (thing: Thing) => (isPressable(thing) || thing.clickable === true) && /^\d+$/.test(textOf(thing));
const leadsOn = (thing: Thing) =>
  (isPressable(thing) || thing.clickable === true) &&
  [textOf(thing), thing.name ?? "", thing.hints?.title ?? ""].some((words) => NEXT_PAGE.test(fold(words)));

export const looksLikePager = (thing: Thing) => holds(thing, (part) => isPageNumber(part) || leadsOn(part));

/** What stands just over or under a list, short of any other list. */
function surroundingsOf({ thing, asides }: Collection): Thing[] {
  const others = inContent(collectionsIn(rootOf(thing))).filter(
    (other) => other.thing !== thing && other.form !== "cards",
  );
  const ends = (sibling: Thing) =>
    gapBetween(sibling, thing)[1] > NEAR_PIXELS ||
    others.some((other) => isInside(other.thing, sibling) && !looksLikePager(other.thing));
  const upToEnd = (siblings: Thing[]) => {
    const end = siblings.findIndex(ends);
    return (end < 0 ? siblings : siblings.slice(0, end)).filter(
      (sibling) => inSameColumn(sibling, thing) && !isInside(sibling, thing),
    );
  };
  const holders = lineage(
    thing.gathered
      ? ((thing.children[0]?.children[0] && thing.children[0].gathered
          ? thing.children[0].children[0]
          : thing.children[0]) ?? thing)
      : thing,
  ).slice(0, 8);
  const near = holders.flatMap((each) => [
    ...upToEnd(siblingsAfter(each).filter((sibling) => !isInside(sibling, thing))),
    ...upToEnd(siblingsBefore(each)),
  ]);
  const isNearer = (part: Thing) =>
    others.every(
      (other) => gapBetween(part, other.thing)[1] >= gapBetween(part, thing)[1] || !inSameColumn(part, other.thing),
    );
  return [
    ...near.filter((part) => isNearer(part) || (looksLikePager(part) && part.order > thing.order)),
    ...asides.keys(),
  ];
}

export const pagingOf = byIdentity((collection: Collection): Paging => {
  const around = surroundingsOf(collection).filter((part) => isShort(part, 200));
  const texts = around.flatMap((part) => [...textOf(part).split("\n"), ...textsIn(part).map(textOf)]).map(fold);
  const stated = texts
    .flatMap((text) => TOTAL_COUNT.exec(text)?.slice(1).find(Boolean)?.replaceAll(",", "") ?? [])
    .map(Number);
  const controls = around.flatMap((part) =>
    seenInside(part, (each) => isPageNumber(each) || (leadsOn(each) && !each.disabled)),
  );
  const isRange = texts.some((text) => PAGE_RANGE.test(text));
  return {
    hasMore:
      controls.some((control) => textOf(control) !== "1") ||
      (isRange && stated.some((count) => count > collection.rows.length)),
    stated: [...new Set(stated)],
  };
});
