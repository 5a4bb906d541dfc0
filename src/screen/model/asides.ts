// What stands among a list's records and is none: totals, notes, placeholders and tiles that add another.

import { ANY_RECORD } from "../../locales/generic-nouns.ts";
import {
  ADD_ANOTHER,
  GOODS,
  LACK,
  MAYBE_ADD_ANOTHER,
  MAYBE_NO_DATA,
  NO_DATA,
  TOTAL,
} from "../../locales/page-words.ts";
import { mentions } from "../text/nouns.ts";
import { readsAsWaiting } from "../text/progress.ts";
import { fold } from "../text/words.ts";
import type { Thing } from "../things.ts";
import {
  hasText,
  holds,
  isControl,
  isPressable,
  isShort,
  isTickable,
  textOf,
  textsIn,
  textWithout,
} from "../things.ts";
import { firstTextIn, prominenceOf } from "./lettering.ts";
import { cellsOf } from "./tables.ts";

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

/** `doubtful` may be a record or not. */
export type Standing = "record" | "doubtful" | "total" | "note" | "placeholder" | "other";

const isShape = (part: Thing) =>
  part.role === "progress" || (part.role === "group" && part.children.length === 0 && (part.box?.[2] ?? 0) > 16);

export function isTotal(row: Thing): boolean {
  const [label, ...rest] = textsIn(row).map(textOf);
  const [, words = ""] = /^(\D*)/.exec(label ?? "") ?? [];
  return TOTAL.test(fold(words).replace(/ ?[\p{Sc}(]$/u, "")) && rest.every((text) => /\d/.test(text));
}

function addingStanding(row: Thing, others: Thing[]): Standing | undefined {
  const text = fold(textOf(row));
  const isSure = ADD_ANOTHER.test(text) && !/^\+ ?\d/.test(text);
  if (!isSure && !MAYBE_ADD_ANOTHER.test(text)) return undefined;
  const isPressed = (each: Thing) =>
    textWithout(each, (part) => isPressable(part) || part.clickable === true) === "" || each.clickable === true;
  const shapeOf = (each: Thing) => `${textsIn(each).length} ${holds(each, ({ role }) => role === "button")}`;
  const differs = others.length > 0 && others.every((other) => shapeOf(other) !== shapeOf(row));
  if (text.startsWith("+") || (isSure && differs && textsIn(row).length < 2)) return "other";
  if (holds(row, isTickable) || textsIn(row).length > 2) return undefined;
  if (isPressed(row) && differs) return isSure || holds(row, ({ role }) => role === "button") ? "other" : "doubtful";
  return isSure && isPressed(row) ? "doubtful" : undefined;
}

/** Among rows of several pieces, a lone line that is set otherwise may be the title of those under it. */
function isOutlier(row: Thing, others: Thing[]): boolean {
  const fuller = others.filter((other) => textsIn(other).length > 1 || prominenceOf(other) < prominenceOf(row));
  return textsIn(row).length === 1 && !holds(row, isControl) && fuller.length > 1 && fuller.length * 2 > others.length;
}

const MOST_COMPARED = 8;

/** `columns` is how many the list has, or 0. */
export function standingOf(row: Thing, all: Thing[], columns: number): Standing {
  if (row.parent?.role === "footer" && row.role === "row") return "total";
  if (!hasText(row)) {
    if (holds(row, (part) => isControl(part) || (part.role === "image" && part.name !== undefined))) return "record";
    return holds(row, (part) => part !== row && isShape(part)) || (row.role !== "row" && isShape(row))
      ? "placeholder"
      : holds(row, ({ role }) => role === "image")
        ? "doubtful"
        : "other";
  }
  const cells = columns > 0 ? cellsOf(row) : [];
  // Most rows of a long table need no closer look.
  if (cells.filter(hasText).length > 1 && !TOTAL.test(fold(textOf(firstTextIn(row) ?? row)))) return "record";
  if (!isShort(row, LONGEST_NOTE)) return columns > 1 && cells.length < 2 ? "other" : "record";
  const text = textOf(row);
  if (readsAsWaiting(text) && !holds(row, isTickable)) return "placeholder";
  if (isTotal(row) && row !== all[0]) return "total";
  if (columns > 1 && cells.length < 2) return all.length === 1 || readsAsNote(text) ? "note" : "other";
  if (all.length === 1 && !holds(row, isTickable) && readsAsNote(text))
    return NO_DATA.test(fold(text)) ? "note" : "doubtful";
  const others = all.slice(0, MOST_COMPARED).filter((other) => other !== row);
  const adding = row === all[0] || row === all.at(-1) ? addingStanding(row, others) : undefined;
  return adding ?? (columns === 0 && isOutlier(row, others) ? "doubtful" : "record");
}
