// Titles, and the part of the page that each stands over.

import type { Role } from "../../core/screen.ts";
import { COLUMN, SEARCH_WORDS } from "../../locales/page-words.ts";
import { byIdentity } from "../../util/by-identity.ts";
import { gapBetween, gather, inSameColumn, onSameLine } from "../geometry.ts";
import { isFigure } from "../text/value-types.ts";
import { containsWords, fold } from "../text/words.ts";
import type { Thing } from "../things.ts";
import {
  closest,
  dialogOf,
  firstNodeOf,
  hasText,
  hasWord,
  holds,
  isBoundary,
  isControl,
  isField,
  isInside,
  isPressable,
  isRow,
  lineage,
  outermost,
  rootOf,
  seenInside,
  siblingsAfter,
  siblingsBefore,
  textOf,
  textsIn,
  textWithout,
  wrapperOf,
} from "../things.ts";
import { isAccordionItem, isTotal, readsAsNote, saysEmpty } from "./asides.ts";
import { asCollection, collectionOfRow, collectionsIn, inContent, recordsAround } from "./collections.ts";
import { isSearchBox } from "./fields.ts";
import { isChrome } from "./incidental.ts";
import { firstTextIn, isOneLine, prominenceOf } from "./lettering.ts";
import { runAround, titleOf } from "./records.ts";

export interface Section {
  title: Thing;
  /** The title and what is under it. */
  area: Thing;
  /** A box or markup shows where it ends. */
  bounded: boolean;
  /** It has nothing of its own, and the box that ends it may be its one record. */
  unsure: boolean;
}

const isHeading = ({ role }: Thing) => role === "heading";
const OWN_BOX = new Set<Role>(["region", "dialog", "form", "sidebar", "navigation", "main", "listitem", "cell"]);
const isBox = (thing: Thing) => thing.framed === true || OWN_BOX.has(thing.role);

/** The size of most of a page's text. */
const bodyProminence = byIdentity((root: Thing): number => {
  const lengths = new Map<number, number>();
  for (const text of textsIn(root)
    .slice(0, 500)
    .filter((each) => !each.bold))
    lengths.set(prominenceOf(text), (lengths.get(prominenceOf(text)) ?? 0) + (text.text?.length ?? 0));
  return [...lengths].sort(([, one], [, other]) => other - one)[0]?.[0] ?? 16;
});

/** Bold words that a framed box starts with, on a line that at most a link shares. Old markup ends it with a line break. */
function headsItsBox(thing: Thing): boolean {
  const first = thing.role === "group" && !thing.breaks && thing.children.length === 1 ? thing.children[0] : undefined;
  if (!first?.bold || !first.text || !isOneLine(thing) || isFigure(first.text) || first.text.trim().endsWith(":"))
    return false;
  const box = lineage(thing)
    .slice(1, 4)
    .find(({ framed }) => framed);
  const others =
    box && firstTextIn(box) === first && !recordsAround(thing).some((row) => !isChrome(row))
      ? textsIn(box).slice(1)
      : [];
  const isWordsBeside = (text: Thing) =>
    onSameLine(text, first) && !closest(text, isControl) && /[\p{L}\p{N}]/u.test(textOf(text));
  return !closest(thing, isControl) && others.some((text) => !onSameLine(text, first)) && !others.some(isWordsBeside);
}

/** A heading, a legend, or a short line of its own that stands out from the page's text. */
export function isTitle(thing: Thing): boolean {
  const isLegend =
    thing.role === "label" &&
    thing.parent?.role === "region" &&
    thing.parent.name !== undefined &&
    thing.parent.children.find(hasText) === thing;
  if (isHeading(thing) || isLegend) return hasText(thing);
  if (headsItsBox(thing)) return true;
  if (
    thing.breaks !== "line" ||
    isControl(thing) ||
    isRow(thing) ||
    thing.role === "cell" ||
    thing.role === "columnheader" ||
    !isOneLine(thing)
  )
    return false;
  // Any other label has only its value under it.
  if (holds(thing, ({ role }) => role === "label")) return false;
  if (isFigure(textOf(thing)) || holds(thing, (part) => isHeading(part) || isControl(part))) return false;
  const least = bodyProminence(rootOf(thing));
  return (
    textsIn(thing).length > 0 &&
    (textsIn(thing).every((text) => prominenceOf(text) > least + 1) ||
      (hasWord(thing, /\b(title|heading|header|head)\b/) &&
        !siblingsAfter(thing).some(
          (next) => onSameLine(next, thing) && textWithout(next, isControl) !== "" && thing.parent?.repeats,
        )))
  );
}

