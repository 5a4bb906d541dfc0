// Which record a row is: what it is called, as against the other values that it shows and the records that it mentions.

import { NAMING, RELATION } from "../../locales/page-words.ts";
import { byIdentity } from "../../util/by-identity.ts";
import { bestOf, groupBy, prefer } from "../../util/lists.ts";
import { asDrawn } from "../geometry.ts";
import { isAmount, readsAsTime } from "../text/quantities.ts";
import { isFigure, valueTypeOf } from "../text/value-types.ts";
import { containsWords, fold, nameKey } from "../text/words.ts";
import type { Thing } from "../things.ts";
import {
  closest,
  hasText,
  hasWord,
  holds,
  isControl,
  isInside,
  isPressable,
  isSeen,
  lineage,
  siblingsAfter,
  siblingsBefore,
  textOf,
  textsIn,
  textWithout,
  wrapperOf,
} from "../things.ts";
import type { Collection } from "./collections.ts";
import { collectionOfRow, rowAround } from "./collections.ts";
import { keysOf, SAMPLE } from "./key-columns.ts";
import { firstTextIn, isOneLine, prominenceOf } from "./lettering.ts";
import { cellText, isInitials, withoutControls } from "./values.ts";

/** A part is called after its whole: "card body". */
const PART_OF_CARD = /^\w+ (body|content|collapse|details|footer|actions|main|info|meta)\b/;
const LEADING_DASH = /^[-–—·•|] /;
export const SEPARATOR = / [-–—·•|×x] |[,;|·(:]/;

/** A record's own content, without the records that are listed under it. */
export function ownPartsOf(row: Thing): Thing[] {
  const isBuiltAlike = (part: Thing) =>
    part.role === row.role &&
    row.hints?.words !== undefined &&
    part.hints?.words?.split(" ")[0] === row.hints.words.split(" ")[0] &&
    !hasWord(part, PART_OF_CARD) &&
    holds(part, isPressable) &&
    textsIn(part).length > 2 &&
    textsIn(row).some((text) => text.order < part.order && /\p{L}/u.test(textOf(text)));
  const isNested = (part: Thing) =>
    part !== row &&
    ((part.role === "listitem" && row.role === "listitem" && rowAround(part) === part) ||
      (row.role === "group" && isBuiltAlike(part)));
  const gatherOwn = (part: Thing): Thing[] => (isNested(part) ? [] : [part, ...part.children.flatMap(gatherOwn)]);
  return gatherOwn(row);
}

/** Words that stand in every record are labels and buttons, and name none of them. */
const boilerplateOf = byIdentity(({ rows }: Collection): Set<string> => {
  const [first = [], ...rest] = rows.slice(0, SAMPLE).map((row) => textsIn(row).map(textOf));
  const common = rest.length > 0 ? first.filter((text) => rest.every((texts) => texts.includes(text))) : [];
  return new Set(common.length < first.length ? common : []);
});

/** The run of words that a piece of text is in, through highlights and other inline markup. */
export function runAround(text: Thing, within: Thing): Thing {
  const parts = lineage(text);
  const end = parts.indexOf(within);
  const block = (end < 0 ? parts : parts.slice(0, end + 1)).find(
    (each) => each.breaks !== undefined || isPressable(each) || each.role === "label",
  );
  return block ?? within;
}

const isLinked = (text: Thing) => closest(text, ({ role }) => role === "link") !== undefined;
const headingIn = (texts: Thing[], row: Thing) =>
  texts.find((text) => closest(text, (each) => each.role === "heading" && isInside(each, row)));

/** A button across the top of a record, as an accordion's is, says what the record is called. Any other does not. */
function isAction(part: Thing, row: Thing): boolean {
  if (part.role !== "button") return false;
  const isWide = (part.box?.[2] ?? 0) * 2 > (row.box?.[2] ?? 0);
  const isBar = (isWide && part.expanded !== undefined) || holds(part, ({ role }) => role === "heading");
  return !(isBar && isInside(firstTextIn(row) ?? row, part));
}

const isCalledTitle = (text: Thing, row: Thing) =>
  lineage(text)
    .slice(1, 4)
    .some((each) => isInside(each, row) && textOf(each) === textOf(text) && hasWord(each, /\b(title|subject)\b/));

/** The words of a record's heading, or else its most prominent, as they are drawn. */
function mostProminentIn(row: Thing): Thing[] {
  const texts = nameTextsOf(row);
  const heading = closest(headingIn(texts, row), ({ role }) => role === "heading");
  return asDrawn(
    heading ? texts.filter((text) => isInside(text, heading)) : bestOf(texts, (text) => -prominenceOf(text)),
  );
}

/** Which of its records' foremost words tell them apart: a mail's subject does, and its sender does not. */
const distinctPlaceOf = byIdentity(({ rows }: Collection): number => {
  const sample = rows.slice(0, SAMPLE).map((row) => mostProminentIn(row).map(textOf));
  const differs = (place: number) => new Set(sample.map((texts) => texts[place])).size * 2 > sample.length;
  return sample.length > 3 && !differs(0) && differs(1) ? 1 : 0;
});

/** A bold word over a link that is set larger is its category. */
export function titleOf(row: Thing): Thing | undefined {
  const [texts, prominent, list] = [nameTextsOf(row), mostProminentIn(row), collectionOfRow(row)];
  const title =
    prominent.find((text) => isCalledTitle(text, row)) ?? prominent[list ? distinctPlaceOf(list) : 0] ?? prominent[0];
  const isLarger = (text: Thing) => isLinked(text) && (text.size ?? 0) > (title?.size ?? 0);
  return headingIn(texts, row) ? title : (texts.find(isLarger) ?? title);
}

/** With no heading, a link that says more than the words which stand out may be the title as well. */
export function hasRivalTitle(row: Thing): boolean {
  const [title = ""] = titlesOfCard(row);
  const texts = textsIn(row);
  return (
    !headingIn(texts, row) &&
    texts.some((text) => isLinked(text) && textOf(text).length > title.length && !boilerplateIn(row).has(textOf(text)))
  );
}

function boilerplateIn(row: Thing): Set<string> {
  const list = collectionOfRow(row);
  return list ? boilerplateOf(list) : new Set();
}

/** The words of a record that could be what it is called. */
const nameTextsOf = byIdentity((row: Thing): Thing[] => {
  const boilerplate = boilerplateIn(row);
  const texts = ownPartsOf(row)
    .filter(isSeen)
    .filter(
      (part) =>
        part.text !== undefined &&
        firstTextIn(part) &&
        !closest(part, (each) => each !== row && isAction(each, row) && isInside(each, row)),
    );
  const telling = texts.filter(
    (text) =>
      (!boilerplate.has(textOf(text)) && !textOf(text).endsWith(":") && text.parent?.role !== "label") ||
      closest(text, (each) => each.role === "label" && !each.breaks?.startsWith("l")),
  );
  const wordy = telling.filter((text) => !isFigure(textOf(text)) && textOf(text).length > 1);
  const worded = wordy.filter((text) => !readsAsTime(textOf(text)));
  const pool = [worded, wordy, telling, texts].find((each) => each.length > 0) ?? [];
  // Words after a dash remark on what came before.
  return prefer(pool, (text) => !LEADING_DASH.test(textOf(text)));
});

/** What a list's item or a card is called: its heading, or else its first words of the most prominent kind. */
export const titlesOfCard = byIdentity((row: Thing): string[] => {
  const own = ownPartsOf(row).filter(isSeen);
  const title = titleOf(row);
  const values = own.filter(({ role, value }) => role === "textbox" && value).map(({ value = "" }) => value);
  if (!title) return values.slice(0, 1);
  const run = runAround(title, row);
  const isOwn = new Set(own);
  const lines = textWithout(run, (part) => !isOwn.has(part) || isAction(part, row)).split("\n");
  const line = lines.find((each) => each.includes(textOf(title))) ?? textOf(title);
  // A piece of text is a title by itself if the line has a space or a mark where it ends, or another kind of thing.
  const pieces = containsWords(line, textOf(title)) && !isHighlight(title, line) ? [textOf(title)] : [];
  if (
    pieces.length > 0 &&
    textsIn(run).some(
      (text) => prominenceOf(text) < prominenceOf(title) && line.includes(textOf(text)) && !closest(text, isControl),
    )
  )
    return pieces;
  const [label, value] = line.split(/: ?/);
  // "Budget (copy)" is not "Budget". A dash or a bracket ends a name only where every record has one.
  const [mark = ""] = SEPARATOR.exec(line) ?? [];
  const rows = collectionOfRow(row)?.rows.slice(0, SAMPLE) ?? [];
  const endsName = /[—·•|×]/.test(mark) || (rows.length > 1 && rows.every((each) => textOf(each).includes(mark)));
  const starts = endsName ? [line, ...pieces].map((each) => each.split(SEPARATOR)[0]?.trim() ?? "") : [];
  return [...new Set([line, ...pieces, ...(value && NAMING.test(fold(label ?? "")) ? [value] : starts)])].filter(
    Boolean,
  );
});

/** Part of a name that is picked out, as a search does: the rest of its line is set just as it is, or is plain. */
function isHighlight(text: Thing, line: string): boolean {
  const wrapper = wrapperOf(text);
  const neighbours = [siblingsBefore(wrapper)[0], siblingsAfter(wrapper).find(hasText)];
  const runsOn = (other?: Thing) => other?.role === "text" && /^[\p{L}\p{N}]/u.test(textOf(other));
  const isMark = (other?: Thing) => other !== undefined && hasWord(other, /\b(highlight|mark|match)/);
  return (
    textOf(text) !== line &&
    !wrapper.breaks &&
    (isMark(wrapper) ||
      neighbours.some(isMark) ||
      (wrapper !== text && !isPressable(wrapper) && !text.bold && neighbours.some(runsOn)))
  );
}

/** The names of a row. */
export const namesOfRow = byIdentity((row: Thing): string[] => {
  const collection = collectionOfRow(row);
  if (collection?.form !== "table") return titlesOfCard(row);
  return keysOf(collection).columns.flatMap((column) => {
    const cell = column.cellIn(row);
    if (!cell) return [];
    if (textsIn(cell).length < 2) return [cellText(cell)];
    // What is set smaller under a name is a detail.
    const [title] = bestOf(
      prefer(
        textsIn(cell).filter((text) => !closest(text, isInitials) && !boilerplateIn(row).has(textOf(text))),
        (text) => !/\p{Sc}/u.test(textOf(runAround(text, cell))) || !isAmount(textOf(runAround(text, cell))),
      ),
      (text) => -prominenceOf(text),
    );
    return [cellText(cell), ...titlesOfCell(cell).filter((each) => title && each.includes(textOf(title)))];
  });
});

/** A cell may hold an avatar's initials, a name, a badge and an address. */
function titlesOfCell(cell: Thing): string[] {
  const runs = [...new Set(textsIn(cell).map((text) => runAround(text, cell)))];
  const isApart = (run: Thing) => run !== cell && (run.breaks !== undefined || textOf(cell).startsWith(textOf(run)));
  const own = textWithout(cell, (part) => part !== cell && runs.includes(part));
  return [
    ...withoutControls(cell).split("\n"),
    ...runs.filter((run) => isApart(run) && !closest(run, isInitials)).map(textOf),
    own,
    // A note in brackets, in a tag of its own.
    textWithout(cell, (part) => part !== cell && part.role !== "text" && /^\(.*\)$/.test(textOf(part))),
  ].filter(Boolean);
}

/** One of a row's other values, with the header or label that it has. */
export interface Detail {
  text: string;
  label: string;
}

export function detailsOf(row: Thing): Detail[] {
  const collection = collectionOfRow(row);
  if (collection?.form === "table")
    return keysOf(collection).all.flatMap(({ header, cellIn }) => {
      const cell = cellIn(row);
      return cell ? [cellText(cell), ...titlesOfCell(cell)].map((text) => ({ text, label: header })) : [];
    });
  const texts = ownPartsOf(row).filter((part) => isSeen(part) && part.text !== undefined && firstTextIn(part));
  return texts.flatMap((text, index) => {
    const before = texts[index - 1];
    const [, label, value] = /^([^:]+): ?(.+)$/.exec(textOf(text)) ?? [];
    const lead = before && isOneLine(before, 30) ? nameKey(textOf(before)) : "";
    const whole =
      containsWords(textOf(runAround(text, row)), textOf(text)) && !isHighlight(text, textOf(runAround(text, row)))
        ? [{ text: textOf(text).replace(LEADING_DASH, ""), label: lead }]
        : [];
    return [...whole, ...(label && value ? [{ text: value, label: nameKey(label) }] : [])];
  });
}

const typesOfNames = byIdentity(
  ({ rows }: Collection) => new Set(rows.slice(0, SAMPLE).flatMap(namesOfRow).map(valueTypeOf)),
);

/** The labels under which some row has the name of another. */
const referringLabelsOf = byIdentity(({ rows }: Collection): Set<string> => {
  const sample = rows.slice(0, SAMPLE);
  const names = new Set(sample.flatMap(namesOfRow));
  const refers = (row: Thing) =>
    detailsOf(row).filter(
      ({ text, label }) => label && names.has(text) && valueTypeOf(text) === "name" && !namesOfRow(row).includes(text),
    );
  return new Set(sample.flatMap(refers).map(({ label }) => label));
});

/**
 * What a detail says of its row. A value that could not be a row's name, such as an address, can only mean this row.
 * One that could is another record's name if its label says so, and otherwise may be either.
 */
export function relevanceOf(row: Thing, { text, label }: Detail): "value" | "mention" | "other record" {
  const collection = collectionOfRow(row);
  const sort = valueTypeOf(text);
  const couldBeName = sort !== "figure" && (!collection || typesOfNames(collection).has(sort));
  if (!couldBeName) return "value";
  return RELATION.test(label) || (collection && referringLabelsOf(collection).has(label)) ? "other record" : "mention";
}

/** The pieces of a record, but for its name, that none of its others could be mistaken for. */
export function unmistakablePiecesOf(row: Thing): Thing[] {
  const pieces = textsIn(row).filter(
    (text) => firstTextIn(text) && !boilerplateIn(row).has(textOf(text)) && !namesOfRow(row).includes(textOf(text)),
  );
  return [...groupBy(pieces, (text) => valueTypeOf(textOf(text))).values()].flatMap((alike) =>
    alike.length === 1 ? alike : [],
  );
}
