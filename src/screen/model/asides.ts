// What stands among a list's records and is none: totals, notes, placeholders and tiles that add another.

import { ANY_RECORD } from "../../locales/generic-nouns.ts";
import {
  ADD_ANOTHER,
  ADDRESSING,
  COMPLAINT,
  GOODS,
  LACK,
  MAYBE_ADD_ANOTHER,
  MAYBE_NO_DATA,
  NEXT_PAGE,
  NO_DATA,
  TOTAL,
} from "../../locales/page-words.ts";
import { mentions } from "../text/nouns.ts";
import { readsAsWaiting } from "../text/progress.ts";
import { fold } from "../text/words.ts";
import type { Thing } from "../things.ts";
import {
  closest,
  hasText,
  hasWord,
  holds,
  isControl,
  isPressable,
  isPressed,
  isShort,
  isTickable,
  seenInside,
  textOf,
  textsIn,
  textWithout,
} from "../things.ts";
import { firstTextIn, prominenceOf } from "./lettering.ts";
import { cellsOf, cellsReachingInto, spanOf } from "./tables.ts";

const LONGEST_NOTE = 160;

export const readsAsNote = (text: string) => text.length < LONGEST_NOTE && MAYBE_NO_DATA.test(fold(text));

/** A note that there is none of the noun, as "No coupon applied" is not of orders. */
export function saysEmpty(text: string, noun: string): boolean {
  const lacking = LACK.exec(fold(text))?.slice(1).find(Boolean);
  return (
    readsAsNote(text) &&
    (!lacking ||
      !noun ||
      ANY_RECORD.test(lacking) ||
      GOODS.test(lacking) ||
      mentions(noun, lacking) ||
      mentions(text, noun) ||
      NO_DATA.test(fold(text)))
  );
}

/** What a row is to its list. `doubtful` may be a record or not. */
export type RowRole = "record" | "doubtful" | "total" | "note" | "placeholder" | "other";

const isShape = (part: Thing) =>
  part.role === "progress" || (part.role === "group" && part.children.length === 0 && (part.box?.[2] ?? 0) > 16);

