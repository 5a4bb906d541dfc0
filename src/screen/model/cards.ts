// Records that no markup declares and no header heads: blocks with the same role and class, such as cards.

import { byIdentity } from "../../util/by-identity.ts";
import { groupBy } from "../../util/lists.ts";
import { gather, isSideBySide, onSameLine } from "../geometry.ts";
import { ROW_STATE } from "../text/row-state.ts";
import { tidy } from "../text/words.ts";
import type { Thing } from "../things.ts";
import {
  closest,
  hasText,
  hasWord,
  holds,
  isBoundary,
  isControl,
  isEntry,
  isField,
  isRow,
  isSeen,
  lineage,
  seenInside,
  textOf,
  textsIn,
} from "../things.ts";
import { isOneLine, prominenceOf } from "./lettering.ts";

const CARD = /\b(card|item|tile|entry)\b/;
const HOLDER = /\b(list|grid|items|cards)\b/;

const markupOf = ({ role, hints }: Thing) =>
  `${role} ${hints?.words?.split(" ").find((word) => !ROW_STATE.test(word)) ?? ""}`;
const isBlock = (thing: Thing) => isSeen(thing) && thing.breaks !== undefined && hasText(thing);
const hasLines = (thing: Thing) => textOf(thing).includes("\n");
/** A label with its field repeats down a form, and is no record. */
const isFormItem = (thing: Thing) => {
  const fields = seenInside(thing, isEntry);
  return (
    fields.length > 0 &&
    (fields.some(({ hints }) => hints?.label && textOf(thing).startsWith(tidy(hints.label))) ||
      hasWord(thing, /\b(form|field)\b/) ||
      textsIn(thing).filter((text) => !closest(text, isControl)).length < 2)
  );
};

/** Blocks that stand side by side and each say one line are the cells of a row, if that row has others like it. */
function areCells(container: Thing, blocks: Thing[]): boolean {
  const [first] = blocks;
  const isLevel = first !== undefined && blocks.every((block) => onSameLine(first, block));
  const isInRow = lineage(container)
    .slice(0, 3)
    .some((each) => (each.repeats || isRow(each)) && textOf(each) === textOf(container));
  return isLevel && isInRow && !blocks.every(hasLines);
}

/** A title over lines of a label and a value each. */
function areOneRecord([title, ...rest]: Thing[]): boolean {
  const isPairUnder = (line: Thing) => textsIn(line).length <= 2 && !!title && prominenceOf(line) < prominenceOf(title);
  return rest.some((line) => textsIn(line).length === 2) && rest.every(isPairUnder);
}

function mostCommon(blocks: Thing[], keyOf: (block: Thing) => string | number): Thing[] {
  return [...groupBy(blocks, keyOf).values()].reduce<Thing[]>(
    (most, each) => (each.length > most.length ? each : most),
    [],
  );
}

const repeatedIn = byIdentity((container: Thing): Thing[] => {
  const repeating = container.children.filter((child) => child.repeats && isBlock(child));
  const make = markupOf(mostCommon(repeating, markupOf)[0] ?? container);
  // One that stands apart from the others, after a divider or an advertisement, still counts, by its role and class.
  const blocks =
    repeating.length > 1
      ? container.children.filter(
          (child) => isBlock(child) && markupOf(child) === make && (child.repeats || child.hints?.words),
        )
      : [];
  const alike = mostCommon(blocks, (block) => Math.max(...textsIn(block).map(prominenceOf)));
  const isUniform = alike.length > 1 || blocks.every((block) => holds(block, ({ framed }) => framed === true));
  return blocks.length > 1 &&
    isUniform &&
    alike.length * 2 >= blocks.length &&
    !blocks.some(isFormItem) &&
    !areCells(container, blocks) &&
    !areOneRecord(blocks)
    ? blocks
    : [];
});

/** A grid may be cut into lines, the last of which may hold one card. */
function cardsInLines(container: Thing): Thing[] {
  const lines = container.children.filter(isBlock);
  const first = lines.find((line) => line.repeats && repeatedIn(line).length > 1);
  const [card, next] = first ? repeatedIn(first) : [];
  if (!first || !card || !next || !isSideBySide(card, next) || !repeatedIn(first).every(hasLines)) return [];
  const cards = lines
    .filter((line) => markupOf(line) === markupOf(first))
    .flatMap((line) => line.children.filter(isBlock));
  const isAlike = (each: Thing) => markupOf(each) === markupOf(card) && prominenceOf(each) === prominenceOf(card);
  return cards.every(isAlike) && !first.framed ? cards : [];
}

/** One card has no others to be known by, so both it and its holder must be called what they are. */
function onlyCardIn(container: Thing): Thing[] {
  if (!hasWord(container, HOLDER)) return [];
  const cards = container.children.filter((child) => isBlock(child) && hasWord(child, CARD) && !isFormItem(child));
  return cards.length === 1 ? cards : [];
}

/** A description list whose terms are links lists records, as a search does, and not the values of one. */
function termsIn(container: Thing): Thing[] {
  if (container.children.filter(({ role }) => role === "label").length < 2) return [];
  const blocks = container.children.filter(isBlock);
  const terms = blocks.filter(({ role }) => role === "label");
  const isLink = (term: Thing) =>
    holds(term, (part) => part.role === "link" && textOf(part).length * 3 > textOf(term).length);
  if (terms.length < 2 || terms[0] !== blocks[0] || !terms.every(isLink) || holds(container, isField)) return [];
  const entries = groupBy(blocks, (block) => terms.findLast(({ order }) => order <= block.order));
  return [...entries.values()].map((parts) => gather(parts[0], parts, { breaks: "line" }));
}

function cardsIn(container: Thing): Thing[] {
  const terms = termsIn(container);
  if (terms.length > 0) return terms;
  if (!container.children.some(({ repeats }) => repeats)) return onlyCardIn(container);
  const inLines = cardsInLines(container);
  return inLines.length > 0 ? inLines : repeatedIn(container);
}

/** A line of words between two cards, such as a heading, starts another list. */
export function runsOfCardsIn(container: Thing): [Thing, ...Thing[]][] {
  const cards = cardsIn(container);
  const isCard = new Set(cards.flatMap((card) => (card.gathered ? card.children : card)));
  const parts = container.children.filter(
    (child) =>
      !isCard.has(child) &&
      !child.repeats &&
      isOneLine(child) &&
      textsIn(child).length > 0 &&
      (child.role === "heading" || !holds(child, isControl)),
  );
  return [...groupBy(cards, (card) => parts.findLast(({ order }) => order < card.order)).values()];
}

/** The box round a thing that is a record by itself, with no list to be in. */
export function loneCardAround(thing: Thing): Thing | undefined {
  const isCard = (each: Thing) =>
    each.breaks !== undefined &&
    textOf(each) !== textOf(thing) &&
    (each.framed || hasWord(each, CARD)) &&
    !hasWord(each, HOLDER);
  const around = lineage(thing).slice(0, 6);
  const end = around.findIndex((each) => isBoundary(each) || each.parent?.role === "page");
  const cards = (end < 0 ? around : around.slice(0, end)).filter(isCard);
  return cards.find(({ framed }) => framed) ?? cards.at(-1);
}
