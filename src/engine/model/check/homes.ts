// Where on the page a clause says that its values stand. It goes by the page's own titles, labels and records that the
// clause mentions, and not by the model's check. What the page calls something else is left open.

import { type Claim, type Literal, QUOTED } from "../../../core/test/statement.ts";
import * as words from "../../../locales/model-words.ts";
import { bind, bindWithin, wholePage } from "../../../screen/bind/bind.ts";
import { readsAsNote } from "../../../screen/model/asides.ts";
import { collectionOfRow, collectionsIn, rowAround } from "../../../screen/model/collections.ts";
import { type Detail, detailsOf, namesOfRow } from "../../../screen/model/records.ts";
import { reachOf, sectionUnder, titlesOf } from "../../../screen/model/sections.ts";
import { cellsOf } from "../../../screen/model/tables.ts";
import { read } from "../../../screen/model/values.ts";
import { isNoun } from "../../../screen/text/nouns.ts";
import { numberIn } from "../../../screen/text/quantities.ts";
import { bareKey, containsWords, nameKey } from "../../../screen/text/words.ts";
import {
  closest,
  isField,
  isInside,
  isMarkedMessage,
  seenInside,
  type Thing,
  textOf,
  textsIn,
  type View,
} from "../../../screen/things.ts";
import { escapeRegExp } from "../../../util/text.ts";
import { namesOf } from "../prompt/controls.ts";
import { exactly, isSameName } from "../words.ts";
import { hasNegation, markedOf, mentionsIn } from "./claims.ts";

const LONGEST_LABEL = 30;
const SAMPLE = 30;

export interface Home {
  literal: Literal;
  label?: string | undefined;
  /** It is what a record is called. */
  isName: boolean;
  /** The clause gives all of the value. */
  isWhole: boolean;
  /** Whether a text or a field is where the clause says. */
  has(node: Thing): boolean;
}

export interface Homes {
  /** The sections that the clause names, and the lists of the things that it speaks of. */
  areas: Thing[];
  homes: Home[];
}

export const contentOf = ({ text, value, name }: Thing): string => text ?? value ?? name ?? "";

export const bears = (content: string, { kind, text }: Literal): boolean =>
  containsWords(content, text) || (kind === "number" && numberIn(content) === numberIn(text));

const isEmpty = (text: string) => !/\p{L}/u.test(text);

/** Where the words are in the clause, in the singular or the plural. */
function find(said: string, name: string): { start: number; end: number } | undefined {
  const stem = escapeRegExp(name).replace(/(?<=[a-z]{3})(?:ies|y|e?s)$/, "");
  const found = new RegExp(`(?<![a-z])${stem}(?:ies|y|e?s|e)?(?![a-z])`).exec(said);
  return found ? { start: found.index, end: found.index + found[0].length } : undefined;
}

/** The sections whose titles the clause has. One `isNamed` as a part of the page: "the Orders table". */
function areasOf(claim: Claim, { root }: View) {
  const [said, mentions] = [markedOf(claim), mentionsIn(claim)];
  const titled = [
    ...titlesOf(root).map((title) => ({ name: textOf(title), area: () => reachOf(sectionUnder(title)) })),
    ...collectionsIn(root).flatMap(({ thing }) => (thing.name ? { name: thing.name, area: () => thing } : [])),
  ];
  return titled.flatMap(({ name, area }) => {
    const key = nameKey(name).replace(/ ?\(\d+\)$/, "");
    const quoted = mentions.find(({ literal }) => isNoun(literal.text, key));
    const at = isEmpty(key) ? undefined : find(said, key.replace(words.LIST_SUFFIX, ""));
    const [before, after] = quoted
      ? [quoted.before, quoted.after]
      : [said.slice(0, at?.start), said.slice(at?.end ?? said.length)];
    const isNamed = words.AREA_AFTER.test(after) || words.AREA_BEFORE.test(before);
    const isMentioned = quoted ? isNamed || mentions.length > 1 || words.OF_LIST.test(said) : at;
    return isMentioned ? { area: area(), isNamed, literal: quoted?.literal } : [];
  });
}

const listsIn = (area: Thing) => collectionsIn(area).filter(({ incidental }) => !incidental);
function isInList(thing: Thing): boolean {
  const row = rowAround(thing);
  return row !== undefined && collectionOfRow(row)?.incidental === false;
}
const hasRecords = (area: Thing) => listsIn(area).length > 0;
const saysNoData = (area: Thing) => textsIn(area).some((text) => readsAsNote(textOf(text)));

/** What stands under a label that is in no row. */
const valuesUnder = (label: string, view: View, areas: Thing[]) =>
  (areas.length > 0 ? areas : [view.root]).flatMap((area) => {
    const scopes = wholePage({ view }).map((page) => ({ ...page, thing: area }));
    return bindWithin({ view }, scopes, { name: exactly(label) }, "read").things.filter(
      (thing) => !isSameName(read(thing).text, label),
    );
  });