/** Whether a later title ends what an earlier one stands over. */
function outranks(later: Thing, title: Thing): boolean {
  if (isHeading(later) && isHeading(title)) return (later.level ?? 2) <= (title.level ?? 2);
  const headsBox = (each: Thing) =>
    lineage(each)
      .slice(0, 3)
      .some((bar) => hasWord(bar, /\b(header|head)\b/));
  return prominenceOf(later) >= prominenceOf(title) && (headsBox(later) || !headsBox(title));
}

/** The title that a block starts with. That of a list's first record is the record's. */
function leadingTitleOf(block: Thing): Thing | undefined {
  const text = firstTextIn(block);
  const around = text ? lineage(text) : [];
  const title = around.slice(0, around.indexOf(block) + 1).find(isTitle);
  const isOfRecord =
    title &&
    (recordsAround(title).some((row) => isInside(row, block) && !isChrome(row)) ||
      closest(title, (each) => each.role === "table" && isInside(each, block)));
  return isOfRecord ||
    (title && collectionsIn(block).some(({ headers }) => headers.some((header) => isInside(title, header))))
    ? undefined
    : title;
}

/** A title with the buttons, the badge or the subtitle that share its bar. */
function barOf(title: Thing): Thing {
  let bar = wrapperOf(closest(title, ({ role, expanded }) => role === "button" && expanded !== undefined) ?? title);
  const isBar = (parent: Thing) => {
    if (isBoundary(parent) || parent.parent?.role === "page" || parent.role === "region") return false;
    if (parent.role === "header") return true;
    // What stands beside it and is far taller is another column.
    const sharesBar = (each: Thing) =>
      onSameLine(each, title) && (each.box?.[3] ?? 0) < (title.box?.[3] ?? 0) * 3 + 16 && !holds(each, isHeading);
    const rest = siblingsAfter(bar).filter((each) => hasText(each) && !sharesBar(each));
    if (siblingsBefore(bar).some((each) => hasText(each) && !sharesBar(each))) return false;
    if (rest.length === 0) return !parent.framed || (parent.box?.[3] ?? 0) < (title.box?.[3] ?? 0) * 3 + 16;
    if (!parent.framed && rest.every(({ role }) => role === "alert")) return true;
    return (
      rest.length === 1 &&
      rest.every((each) => isOneLine(each, 160) && !asCollection(each)) &&
      hasWord(parent, /\b(header|head|heading|title)\b/)
    );
  };
  while (isTitle(title) && bar.parent && isBar(bar.parent)) bar = bar.parent;
  return bar;
}

