// Labels and their values: in a description list, a table of two columns, a line of text, or a figure with a caption.

import { TOTAL } from "../../locales/page-words.ts";
import { gather, onSameLine } from "../geometry.ts";
import { fold } from "../text/words.ts";
import type { Thing } from "../things.ts";
import {
  allTextOf,
  closest,
  collect,
  hasText,
  holds,
  isField,
  isInside,
  rootOf,
  siblingsAfter,
  siblingsBefore,
  textOf,
  textsIn,
  textWithout,
  wrapperOf,
} from "../things.ts";
import { collectionOfRow, collectionsIn, recordsAround } from "./collections.ts";
import { isFigure, isOneLine, prominenceOf } from "./lettering.ts";
import { allRowsOf, cellsOf, cellUnder, isLabelGrid, tableOf } from "./tables.ts";

const NEXT_LABEL = / ?[,;|·] ?(?:\p{Lu}\p{L}*(?: \p{L}+)?|\p{Script=Han}{1,6}):(?!\/).*/u;

const isContent = (thing: Thing) => (hasText(thing) && textOf(thing) !== ":") || holds(thing, isField);
const isStruck = (thing: Thing) => hasText(thing) && textsIn(thing).every(({ struck }) => struck);
const saysSo = (label: Thing) => label.role === "label" || label.heads === true || textOf(label).endsWith(":");

/** An empty value takes no room, so it is not among the things that are seen. */
function isBlankBetween(label: Thing, next: Thing): boolean {
  const siblings = label.parent?.children ?? [];
  const between = siblings.slice(siblings.indexOf(label) + 1, siblings.indexOf(next));
  return between.some((thing) => thing.role === "group" && thing.unseen !== "hidden" && allTextOf(thing).trim() === "");
}

function valueAfter(label: Thing): Thing | undefined {
  const after = siblingsAfter(label);
  const [next] = after;
  const isNextLabel = next && saysSo(next) && saysSo(label) && next.role === label.role && isOneLine(next);
  if (isNextLabel && isBlankBetween(label, next)) return gather(label, []);
  // An empty cell is a value too, and the cell after it is someone else's.
  if (next && label.role === "cell") return next;
  const values = after.filter(isContent);
  // An old price is struck through, and the one after it holds.
  const value = values[0] && isStruck(values[0]) && values[1] && isFigure(textOf(values[1])) ? values[1] : values[0];
  if (!value || (isNextLabel && textOf(next).endsWith(":"))) return undefined;
  // Under "Email:" with nothing after it, "Phone: 555" is no email.
  if (textOf(label).endsWith(":") && !onSameLine(value, label) && /^[^\d:\n]{1,30}:(?!\/)/.test(textOf(value)))
    return undefined;
  if (value.breaks === "line") return value;
  const inline = after.slice(after.indexOf(value));
  const isAnotherLabel = (thing: Thing) => thing !== value && thing.role === label.role && textOf(thing).endsWith(":");
  const end = inline.findIndex((thing) => thing.breaks === "line" || isAnotherLabel(thing));
  const run = gather(value, end < 0 ? inline : inline.slice(0, end));
  // The colon may be outside the label's own tag.
  return textOf(run).startsWith(":") ? asText(value, textOf(run).replace(/^: ?/, "")) : run;
}

const asText = (holder: Thing, text: string): Thing => gather(holder, [], { role: "text", text });

/** In "0 Errors 3 yesterday", which starts with a figure, the one before a caption may be its value too. */
function figureBefore(label: Thing): Thing | undefined {
  if (label.role === "cell" || saysSo(label)) return undefined;
  const before = siblingsBefore(label).filter(hasText);
  const [nearest] = before;
  const startsRun = [nearest, before.at(-1)].every((each) => each && isFigure(textOf(each)));
  return startsRun ? nearest : undefined;
}

/** Whether it is one of a record's values under a header, which labels nothing. */
function isTableData(thing: Thing): boolean {
  const [row] = recordsAround(thing);
  const collection = row && collectionOfRow(row);
  return collection !== undefined && collection.headers.length > 0 && cellsOf(row as Thing).includes(thing);
}

const isHeader = (thing: Thing) =>
  thing.role === "columnheader" ||
  collectionsIn(rootOf(thing)).some(({ headers }) => headers.some((header) => isInside(thing, header)));

/** What some words are the label of. More than one are rivals. */
export function valuesOfLabel(words: Thing): Thing[] {
  // In "Total: -" before "5", the sign is the value's.
  if (closest(words, ({ role }) => role === "button" || role === "link") || /[-+(<>≤≥~\p{Sc}]$/u.test(textOf(words)))
    return [];
  const label = wrapperOf(words);
  const header = closest(label, ({ role }) => role === "columnheader");
  const table = header && tableOf(header);
  if (header && table && isLabelGrid(table)) {
    const under = allRowsOf(table).find((row) => row.order > header.order);
    return [(under && cellUnder(header, under)) ?? []].flat();
  }
  // Around a field, seen or not, the words are that field's label, and what follows is another's.
  if (collect(label, isField).length > 0 || isHeader(label) || isTableData(label)) return [];
  const isTotal = label.role === "cell" && TOTAL.test(fold(textOf(label)));
  if (isTotal) return siblingsAfter(label).filter(hasText);
  const [after, figure] = [valueAfter(label), figureBefore(label)];
  const before = siblingsBefore(label).filter(isContent);
  const lone = !after && before.length === 1 && !saysSo(label) ? before[0] : undefined;
  // A caption's figure is set larger than any small print after it.
  const isClear =
    figure &&
    after &&
    prominenceOf(figure) > prominenceOf(after) &&
    !isFigure(textOf(after)) &&
    !/\d/.test(textOf(after));
  return [...new Set(isClear ? [figure] : [after, figure, lone])].flatMap((value) => value ?? []);
}

/** The values in lines such as "Total: 5", where `isLabel` accepts what comes first. */
export function valuesInLines(block: Thing, isLabel: (words: string) => boolean): Thing[] {
  const lines = textWithout(block, (part) => isStruck(part) && !isStruck(block)).split("\n");
  return lines
    .flatMap((line) => line.split(/ [|·•] /))
    .flatMap((line) => {
      const [, label, value] = /^([^:]+): ?(.+)$/.exec(line) ?? /^(\D+?) ?(-?\p{Sc} ?-?\d[\d.,]*)$/u.exec(line) ?? [];
      // In "Name: Ann, Age: 5" the value may end at the next label, so a check must hold either way.
      return label && value && isLabel(label) ? [...new Set([value, value.replace(NEXT_LABEL, "")])] : [];
    })
    .map((text) => asText(block, text));
}