const labelIn = (thing: Thing) => bareKey(nameKey(textOf(thing).replace(/:.*/, "")));

const isColumn = ({ before, after }: { before: string; after: string }) =>
  words.COLUMN_AFTER.test(after) || words.COLUMN_BEFORE.test(before);

/** The page's labels that the clause has, longest first. The last quotation is one only as a column. */
function labelsOf(claim: Claim, view: View, titles: (Literal | undefined)[]): string[] {
  const said = markedOf(claim);
  const quoted = mentionsIn(claim)
    .filter(({ literal }) => !titles.includes(literal))
    .filter(({ before, after }, at, all) => at < all.length - 1 || (at > 0 && isColumn({ before, after })))
    .filter(({ before, after }) => !words.NAME_BEFORE.test(before) && !words.NAME_AFTER.test(after))
    .map(({ literal }) => nameKey(literal.text));
  const isSaid = (label: string) => label.length <= LONGEST_LABEL && !isEmpty(label) && find(said, label) !== undefined;
  const isGiven = (label: string) => isSaid(label) || quoted.includes(label);
  const lists = listsIn(view.root);
  const headers = lists.flatMap((list) => list.headers.map(labelIn)).filter(isGiven);
  // Cards repeat their labels, and a list of pairs has one to a line.
  const ofCards = lists.flatMap(({ rows, headers: own }) => {
    const sample = own.length > 0 ? [] : rows.slice(0, SAMPLE).map((row) => textsIn(row).map(labelIn));
    const repeated = sample[0]?.filter((label) => sample.every((each) => each.includes(label))) ?? [];
    const isPair = (texts: string[], row?: Thing) => texts.length === 2 || (row && cellsOf(row).length === 2);
    const ofPairs = sample.flatMap((texts, at) => (isPair(texts, rows[at]) ? texts.slice(0, 1) : []));
    return [...repeated.filter(isSaid), ...ofPairs.filter(isGiven)];
  });
  const loose = seenInside(view.root, (thing) => (thing.text !== undefined || isField(thing)) && !isInList(thing))
    // The "of" in "1 of 3" labels nothing.
    .filter((thing) => !closest(thing, ({ role }) => role === "heading") && !/^[a-z ]+$/.test(textOf(thing)))
    .flatMap((thing) => (isField(thing) ? namesOf(thing).slice(0, 1).map(nameKey) : labelIn(thing)))
    .filter(isGiven);
  const isLabel = (label: string) => valuesUnder(label, view, []).some((thing) => !hasRecords(thing));
  return [...new Set([...headers, ...ofCards, ...[...new Set(loose)].filter(isLabel)])].sort(
    (one, other) => other.length - one.length,
  );
}

/** In a card, the words before a value. */
function leadOf(node: Thing, row: Thing): string {
  const texts = textsIn(row);
  const before = texts[texts.indexOf(node) - 1];
  return before ? textOf(before) : "";
}

/** The clause as a run of words, labels and values. */
function piecesOf(claim: Claim, labels: string[], titles: (Literal | undefined)[]) {
  const left = [...claim.literals];
  const marked = labels.reduce((said, label, at) => {
    const found = find(said, label);
    return found ? `${said.slice(0, found.start)}‹${at}›${said.slice(found.end)}` : said;
  }, markedOf(claim));
  const parts = marked.split(new RegExp(`(${QUOTED}|‹\\d+›)`));
  return parts.flatMap((part, at) => {
    if (at % 2 === 0) return [];
    const literal = part === QUOTED ? left.shift() : undefined;
    if (literal && titles.includes(literal)) return [];
    const label = literal ? labels.find((each) => isSameName(each, literal.text)) : labels[Number(part.slice(1, -1))];
    return { label, literal: label ? undefined : literal, before: parts[at - 1] ?? "", after: parts[at + 1] ?? "" };
  });
}

/** Gives each value the label that stands just before it, and the last value the label that is left. */
function rolesOf(claim: Claim, pieces: ReturnType<typeof piecesOf>): Omit<Home, "has">[] {
  const said = markedOf(claim);
  const adjacent = (at: number) =>
    pieces[at]?.literal && words.HAS_VALUE.test(pieces[at].before) ? pieces[at - 1]?.label : undefined;
  const free = pieces.filter(({ label }, at) => label && !adjacent(at + 1));
  const isOfMessage = words.MESSAGE.test(said);
  const values = pieces.filter(({ literal }) => literal);
  return pieces.flatMap(({ literal, before, after }, at) => {
    if (!literal || (literal.kind === "number" && words.COUNTED.test(after) && !adjacent(at))) return [];
    const isEquated = words.EQUATES.test(before);
    const isName =
      words.NAME_BEFORE.test(before) ||
      (words.NAME_AFTER.test(after) && !isEquated && !words.CONTAINS.test(before) && !adjacent(at));
    const column = free.find(isColumn);
    const isCompared = literal.kind === "number" && words.COMPARISONS.some(([, pattern]) => before.match(pattern));
    const preceding = isEquated || isCompared ? free.find((piece) => pieces.indexOf(piece) < at) : undefined;
    const label = isName || isOfMessage ? undefined : (adjacent(at) ?? (column ?? preceding)?.label);
    const isPlaced = values.length === 1 && !label && words.PLACES.some(([, place]) => place.test(said));
    const isPlacedName = isPlaced && (isEquated || before === "") && words.OF_LIST.test(said);
    const isWhole = isEquated || isName || isPlacedName || (label !== undefined && label === adjacent(at));
    return { literal, label, isName: isName || isPlacedName, isWhole };
  });
}