export function isTotal(row: Thing): boolean {
  const first = firstTextIn(row);
  const label = first && textOf(first);
  const [, words = ""] = /^(\D*)/.exec(label ?? "") ?? [];
  return (
    TOTAL.test(fold(words).replace(/ ?[\p{Sc}(]$/u, "")) &&
    textsIn(row)
      .slice(1)
      .every((text) => /\d/.test(textOf(text)))
  );
}

function roleOfAddTile(row: Thing, others: Thing[]): RowRole | undefined {
  const text = fold(textOf(row));
  const isSure = ADD_ANOTHER.test(text) && !/^\+ ?\d/.test(text);
  if (!isSure && !MAYBE_ADD_ANOTHER.test(text)) return undefined;
  const isButton = (each: Thing) => textWithout(each, isPressed) === "" || each.clickable === true;
  const shapeOf = (each: Thing) => `${textsIn(each).length} ${holds(each, ({ role }) => role === "button")}`;
  const differs = others.length > 0 && others.every((other) => shapeOf(other) !== shapeOf(row));
  if (text.startsWith("+") || (isSure && NEXT_PAGE.test(text)) || (isSure && differs && textsIn(row).length < 2))
    return "other";
  if (holds(row, isTickable) || textsIn(row).length > 2) return undefined;
  if (isButton(row) && differs) return isSure || holds(row, ({ role }) => role === "button") ? "other" : "doubtful";
  return isSure && isButton(row) ? "doubtful" : undefined;
}

/** Among rows of several pieces, a lone line that is set otherwise may be the title of those under it. */
function isOutlier(row: Thing, others: Thing[]): boolean {
  const fuller = others.filter((other) => textsIn(other).length > 1 || prominenceOf(other) < prominenceOf(row));
  return textsIn(row).length === 1 && !holds(row, isControl) && fuller.length > 1 && fuller.length * 2 > others.length;
}

const isBold = (row: Thing) => firstTextIn(row)?.bold === true;

/** A card that is made otherwise than all the others, and has another button than the one that they share. */
function isPromotion(row: Thing, others: Thing[]): boolean {
  const buttonsOf = (each: Thing) => seenInside(each, isPressable).map(textOf).at(-1) ?? "";
  const wordsOf = (each: Thing) => textsIn(each).filter((text) => !closest(text, isPressable)).length;
  const addresses = (each: Thing) => textsIn(each).some((text) => ADDRESSING.test(fold(textOf(text))));
  const shared = new Set(others.map(buttonsOf));
  return (
    others.length > 1 &&
    shared.size === 1 &&
    buttonsOf(row) !== "" &&
    !shared.has(buttonsOf(row)) &&
    new Set(others.map(wordsOf)).size === 1 &&
    (wordsOf(row) !== wordsOf(others[0] ?? row) || (addresses(row) && !others.some(addresses)))
  );
}

const FEATURES: ((part: Thing) => boolean)[] = [
  isTickable,
  ({ role }) => role === "link",
  ({ role }) => role === "button",
  ({ role }) => role === "image",
  ({ text }) => text !== undefined && /\d/.test(text),
];

/** The others agree in what they are made of, and it differs from them in two ways or more, whatever it says. */
function isBuiltOtherwise(row: Thing, others: Thing[]): boolean {
  const differs = (has: (each: Thing) => boolean) => others.every((other) => has(other) !== has(row));
  const features = FEATURES.filter((feature) => differs((each) => holds(each, feature)));
  const hasFewerTexts = others.every((other) => textsIn(other).length > textsIn(row).length);
  return others.length > 1 && features.length + Number(hasFewerTexts) > 1;
}

/** One of an accordion's records, which has more in it while it is open. */
export const isAccordionItem = (row: Thing) =>
  closest(firstTextIn(row), (each) => each.role === "button" && each.expanded !== undefined) !== undefined;

const MOST_COMPARED = 8;

function roleOfBlank(row: Thing): RowRole {
  if (holds(row, (part) => isControl(part) || (part.role === "image" && part.name !== undefined))) return "record";
  if (holds(row, (part) => isShape(part) && part.role !== "row")) return "placeholder";
  return holds(row, ({ role }) => role === "image") ? "doubtful" : "other";
}

/** A list's one entry, with nothing to press, may be its way of saying that it has none. */
function roleOfOnlyRow(row: Thing): RowRole | undefined {
  const text = fold(textOf(row));
  if (holds(row, isTickable)) return undefined;
  if (readsAsNote(text)) return NO_DATA.test(text) ? "note" : "doubtful";
  const isSpoken = ADDRESSING.test(text) || COMPLAINT.test(text) || hasWord(row, /\b(empty|placeholder|muted)\b/);
  return isSpoken && textsIn(row).length < 3 && !holds(row, ({ role }) => role === "link") ? "doubtful" : undefined;
}

/** A row that does not fill the table's columns as the others do: a surcharge, a record's details, or its next line. */
function roleOfShortRow(row: Thing, columns: Thing[]): RowRole {
  const [first] = cellsOf(row).filter(hasText);
  if (cellsReachingInto(row).length > 0) return "doubtful";
  return first && spanOf(first, columns) > 1 ? "other" : "doubtful";
}

/** The role of each of a list's rows. `columns` are a table's lowest headers, and absent for any other list. */
export function rowRolesOf(all: Thing[], columns?: Thing[]): RowRole[] {
  const widest = columns ? Math.max(0, ...all.slice(0, 20).map((row) => cellsOf(row).length)) : 0;
  const sample = all.slice(0, 20);
  const fullest = columns ? Math.max(0, ...sample.map((row) => cellsOf(row).filter(hasText).length)) : 0;
  const isWide = Math.max(widest, columns?.length ?? 0) > 1;

  function roleOf(row: Thing, index: number): RowRole {
    if (row.parent?.role === "footer" && row.role === "row") return "total";
    if (!hasText(row)) return roleOfBlank(row);
    const cells = columns ? cellsOf(row) : [];
    if (index > 0 && isTotal(row)) return "total";
    const filled = cells.filter(hasText).length;
    // A group's heading, with its subtotal, is bold where the records are not, and leaves some columns blank.
    if (isWide && filled > 1 && cells.length >= widest)
      return filled < fullest && isBold(row) && !sample.every(isBold) ? "doubtful" : "record";
    const text = isShort(row, LONGEST_NOTE) ? textOf(row) : "";
    if (readsAsWaiting(text) && !holds(row, isTickable)) return "placeholder";
    if (isWide && cells.length < 2) return all.length === 1 || readsAsNote(text) ? "note" : "other";
    if (columns && cells.length < widest && row.role === "row") return roleOfShortRow(row, columns);
    if (text === "" || (!columns && sample.every(isAccordionItem))) return "record";
    const others = all.slice(0, MOST_COMPARED).filter((other) => other !== row);
    const isAtEnd = index === 0 || index === all.length - 1;
    return (
      (isAtEnd ? roleOfAddTile(row, others) : undefined) ??
      (!columns &&
      (isOutlier(row, others) ||
        isPromotion(row, others) ||
        ((index < MOST_COMPARED || isAtEnd) && isBuiltOtherwise(row, others)))
        ? "doubtful"
        : "record")
    );
  }

  const roles = all.map(roleOf);
  const [only, other] = all.filter((_, index) => roles[index] === "record");
  if (only && !other && (!isWide || cellsOf(only).filter(hasText).length < 2))
    roles[all.indexOf(only)] = roleOfOnlyRow(only) ?? "record";
  // What has only a label and a figure, among the totals, is a line of the sum.
  const firstTotal = roles.indexOf("total");
  if (firstTotal < 0) return roles;
  const isSumLine = (row: Thing, index: number) =>
    index > firstTotal - 4 && widest !== 2 && textsIn(row).length === 2 && textsIn(all[0] ?? row).length > 2;
  return all.map((row, index) =>
    roles[index] === "record" && isSumLine(row, index) ? "doubtful" : (roles[index] ?? "record"),
  );
}
