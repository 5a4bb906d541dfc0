// What a list says of the records that it does not show.

import { BARE_TOTAL, NEXT_PAGE, TOTAL_COUNT } from "../../locales/page-words.ts";
import { byIdentity } from "../../util/by-identity.ts";
import { gapBetween, inSameColumn, onSameLine } from "../geometry.ts";
import { fold } from "../text/words.ts";
import type { Thing } from "../things.ts";
import {
  closest,
  firstNodeOf,
  hasWord,
  holds,
  isInside,
  isPressed,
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
import { isChrome } from "./incidental.ts";

export interface Paging {
  /** It has more than it shows. */
  hasMore: boolean;
  /** How many records it says that there are. */
  stated: number[];
}

const NEAR_PIXELS = 160;
const PAGER = /\b(paginat\w+|pager)\b/;

const isPageNumber = (thing: Thing) => isPressed(thing) && /^\d+$/.test(textOf(thing));
const leadsOn = (thing: Thing) =>
  isPressed(thing) &&
  [textOf(thing), thing.name ?? "", thing.hints?.title ?? ""].some(
    (words) => words.length < 40 && NEXT_PAGE.test(fold(words)),
  );

export const looksLikePager = (thing: Thing) => holds(thing, (part) => isPageNumber(part) || leadsOn(part));

/** Page numbers with no markup of their own: a small box in which one number follows another, and some are links. */
export function isRunOfPages(thing: Thing): boolean {
  if (!thing.breaks || !isShort(thing, 10) || (thing.box?.[3] ?? 80) >= 80) return false;
  const numbers = textsIn(thing).filter((text) => /^\d+$/.test(textOf(text)));
  const [first, second] = numbers;
  return (
    !!first &&
    !!second &&
    textOf(first) === "1" &&
    Number(textOf(second)) > 1 &&
    onSameLine(first, second) &&
    gapBetween(first, second)[0] < 48 &&
    textsIn(thing).length - numbers.length < 5 &&
    holds(thing, isPageNumber) &&
    !closest(thing, ({ role }) => role === "row")
  );
}

/** What stands just over or under a list, short of any other list. */
function surroundingsOf({ thing: list }: Collection): Thing[] {
  const others = inContent(collectionsIn(rootOf(list)))
    .map(({ thing }) => thing)
    .filter((other) => other !== list && !(isShort(other, 30) && looksLikePager(other)));
  const distance = (part: Thing, to: Thing) => gapBetween(part, to)[1];
  const upToNextList = (siblings: Thing[]) => {
    const outside = siblings.filter((sibling) => !isInside(sibling, list));
    const end = outside.findIndex(
      (sibling) => distance(sibling, list) > NEAR_PIXELS || others.some((other) => isInside(other, sibling)),
    );
    return (end < 0 ? outside : outside.slice(0, end)).filter((sibling) => inSameColumn(sibling, list));
  };
  const holders = lineage(firstNodeOf(list)).slice(0, 8);
  const isNearest = (part: Thing) =>
    others.every((other) => !inSameColumn(part, other) || distance(part, other) >= distance(part, list));
  return [
    ...holders
      .flatMap((each) => upToNextList(siblingsAfter(each)))
      .filter((part) => isNearest(part) || looksLikePager(part)),
    ...holders
      .flatMap((each) => upToNextList(siblingsBefore(each)))
      .filter((part) => isNearest(part) && !isChrome(part)),
  ];
}

/** The link to page 1, where a later page is the current one and is plain text. */
const isBeforeCurrent = (link: Thing, pager: Thing) =>
  textsIn(pager).some((text) => text.order > link.order && textOf(text) === "2");

/** A count that is a link, as of unread messages, has no other number in line with it. */
function isLoneCount(link: Thing, part: Thing): boolean {
  const isNumber = (each: Thing) => /\d/.test(each.text?.trim() ?? each.value ?? "");
  const isBeside = (each: Thing) => !isInside(each, link) && onSameLine(each, link) && gapBetween(each, link)[0] < 120;
  const isInPager = closest(link, (each) => hasWord(each, PAGER)) !== undefined;
  return !isInPager && !holds(part, (each) => (isNumber(each) || leadsOn(each)) && isBeside(each));
}

const linesOf = (part: Thing) => [...textOf(part).split("\n"), ...textsIn(part).map(textOf)].map(fold);
const numbersBy = (pattern: RegExp, lines: string[]) =>
  lines.flatMap((line) => pattern.exec(line)?.slice(1).find(Boolean)?.replaceAll(",", "") ?? []).map(Number);

/** The totals that a pager states. */
export const totalsIn = (pager: Thing) => [
  ...new Set([BARE_TOTAL, TOTAL_COUNT].flatMap((pattern) => numbersBy(pattern, linesOf(pager)))),
];

export const pagingOf = byIdentity((collection: Collection): Paging => {
  const { rows, asides } = collection;
  const notes = [...asides].flatMap(([row, rowRole]) => (rowRole === "total" ? [] : row));
  const around = [...surroundingsOf(collection), ...notes].filter((part) => isShort(part, 200));
  const lines = around.flatMap(linesOf);
  const controls = around.flatMap((part) =>
    seenInside(
      part,
      (each) =>
        (isPageNumber(each) && !isLoneCount(each, part) && (textOf(each) !== "1" || isBeforeCurrent(each, part))) ||
        (leadsOn(each) && !each.disabled),
    ),
  );
  // "3 of 42", where three are shown, and "1-10 of 42".
  const ofAll = numbersBy(
    new RegExp(
      `(?:\\d ?(?:-|–|to) ?\\d+|(?<![\\d.]|page |第 ?)${rows.length}) ?(?:of|/) ?(\\d[\\d,]*)(?![\\d,]* ?(?:page|页|selected))`,
    ),
    lines.filter((line) => controls.length === 0 || !/^\d+ ?\/ ?\d+$/.test(line)),
  );
  // A bare "Total 42" is a sum of money, except in a pager.
  const bare = numbersBy(BARE_TOTAL, around.filter(looksLikePager).flatMap(linesOf));
  const stated = [...new Set([...ofAll, ...bare, ...numbersBy(TOTAL_COUNT, lines)])];
  const isCut = notes.some((note) => NEXT_PAGE.test(fold(textOf(note))));
  return { hasMore: controls.length > 0 || isCut || ofAll.some((count) => count > rows.length), stated };
});

/** The page has a pager that stands by no list of this form, and so may be this one's. */
export const hasUnclaimedPager = ({ thing: list, form }: Collection) =>
  holds(
    rootOf(list),
    (thing) => hasWord(thing, PAGER) && holds(thing, (part) => isPageNumber(part) && textOf(part) !== "1"),
  ) && !inContent(collectionsIn(rootOf(list))).some((each) => each.form === form && pagingOf(each).hasMore);