export function homesOf(claim: Claim, view: View): Homes {
  const mentioned = areasOf(claim, view);
  const found = mentioned.filter(({ area, isNamed }) => isNamed || hasRecords(area) || saysNoData(area));
  const named = found.filter(({ isNamed }) => isNamed);
  const areas = (named.length > 0 ? named : found).map(({ area }) => area);
  const titles = found.map(({ literal }) => literal);
  const roles = rolesOf(claim, piecesOf(claim, labelsOf(claim, view, titles), titles));
  const said = markedOf(claim);
  const isOfRecords = found.length > 0 || words.OF_LIST.test(said);

  // To speak of customers rules out the other lists, but not a message or a heading.
  const isConfined = named.length > 0 || words.RECORD_WITH.test(said);
  const isInArea = (node: Thing) =>
    areas.length === 0 || areas.some((area) => isInside(node, area)) || (!isConfined && !rowAround(node));
  const isOfRow = words.OF_LIST.test(said) && roles.some(({ isName }) => !isName);
  function isCalled({ text }: Literal): (node: Thing) => boolean {
    const { things } = bind({ view }, { kind: "row", name: exactly(text) }, "scope");
    // Where no record is called so, "the row of Ann" is the only one that has her as a value. "The price of Jam" is not.
    const saysIt = (node: Thing) => isInList(node) && isInArea(node) && isSameName(contentOf(node), text);
    const saying = things.length === 0 && isOfRow ? seenInside(view.root, saysIt) : [];
    const [only, other] = new Set(saying.map(rowAround));
    return (node) => {
      const row = rowAround(node);
      if (row && row === only && !other) return saying.includes(node);
      if (!row)
        return (!isOfRecords && !isField(node)) || closest(node, ({ role }) => role === "heading") !== undefined;
      const isIt = (name: string) => isSameName(name, text) || isSameName(name, `${leadOf(node, row)} ${text}`);
      return things.some((each) => each === row) || namesOfRow(row).some(isIt);
    };
  }

  function isUnder(label: string, literal: Literal): (node: Thing) => boolean {
    const loose = valuesUnder(label, view, areas);
    // A filter may have the name of a column.
    const isOfRows =
      (words.OF_LIST.test(said) || (found.length > 0 && named.length === 0)) &&
      loose.every((thing) => isField(read(thing).field ?? thing) || rowAround(thing));
    return (node) => {
      const row = rowAround(node);
      const isLabelled = (detail: Detail) => isSameName(detail.label, label) && bears(detail.text, literal);
      if (row && detailsOf(row).some(isLabelled)) return true;
      if (row && !collectionOfRow(row)?.headers[0] && [nameKey(leadOf(node, row)), labelIn(node)].includes(label))
        return true;
      const isIt = (value: Thing) =>
        isInside(node, value) || (containsWords(contentOf(node), label) && bears(read(value).text, literal));
      return (!isOfRows || row !== undefined) && loose.some(isIt);
    };
  }

  /** A message is not a cell or a button that has the same words. */
  function mayBeMeant(node: Thing): boolean {
    if (!words.MESSAGE.test(said) || words.OF_LIST.test(said)) return true;
    return (
      closest(node, isMarkedMessage) !== undefined ||
      !(isInList(node) || closest(node, ({ role }) => role === "button"))
    );
  }

  const placed = roles.map((role) => {
    const { literal, label, isName } = role;
    const isRight = isName ? isCalled(literal) : label ? isUnder(label, literal) : mayBeMeant;
    return { ...role, has: (node: Thing) => isInArea(node) && isRight(node) };
  });
  // What is said of a record stands in that record's row.
  const isOfOneRecord = placed.length === 2 && said.startsWith(QUOTED) && hasNegation(said);
  const anchor =
    placed.find(({ isName }) => isName) ?? placed.find(({ label }) => label) ?? (isOfOneRecord ? placed[0] : undefined);
  const isAnchor = (node: Thing) =>
    anchor !== undefined && isSameName(contentOf(node), anchor.literal.text) && anchor.has(node);
  const rows = seenInside(view.root, isAnchor).flatMap((node) => rowAround(node) ?? []);
  const homes = placed.map((home) =>
    home === anchor || home.isName || rows.length === 0
      ? home
      : { ...home, has: (node: Thing) => rows.some((row) => isInside(node, row)) && home.has(node) },
  );
  return { areas, homes };
}