export const sectionUnder = byIdentity((title: Thing): Section => {
  const bar = barOf(title);
  const isPeer = (sibling: Thing) =>
    isTitle(title)
      ? [leadingTitleOf(sibling)].some((other) => other && outranks(other, title))
      : leadingTitleOf(sibling) !== undefined ||
        (sibling.role === bar.role &&
          sibling.role !== "group" &&
          sibling.role !== "text" &&
          sibling.hints?.words === bar.hints?.words &&
          !holds(sibling, isField));
  // A board's empty column is all title, and the next column has the same class.
  const isBuiltAlike = (sibling: Thing) =>
    bar !== title &&
    bar.repeats === true &&
    sibling.hints?.words === bar.hints?.words &&
    prominenceOf(sibling) === prominenceOf(title);
  const isApart = (sibling: Thing) =>
    ["dialog", "footer", "sidebar"].includes(sibling.role) && bar.parent?.parent?.role === "page";
  // A title at the foot of a page's header stands over what follows that header.
  const { parent } = bar;
  const endsHeader =
    isTitle(title) &&
    !isHeading(title) &&
    parent &&
    siblingsAfter(bar).length === 0 &&
    hasWord(parent, /\bheader\b/) &&
    siblingsBefore(bar).some(hasText);
  const after = siblingsAfter(endsHeader ? parent : bar).filter((sibling) => sibling.role !== "dialog");
  // A title that has had nothing of its own yet is not ended by words that only happen to be as large.
  const first = after.find(
    (sibling) => textWithout(sibling, (part) => isControl(part) || part.role === "label") !== "",
  );
  const isFirstRecord = (sibling: Thing) =>
    sibling === first &&
    !isHeading(title) &&
    holds(sibling, ({ framed }) => framed === true) &&
    leadingTitleOf(sibling)?.hints?.words !== title.hints?.words &&
    leadingTitleOf(sibling)?.role !== "heading";
  // A heading that starts its own box is over the headings in what follows, though careless markup gives them its level.
  const isItsBody = (sibling: Thing) => {
    const inner = sibling === first && isHeading(title) ? leadingTitleOf(sibling) : undefined;
    const isNested = inner !== undefined && inner !== sibling && inner.hints?.words !== title.hints?.words;
    const isAlone = !siblingsBefore(bar).some((each) => holds(each, isHeading));
    return isNested && inner.level === title.level && isAlone && after.filter(hasText).at(-1) === sibling;
  };
  const end = after.findIndex(
    (sibling) =>
      (isPeer(sibling) && !isFirstRecord(sibling) && !isItsBody(sibling)) || isBuiltAlike(sibling) || isApart(sibling),
  );
  const area = gather(bar, [bar, ...(end < 0 ? after : after.slice(0, end))]);
  const holder = bar.parent && wrapperOfAll(bar.parent);
  const next = after[end];
  const unsure =
    next !== undefined &&
    next === first &&
    !isBuiltAlike(next) &&
    holds(next, ({ framed }) => framed === true) &&
    holds(next, isPressable);
  return { title, area, unsure, bounded: end >= 0 || (holder !== undefined && isBox(holder)) };
});

/** The first box round a thing that adds no words to it. */
function wrapperOfAll(thing: Thing): Thing {
  const { parent } = thing;
  return !isBox(thing) && parent && parent.children.filter(hasText).length === 1 ? wrapperOfAll(parent) : thing;
}

/** A plain line of words over a list is that list's title, if the title before it has had its own list or note. */
function plainCaptions(root: Thing, titles: Thing[]): Thing[] {
  const lists = inContent(collectionsIn(root)).map(({ thing }) => thing);
  return lists.flatMap((list) => {
    const [line] = lineage(firstNodeOf(list))
      .slice(0, 4)
      .flatMap((each) => (each.gathered ? [] : siblingsBefore(each)))
      .filter(hasText);
    if (
      !line ||
      !isOneLine(line, 40) ||
      textsIn(line).length === 0 ||
      holds(line, isControl) ||
      /[\d.!?。]/.test(textOf(line).replace(/\(\d+\)$/, "")) ||
      readsAsNote(textOf(line)) ||
      titles.some((title) => isInside(title, line))
    )
      return [];
    const start = titles.findLast(({ order }) => order < line.order)?.order ?? 0;
    const isBetween = ({ order }: Thing) => start < order && order < line.order;
    const follows = lists.some(isBetween) || textsIn(root).some((text) => isBetween(text) && readsAsNote(textOf(text)));
    return follows ? line : [];
  });
}

/** Every title that is not a record's or a table's own, in reading order. */
export const titlesOf = byIdentity((root: Thing): Thing[] => {
  const find = (thing: Thing): Thing[] => {
    if (
      thing.unseen ||
      thing.role === "table" ||
      isControl(thing) ||
      thing.role === "alert" ||
      collectionOfRow(thing) ||
      (thing.role === "listitem" && !isChrome(thing) && isTotal(thing))
    )
      return [];
    return isTitle(thing) ? [thing] : thing.children.flatMap(find);
  };
  const headers = collectionsIn(root)
    .filter(({ declared }) => !declared)
    .map(({ thing }) => thing);
  const titles = find(root).filter((title) => !headers.some((thing) => thing.gathered && isInside(title, thing)));
  return [...new Set([...titles, ...plainCaptions(root, titles)])].sort((one, other) => one.order - other.order);
});

