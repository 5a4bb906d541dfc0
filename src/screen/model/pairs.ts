// Labels and their values: in a description list, a table of two columns, a line of text, or a figure with a caption.

import { TOTAL } from "../../locales/page-words.ts";
import { bestOf } from "../../util/lists.ts";
import { asDrawn, gapBetween, gather, inSameColumn, onSameLine } from "../geometry.ts";
import { isFigure } from "../text/value-types.ts";
import { fold } from "../text/words.ts";
import type { Thing } from "../things.ts";
import {
  closest,
  collect,
  hasText,
  holds,
  isBoundary,
  isEntry,
  isField,
  isInside,
  isPressable,
  isSeen,
  lineage,
  rootOf,
  seenInside,
  siblingsAfter,
  siblingsBefore,
  textOf,
  textsIn,
  textWithout,
  wrapperOf,
} from "../things.ts";
import { collectionOfRow, collectionsIn, recordsAround } from "./collections.ts";
import { firstTextIn, prominenceOf } from "./lettering.ts";
import { runAround } from "./records.ts";
import { allRowsOf, cellsOf, cellUnder, isLabelGrid, tableOf } from "./tables.ts";

const isContent = (thing: Thing) => (hasText(thing) && textOf(thing) !== ":") || holds(thing, isField);
const isStruck = (thing: Thing) => hasText(thing) && textsIn(thing).every(({ struck }) => struck);
const isMarkedLabel = (label: Thing) => label.role === "label" || label.heads === true || textOf(label).endsWith(":");
const asText = (holder: Thing, text: string): Thing => gather(holder, [], { role: "text", text });
const nothingAt = (label: Thing) => gather(label, []);

/** What marks words out as a label: their role or class, and those of what they are wrapped in. */
function wrappingOf(text: Thing | undefined, within: Thing): string {
  const wrappers = text ? lineage(text).slice(1) : [];
  const own = wrappers.slice(0, wrappers.indexOf(within) + 1);
  return own.map(({ role, hints }) => (role === "label" ? role : (hints?.words ?? ""))).join("|");
}

const isSetAlike = (one: Thing, other: Thing) =>
  prominenceOf(one) === prominenceOf(other) &&
  wrappingOf(firstTextIn(one), one) === wrappingOf(firstTextIn(other), other);

/** It starts with another label that is marked up alike, and so is no value. */
function startsWithLabel(thing: Thing, label: Thing): boolean {
  if (label.role === "label" && thing.role === "label") return true;
  const first = firstTextIn(thing);
  if (!first || isFigure(textOf(first))) return false;
  if (textOf(label).endsWith(":") && /^[^\d:\n]{1,30}:(?!\/)/.test(textOf(thing))) return true;
  const isHeaded = (each: Thing) => closest(firstTextIn(each), ({ role }) => role === "heading") !== undefined;
  if (isHeaded(label) && isHeaded(thing) && prominenceOf(thing) === prominenceOf(label)) return true;
  const make = wrappingOf(firstTextIn(label), label);
  return /\blabel\b/.test(make) && wrappingOf(first, thing) === make;
}

/** The value under a label, where labels share one line and their values the next. */
function valueBelow(label: Thing): Thing | undefined {
  const holders = lineage(label).slice(0, 2);
  const below = holders
    .flatMap(siblingsAfter)
    .flatMap((each) => (onSameLine(each, label) ? [] : [each, ...each.children]));
  const isUnder = ({ box }: Thing) =>
    box && label.box && Math.abs(box[0] - label.box[0]) < 4 && Math.abs(box[2] - label.box[2]) < 4;
  return below.find((each) => isSeen(each) && isUnder(each) && gapBetween(each, label)[1] < 24);
}

/** The words that run on from a label in its line, up to the next label. */
function runAfter(label: Thing, inline: Thing[]): Thing {
  const [first = label] = inline;
  const end = inline.findIndex(
    (thing) => thing !== first && (thing.breaks === "line" || startsWithLabel(thing, label)),
  );
  const run = gather(first, end < 0 ? inline : inline.slice(0, end));
  // The colon may be outside the label's own tag.
  return textOf(run).startsWith(":") ? asText(first, textOf(run).replace(/^: ?/, "")) : run;
}

/** More pieces in a value's line, up to the next label, may be a part of it or be the value themselves. */
function restOfLine(label: Thing, [value, ...rest]: Thing[]): Thing[] {
  const isLabel = (thing: Thing) =>
    isMarkedLabel(thing) ||
    startsWithLabel(thing, label) ||
    (!isMarkedLabel(label) && isSetAlike(thing, label) && !isFigure(textOf(thing)));
  const level =
    value && onSameLine(value, label)
      ? rest.filter(
          (thing) => onSameLine(thing, value) && textWithout(thing, isPressable) !== "" && !isPressable(thing),
        )
      : [];
  const end = level.findIndex(isLabel);
  const more = end < 0 ? level : level.slice(0, end);
  return value && more.length > 0
    ? [gather(value, [value, ...more]), ...more.filter((thing) => isFigure(textOf(thing)))]
    : [];
}

