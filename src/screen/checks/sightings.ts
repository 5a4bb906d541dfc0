// Where some words can be read in an area, as those words and not as a part of something else.

import { BEFORE_QUERY } from "../../locales/page-words.ts";
import { readsAsNote } from "../model/asides.ts";
import { asCollection, collectionOfRow, rowAround } from "../model/collections.ts";
import { namesOfRow } from "../model/records.ts";
import { cellUnder, leavesOf, tableOf } from "../model/tables.ts";
import { affirmsWords, containsWords, fold, isSameText, occurrences } from "../text/words.ts";
import type { Thing } from "../things.ts";
import { closest, gapLeftBy, isInside, joinText, seenInside, textOf, textsIn } from "../things.ts";

interface Sightings {
  /** How often they plainly are there. */
  plain: number;
  /** They are there where the page may say something else. */
  misleading: boolean;
}

/** Marks where one row ends and the next begins. No words are read across it. */
const ROW_END = "\n\u0001\n";

function readableText(thing: Thing, isLeftOut: (part: Thing) => boolean, inTable: boolean): string {
  if (thing.unseen) return gapLeftBy(thing);
  // A toast from an earlier action says nothing about the last one.
  if (thing.stale || isLeftOut(thing)) return "\n";
  const showsValue =
    thing.role === "textbox" && thing.hints?.type !== "password" && (inTable || thing.readonly || thing.disabled);
  if (showsValue) return `\n${thing.value ?? ""}\n`;
  const text = joinText(thing, (child) => readableText(child, isLeftOut, inTable));
  // Items that share a line, as a breadcrumb's do, are read on from one to the next.
  return thing.role === "row" ||
    (thing.role === "listitem" && (thing.box?.[2] ?? 0) * 2 >= (thing.parent?.box?.[2] ?? 0))
    ? text + ROW_END
    : text;
}

/** Chinese has no spaces to tell 张三 from 张三丰, but a value of a record is a whole. */
function longerValues(area: Thing, words: string): Thing[] {
  if (!/^\p{Script=Han}{2,}$/u.test(words)) return [];
  const longer = new RegExp(
    `(?<!\\p{Script=Han})(?:(?![已未不])\\p{Script=Han}${words}|${words}(?![了的])\\p{Script=Han})(?!\\p{Script=Han})`,
    "u",
  );
  return seenInside(
    area,
    ({ text }) => text !== undefined && longer.test(text) && text.split(words).length === 2,
  ).filter((text) => rowAround(text) && !closest(text, ({ role }) => role === "button"));
}

/** "No results for Ingrid" repeats what was looked for. */
function isEcho(text: string, start: number, words: string): boolean {
  const lead =
    text
      .slice(Math.max(0, start - 80), start)
      .split(/[\n.!?,;。]/)
      .at(-1) ?? "";
  return readsAsNote(lead.trim()) && BEFORE_QUERY.test(lead.trim()) && !readsAsNote(words);
}

function cutsBothLines(text: string, start: number, end: number): boolean {
  const isWord = (character = "") => /[\p{L}\p{N}]/u.test(character);
  const [before, after] = [text.slice(Math.max(0, start - 2), start), text.slice(end, end + 2)];
  return (
    text.slice(start, end).includes("\n") &&
    !before.includes("\n") &&
    !after.includes("\n") &&
    isWord(before[0]) &&
    isWord(after.at(-1))
  );
}

export function sightingsIn(area: Thing, written: string): Sightings {
  const words = fold(written);
  const longer = new Set(longerValues(area, words));
  const list = listAt(area);
  // A list's note that it found nothing is not in the list, unless that note is what the step is about.
  const echoes = new Set(
    [...(list?.asides ?? [])].flatMap(([row, rowRole]) =>
      rowRole === "note" && isEcho(fold(textOf(row)), fold(textOf(row)).indexOf(words), words) ? row : [],
    ),
  );
  const inTable = tableOf(area) !== undefined;
  const text = fold(readableText(area, (part) => longer.has(part) || echoes.has(part), inTable));
  const found = occurrences(text, words);
  const plain = found.filter(
    ({ start, end, misleading }) => !misleading && !isEcho(text, start, words) && !cutsBothLines(text, start, end),
  );
  const isOtherName = (value: Thing) => {
    const row = rowAround(value);
    return row !== undefined && textOf(value).length <= 3 && namesOfRow(row).includes(textOf(value));
  };
  return { plain: plain.length, misleading: found.length > plain.length || ![...longer].every(isOtherName) };
}

/** The page itself is no list, and asking would have the whole of it modelled. */
const listAt = (area: Thing) => (area.role === "page" ? undefined : asCollection(area));

/** The smallest thing in an area that has the words. */
export function holderOf(area: Thing, words: string): Thing {
  const holder =
    area.children.find((child) => !child.unseen && !child.stale && affirmsWords(textOf(child), words)) ??
    (containsWords(textOf(area), words)
      ? undefined
      : seenInside(area, (part) => part !== area && containsWords(part.value ?? "", words))[0]);
  return holder ? holderOf(holder, words) : area;
}

/** "Paid" is not shown by "Partially paid", where another row's cell shows just "Paid". */
export function isOtherValue(holder: Thing, words: string): boolean {
  const row = rowAround(holder);
  const list = row && collectionOfRow(row);
  if (!row || !list || list.headers.length === 0) return false;
  const header = leavesOf(list.headers).find((each) =>
    [cellUnder(each, row)].some((cell) => cell && isInside(holder, cell)),
  );
  const own = header && cellUnder(header, row);
  if (!header || !own || textsIn(own).some((text) => isSameText(textOf(text), words))) return false;
  return list.rows.some((other) => [cellUnder(header, other)].some((cell) => cell && isSameText(textOf(cell), words)));
}