/** With those of cards that are full enough to be panels, which one page's layout cannot tell from records. */
export const allTitlesOf = byIdentity((root: Thing): Thing[] => {
  const panels = collectionsIn(root).flatMap(({ form, rows, inside }) =>
    form === "cards" && !inside && rows.length < 7 ? rows : [],
  );
  const isPanel = (card: Thing) => [...textOf(card).split("\n").slice(1)].some(readsAsNote) || textsIn(card).length > 4;
  const titles = panels
    .filter(isPanel)
    .flatMap(
      (card) =>
        lineage((isAccordionItem(card) ? titleOf(card) : firstTextIn(card)) ?? card).find(
          (each) => isInside(each, card) && isTitle(each),
        ) ?? [],
    );
  return [...titlesOf(root), ...titles].sort((one, other) => one.order - other.order);
});

/** A section with no list in it has no records, unless it has words that may be some in a form that is not known. */
export function mayHoldRecords(section: Thing): boolean {
  const title = allTitlesOf(rootOf(section)).find((each) => isInside(each, section));
  const isAside = (thing: Thing) =>
    isField(thing) || thing.role === "button" || thing.role === "label" || thing === title;
  const lines = textWithout(section, isAside)
    .split("\n")
    .filter((line) => /[\p{L}\p{N}]/u.test(line));
  return (
    !lines.some((line) => saysEmpty(line, title ? textOf(title) : "")) &&
    !lines.every((line) => COLUMN.test(fold(line)))
  );
}

const FILTERS_GAP = 64;

/** A title whose box holds only a table's filters is that of the table right under the box. */
function headsFiltersOf(title: Thing, table: Thing): boolean {
  const { area } = sectionUnder(title);
  return (
    (asCollection(table)?.headers.length ?? 0) > 0 &&
    holds(area, isSearchBox) &&
    !SEARCH_WORDS.test(fold(textOf(title))) &&
    inContent(collectionsIn(area)).length === 0 &&
    inSameColumn(area, table) &&
    gapBetween(area, table)[1] < FILTERS_GAP
  );
}

/** The titles that a thing stands under, the nearest first. */
export function titlesOver(thing: Thing): Thing[] {
  const before = allTitlesOf(rootOf(thing))
    .filter((title) => title.order < thing.order && dialogOf(title) === dialogOf(thing))
    .reverse();
  const over = before.filter((title) => isInside(thing, sectionUnder(title).area));
  return over.length > 0 ? over : before.slice(0, 1).filter((title) => headsFiltersOf(title, thing));
}

/** All that a section may be, whatever is wrapped round its title: the words from there to the next title of its rank. */
export function reachOf({ title, area, bounded }: Section): Thing {
  if (bounded) return area;
  const root = rootOf(title);
  const next = titlesOf(root).find(
    (other) => other.order > title.order && !isInside(other, area) && outranks(other, title),
  );
  const box = closest(area.parent?.parent, isBox) ?? root;
  const isInReach = (text: Thing) =>
    text.order > title.order &&
    text.order < (next?.order ?? Infinity) &&
    inSameColumn(text, area) &&
    dialogOf(text) === dialogOf(title) &&
    isChrome(text) === isChrome(title);
  const beyond = textsIn(box).filter((text) => isInReach(text) && !isInside(text, area));
  return beyond.length > 0 ? gather(title, [area, ...new Set(beyond.map((text) => runAround(text, box)))]) : area;
}

/** What a tab shows, while it is the open one. */
export function panelOf(tab: Thing): Thing | undefined {
  if (tab.selected === false) return undefined;
  const after = lineage(tab).slice(0, 6).flatMap(siblingsAfter);
  const panels = outermost(after.flatMap((thing) => seenInside(thing, ({ role }) => role === "region")));
  const isItsOwn = ({ name }: Thing) => name !== undefined && containsWords(textOf(tab), name);
  return panels.find(isItsOwn) ?? panels.slice(0, 1).find(({ name }) => !name);
}

/** What stands under a title before any lesser title. */
export function ownPartOf(title: Thing): Thing {
  const { area } = sectionUnder(title);
  const subtitle = titlesOf(rootOf(title)).find(
    (other) => other.order > title.order && isInside(other, area) && !isInside(other, area.children[0] ?? title),
  );
  if (!subtitle) return area;
  const before = (part: Thing): Thing[] =>
    part.order >= subtitle.order ? [] : isInside(subtitle, part) ? part.children.flatMap(before) : [part];
  return gather(title, area.children.flatMap(before));
}