/** A box beside the label that is there for its value, and holds nothing. */
function hasEmptySlot(label: Thing): boolean {
  const siblings = label.parent?.children ?? [];
  const slot = siblings
    .slice(siblings.indexOf(label) + 1)
    .find(({ text, unseen }) => text !== " " && unseen !== "hidden");
  return (
    slot?.role === "group" &&
    slot.children.length === 0 &&
    (slot.box?.[2] ?? 0) > 48 &&
    !slot.framed &&
    !inSameColumn(slot, label) &&
    !siblingsAfter(slot).some((next) => onSameLine(next, label))
  );
}

function valuesAfter(label: Thing): Thing[] {
  const after = siblingsAfter(label);
  const [first, second] = after.filter(isContent);
  const [next] = after;
  if (first && startsWithLabel(first, label)) {
    const below = onSameLine(first, label) && first.breaks === "line" ? valueBelow(label) : undefined;
    return [below && !startsWithLabel(below, label) ? below : nothingAt(label)];
  }
  // An empty cell is a value too, and the cell after it is someone else's.
  if (next && label.role === "cell") return [next, ...restOfLine(label, after)];
  if (hasEmptySlot(label)) return [nothingAt(label)];
  // An old price is struck through, and the one after it holds.
  const value = first && second && isStruck(first) && isFigure(textOf(second)) ? second : first;
  if (!value) return [];
  const rest = after.slice(after.indexOf(value));
  if (isEntry(value)) return [value];
  if (value.breaks !== "line") return [runAfter(label, rest)];
  if (
    label.role === "label" &&
    label.breaks === "line" &&
    label.parent?.children.every((part) => part.breaks === "line" || !hasText(part))
  ) {
    // A term may have several descriptions.
    const end = rest.findIndex((thing) => thing.role !== value.role || holds(thing, isField));
    const all = end < 0 ? rest : rest.slice(0, end);
    return [all.length > 1 ? gather(value, all) : value];
  }
  const isInlinePair = (thing: Thing) => /^[^:\n]{1,30}: ?\S/.test(textOf(thing));
  // Where the other labels have their values in their own lines, this one may have none.
  const mayBeEmpty =
    textOf(label).endsWith(":") && !onSameLine(value, label) && label.parent?.children.some(isInlinePair);
  // Words that are set just as the label is may be the next label, with the value under this one.
  const below =
    !isMarkedLabel(label) && onSameLine(value, label) && isSetAlike(value, label) ? valueBelow(label) : undefined;
  const isOtherwise = below && !isSetAlike(below, label);
  return [
    value,
    ...restOfLine(label, rest),
    ...(mayBeEmpty ? [nothingAt(label)] : []),
    ...(isOtherwise ? [below] : []),
  ];
}

const MOST_IN_TILE = 6;

/** A tile's figure is set larger than its caption and its small print, wherever in the tile it stands. */
function figureOfTile(label: Thing): Thing | undefined {
  const tile = lineage(label)
    .slice(1, 5)
    .filter((each) => !isBoundary(each) && textsIn(each).length <= MOST_IN_TILE)
    .find((each) => each.framed || each.repeats);
  const figures = (tile ? textsIn(tile) : []).filter((text) => isFigure(textOf(text)));
  const [largest, twin] = bestOf(figures, (text) => -prominenceOf(text));
  const others = tile ? textsIn(tile).filter((text) => text !== largest && !isInside(text, label)) : [];
  const standsOut =
    largest &&
    !twin &&
    others.every((text) => prominenceOf(text) < prominenceOf(largest)) &&
    prominenceOf(largest) > prominenceOf(label);
  // Only the tile's first words are its caption.
  const caption = tile && textsIn(tile).find((text) => !isFigure(textOf(text)) && textOf(text).length > 1);
  if (!standsOut || !tile || !caption || !isInside(caption, label)) return undefined;
  // Its sign and its scale may be set apart from it.
  const figure = runAround(largest, tile);
  const marks = seenInside(
    tile,
    (part) =>
      part.text !== undefined &&
      /^\S{1,2}$/.test(textOf(part)) &&
      onSameLine(part, figure) &&
      gapBetween(part, figure)[0] < 12 &&
      !isInside(part, figure) &&
      !isInside(part, label),
  );
  return marks.length > 0
    ? asText(
        figure,
        asDrawn([figure, ...marks])
          .map(textOf)
          .join(""),
      )
    : figure;
}

