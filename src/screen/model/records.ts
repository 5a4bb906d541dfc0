// Which record a row is: what it is called, as against the other values that it shows and the records that it mentions.

import { NAMING, RELATION } from "../../locales/page-words.ts";
import { byIdentity } from "../../util/by-identity.ts";
import { bestOf, groupBy, prefer } from "../../util/lists.ts";
import { asDrawn } from "../geometry.ts";
import { isAmount, readsAsTime } from "../text/quantities.ts";
import { bareKey, containsWords, fold, nameKey } from "../text/words.ts";
import type { Thing } from "../things.ts";
import {
  closest,
  hasText,
  hasWord,
  holds,
  isControl,
  isEntry,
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
import { firstTextIn, isFigure, isOneLine, prominenceOf } from "./lettering.ts";
import { cellsOf, cellUnder, leavesOf } from "./tables.ts";
import { isInitials, read, withoutControls } from "./values.ts";

const SAMPLE = 40;
/** A part is called after its whole: "card body". */
const PART_OF_CARD = /^\w+ (body|content|collapse|details|footer|actions|main|info|meta)\b/;
const LEADING_DASH = /^[-–—·•|] /;
export const SEPARATOR = / [-–—·•|×x] |[,;|·(:]/;

/** Values of one sort can be mistaken for each other: two people's names, but not a name and a date. */
export function sortOf(text: string): string {
  if (/^\S+@\S+$/.test(text)) return "address";
  if (isFigure(text) || readsAsTime(text)) return "figure";
  if (/^[\w#./-]*\d[\w#./-]*$/.test(text)) return "code";
  if (/\p{Script=Han}/u.test(text)) return text.length > 8 ? "sentence" : "name";
  if (/^\p{Ll}\S*$/u.test(text)) return "handle";
  return text.split(" ").filter((word) => /^\p{Ll}/u.test(word)).length > 1 ? "sentence" : "name";
}

/** What a cell is known by: its text without its buttons, or what its one field holds. */
export const cellText = (cell: Thing) =>
  holds(cell, (part) => part.role === "textbox") ? read(cell).text : withoutControls(cell);

/** A record's own content, without the records that are listed under it. */
export function ownPartsOf(row: Thing): Thing[] {
  const isOfItsMake = (part: Thing) =>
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
      (row.role === "group" && isOfItsMake(part)));
  const gatherOwn = (part: Thing): Thing[] => (isNested(part) ? [] : [part, ...part.children.flatMap(gatherOwn)]);
  return gatherOwn(row);
}

/** The columns of a table, each as the way to its cell in a row. One with no header goes by its position. */
interface Column {
  header: string;
  cellIn(row: Thing): Thing | undefined;
}

function columnsOf({ headers, rows }: Collection): Column[] {
  if (headers.length > 0)
    return asLeftToRight(leavesOf(headers)).map((header) => ({
      header: bareKey(nameKey(textOf(header))),
      cellIn: (row) => cellUnder(header, row),
    }));
  const count = Math.max(0, ...rows.slice(0, SAMPLE).map((row) => cellsOf(row).length));
  return Array.from({ length: count }, (_, index) => ({ header: "", cellIn: (row) => cellsOf(row)[index] }));
}

const asLeftToRight = (things: Thing[]) => things.toSorted((one, other) => (one.box?.[0] ?? 0) - (other.box?.[0] ?? 0));

interface Keys {
  /** The columns that name a row: its code or number, and its name. */
  columns: Column[];
  all: Column[];
}

/** "Colour name", 颜色名称. */
const isNameOfSomething = (header: string) => NAMING.test(/ (\S+)$|(\p{sc=Han}{2})$/u.exec(header)?.[0].trim() ?? "");

const keysOf = byIdentity((collection: Collection): Keys => {
  const sample = collection.rows.slice(0, SAMPLE);
  const all = columnsOf(collection);
  const valuesOf = (column: Column) =>
    sample.flatMap((row) => {
      const cell = column.cellIn(row);
      return (
        (cell && textWithout(cell, ({ role }) => role === "button")) ||
        (cell && holds(cell, isEntry) && cellText(cell)) ||
        []
      );
    });
  // The same link in every row is something to do with it.
  const isCommand = (column: Column, values: string[]) =>
    sample.length > 1 &&
    new Set(values).size === 1 &&
    sample.every((row) => textWithout(column.cellIn(row) ?? row, isPressable) === "");
  const filled = all
    .map((column) => ({ column, values: valuesOf(column) }))
    .filter(({ column, values }) => values.length > 0 && !isCommand(column, values));
  const isWordy = (values: string[]) =>
    values.some((value) =>
      value
        .split("\n")
        .some(
          (line, index, lines) =>
            (line.length > 2 || index === lines.length - 1) && !["figure", "code"].includes(sortOf(line)),
        ),
    );
  const named = filled.filter(
    ({ column }) => NAMING.test(column.header) || sample.some((row) => column.cellIn(row)?.heads),
  );
  const wordy = filled.filter(({ column, values }) => isWordy(values) && !RELATION.test(column.header));
  const differs = ({ values }: { values: string[] }) => new Set(values).size * 2 > values.length;
  // Beside a code of its own, a record does not go by a state that it shares with others.
  const code = filled
    .slice(0, 2)
    .find((each) => differs(each) && each.values.every((value) => sortOf(value) === "code"));
  const firstWordy =
    wordy
      .slice(0, 2)
      .find((each) => differs(each) && isNameOfSomething(each.column.header) && filled.indexOf(each) < 2) ??
    wordy.find(differs) ??
    code ??
    wordy[0];
  // A column that rows share, such as their author, does not tell them apart.
  const isDistinct = ({ values }: { values: string[] }) => new Set(values).size === values.length;
  const telling = firstWordy && !isDistinct(firstWordy) ? wordy.find(isDistinct) : undefined;
  // A table may have a column of avatars or of logins before the one that is called Name.
  const names = named.some(({ values }) => isWordy(values))
    ? named
    : [...named, ...[firstWordy ?? [], telling ?? []].flat()];
  return { all, columns: [...new Set([...filled.slice(0, 1), ...names].map(({ column }) => column))] };
});

export const keyHeadersOf = (collection: Collection) => keysOf(collection).columns.map(({ header }) => header);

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
function foremostIn(row: Thing): Thing[] {
  const texts = tellingTextsOf(row);
  const heading = closest(headingIn(texts, row), ({ role }) => role === "heading");
  return asDrawn(
    heading ? texts.filter((text) => isInside(text, heading)) : bestOf(texts, (text) => -prominenceOf(text)),
  );
}

/** Which of its records' foremost words tell them apart: a mail's subject does, and its sender does not. */
const tellingPlaceOf = byIdentity(({ rows }: Collection): number => {
  const sample = rows.slice(0, SAMPLE).map((row) => foremostIn(row).map(textOf));
  const differs = (place: number) => new Set(sample.map((texts) => texts[place])).size * 2 > sample.length;
  return sample.length > 3 && !differs(0) && differs(1) ? 1 : 0;
});

/** A bold word over a link that is set larger is its category. */
export function titleOf(row: Thing): Thing | undefined {
  const [texts, foremost, list] = [tellingTextsOf(row), foremostIn(row), collectionOfRow(row)];
  const title =
    foremost.find((text) => isCalledTitle(text, row)) ?? foremost[list ? tellingPlaceOf(list) : 0] ?? foremost[0];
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
const tellingTextsOf = byIdentity((row: Thing): Thing[] => {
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

const sortsOfNames = byIdentity(
  ({ rows }: Collection) => new Set(rows.slice(0, SAMPLE).flatMap(namesOfRow).map(sortOf)),
);

/** The labels under which some row has the name of another. */
const referringLabelsOf = byIdentity(({ rows }: Collection): Set<string> => {
  const sample = rows.slice(0, SAMPLE);
  const names = new Set(sample.flatMap(namesOfRow));
  const refers = (row: Thing) =>
    detailsOf(row).filter(
      ({ text, label }) => label && names.has(text) && sortOf(text) === "name" && !namesOfRow(row).includes(text),
    );
  return new Set(sample.flatMap(refers).map(({ label }) => label));
});

/**
 * What a detail says of its row. A value that could not be a row's name, such as an address, can only mean this row.
 * One that could is another record's name if its label says so, and otherwise may be either.
 */
export function bearingOf(row: Thing, { text, label }: Detail): "value" | "mention" | "other record" {
  const collection = collectionOfRow(row);
  const sort = sortOf(text);
  const couldBeName = sort !== "figure" && (!collection || sortsOfNames(collection).has(sort));
  if (!couldBeName) return "value";
  return RELATION.test(label) || (collection && referringLabelsOf(collection).has(label)) ? "other record" : "mention";
}

/** The pieces of a record, but for its name, that none of its others could be mistaken for. */
export function unmistakablePiecesOf(row: Thing): Thing[] {
  const pieces = textsIn(row).filter(
    (text) => firstTextIn(text) && !boilerplateIn(row).has(textOf(text)) && !namesOfRow(row).includes(textOf(text)),
  );
  return [...groupBy(pieces, (text) => sortOf(textOf(text))).values()].flatMap((alike) =>
    alike.length === 1 ? alike : [],
  );
}