/** In "0 Errors 3 yesterday", which starts with a figure, the one before a caption may be its value too. */
function figureBefore(label: Thing): Thing | undefined {
  const before = siblingsBefore(label).filter(hasText);
  return [before[0], before.at(-1)].every((each) => each && isFigure(textOf(each))) ? before[0] : undefined;
}

/** A header, or one of a record's values under a header, labels nothing beside it. */
function isInTable(thing: Thing): boolean {
  const [row] = recordsAround(thing);
  const isData = row !== undefined && (collectionOfRow(row)?.headers.length ?? 0) > 0 && cellsOf(row).includes(thing);
  return (
    isData || collectionsIn(rootOf(thing)).some(({ headers }) => headers.some((header) => isInside(thing, header)))
  );
}

/** What some words are the label of. More than one are rivals. */
export function valuesOfLabel(words: Thing): Thing[] {
  // In "Total: -" before "5", the sign is the value's.
  if (closest(words, ({ role }) => role === "button" || role === "link") || /[-+(<>≤≥~\p{Sc}]$/u.test(textOf(words)))
    return [];
  const label = wrapperOf(words);
  // A row that holds nothing but its label has an empty value, and the row after it is another pair.
  const inner = lineage(words).slice(0, lineage(words).indexOf(label));
  const isBlank = ({ role, children, unseen }: Thing) =>
    role === "group" && children.length === 0 && unseen === "clipped";
  const [nextRow] = siblingsAfter(label);
  const isOtherPair =
    nextRow && textsIn(nextRow).length > 1 && (label.repeats || nextRow.hints?.words === label.hints?.words);
  if (
    isOtherPair &&
    inner.some((each) => each.parent?.children.slice(each.parent.children.indexOf(each)).some(isBlank))
  )
    return [nothingAt(label)];
  const cell = closest(label, ({ role }) => role === "columnheader" || role === "cell");
  const table = cell && tableOf(cell);
  if (cell?.role === "columnheader" && table && isLabelGrid(table)) {
    const under = allRowsOf(table).find((row) => row.order > cell.order);
    return [(under && cellUnder(cell, under)) ?? []].flat();
  }
  // Around a field, seen or not, the words are that field's label, and what follows is another's.
  if (collect(label, isField).length > 0 || isInTable(label)) return [];
  // A legend is the title of all of its group.
  if (label.role === "label" && label.parent?.role === "region" && label.parent.name !== undefined) return [];
  if (label === cell && TOTAL.test(fold(textOf(label)))) return siblingsAfter(label).filter(hasText);
  if (cell?.role === "columnheader") return [];
  if (label === cell || isMarkedLabel(label)) return valuesAfter(label);
  const figure = figureOfTile(label);
  const after = valuesAfter(label);
  // A change since yesterday, such as "+5%", is not what the caption counts.
  const isOwnFigure = (value: Thing) => onSameLine(value, label) && /^\p{Sc}?[\d,.]+$/u.test(textOf(value));
  if (figure) return [figure, ...after.filter((value) => isOwnFigure(value) && textOf(value) !== textOf(figure))];
  const before = siblingsBefore(label).filter(isContent);
  return [
    ...new Set([...after, figureBefore(label) ?? [], after.length === 0 && before.length === 1 ? before : []].flat()),
  ];
}

const NEXT_LABEL = /(?:^| ?[,;|·] ?| )(?:\p{Lu}\p{L}*(?: \p{Ll}+)?|\p{Script=Han}{1,6}):(?!\/).*/u;
const PAIR = /^([^:]+): ?(.+)$|^(\D+?) ?(-?\p{Sc} ?-?\d[\d.,]*)$/u;

/** The values in lines such as "Total: 5", where `isLabel` accepts what comes first. Each way that one may end is a rival. */
export function valuesInLines(block: Thing, isLabel: (words: string) => boolean): Thing[] {
  const lines = textWithout(block, (part) => isStruck(part) && !isStruck(block)).split(/\n| [|·•] /);
  const values = lines.flatMap((line, index) => {
    const [label, value] = PAIR.exec(line)?.slice(1).filter(Boolean) ?? [];
    if (!label || !value || !isLabel(label)) return [];
    // An address may go on in the lines under it, if only line breaks part them.
    const rest = block.children.some((child) => child.breaks === "line" && hasText(child))
      ? []
      : lines.slice(index + 1);
    const end = rest.findIndex((each) => each.includes(":"));
    return [value, value.replace(NEXT_LABEL, ""), [value, ...(end < 0 ? rest : rest.slice(0, end))].join("\n")];
  });
  return [...new Set(values)].map((text) => asText(block, text));
}
