import type { CheckOf } from "../../core/check.ts";
import type { Words } from "../../core/target.ts";
import { itemsOf } from "../collections.ts";
import { find, findAll } from "../find.ts";
import { Name, textsNamed } from "../names.ts";
import { momentIn, numberIn } from "../quantities.ts";
import { read } from "../reading.ts";
import { cellsOf, cellUnder, dataRowsOf, headersNamed, headersOf } from "../tables.ts";
import { containsWords, excerpt, fold, isSameText } from "../text.ts";
import { closest, collect, innermost, isSeen, isShort, onSameLine, seenInside, type Thing, textOf } from "../things.ts";
import { compare, compareNumbers } from "./compare.ts";
import {
  about,
  agreed,
  type Context,
  decided,
  type Finding,
  inScope,
  isEmptiedList,
  missing,
  unknown,
} from "./finding.ts";

const listed = (texts: string[]) => excerpt(texts.slice(0, 30).join(", "), 300) || "nothing";

export function count(context: Context, { target, compare: comparison, count: wanted }: CheckOf<"count">): Finding {
  const counted = (number: number, subject?: Thing) =>
    decided(compareNumbers(number, comparison, wanted), String(number), subject);
  if (target.kind === "row" && !target.name) {
    // Rows of two lists are never added up.
    const scope = target.within ?? { kind: find(context, { kind: "table" }, "scope").miss ? "list" : "table" };
    const { things, miss } = find(context, scope, "scope");
    if (miss) return isEmptiedList(context, miss) ? counted(0) : missing(miss);
    return agreed(things, (list) => {
      const rows = findAll(
        { ...context, view: { ...context.view, root: list, modal: undefined } },
        { kind: "row" },
        "look",
      ).things;
      const owners = new Set(
        rows.map((row) => closest(row.parent, ({ role }) => role === "table" || role === "list") ?? row.parent),
      );
      return owners.size > 1
        ? unknown("There are several lists there. Say which one.", list)
        : counted(rows.length, list);
    });
  }
  const { things, miss } = findAll(context, target, "look");
  if (!miss) return counted(things.length, things[0]);
  return miss.part === target && (!target.name || target.name.literal) ? counted(0, miss.scope) : missing(miss);
}

/** Where a text stands: as the whole of something if it does anywhere, else as a part. */
function placesOf(scope: Thing, words: Words): Thing[] {
  const pool = collect(scope, isSeen).filter(
    (thing) => !closest(thing, ({ role }) => role === "alert" || role === "combobox"),
  );
  const whole = textsNamed(pool, new Name(words));
  const places =
    whole.length > 0
      ? whole
      : innermost(pool.filter((thing) => isShort(thing, 200) && containsWords(textOf(thing), words.text)));
  const inRows = places.filter((place) => closest(place, ({ role }) => role === "row"));
  return inRows.length > 0 ? inRows : places;
}

/** As drawn, since styles can reverse the order of the document. */
function comesBefore(one: Thing, other: Thing): boolean {
  if (!one.box || !other.box) return one.order < other.order;
  return onSameLine(one, other) ? one.box[0] < other.box[0] : one.box[1] < other.box[1];
}

export function order(context: Context, { texts, within }: CheckOf<"order">): Finding {
  return inScope(context, within, (scope) => {
    const places = texts.map((words) => placesOf(scope, words));
    const absent = texts.find((_, index) => places[index]?.length === 0);
    if (absent)
      return {
        truth: absent.literal ? "missing" : "unmatched",
        seen: `"${absent.text}" is not there`,
        sought: absent.text,
        subject: scope,
      };
    const pairs = places
      .slice(1)
      .map((later, index) => (places[index] ?? []).flatMap((one) => later.map((other) => comesBefore(one, other))));
    const drawn = places.flat().sort((one, other) => (comesBefore(one, other) ? -1 : 1));
    const seen = listed(drawn.map(textOf));
    if (pairs.some((pair) => pair.every((before) => !before))) return decided(false, seen, drawn[0]);
    return pairs.flat().every(Boolean)
      ? decided(true, seen, drawn[0])
      : unknown("Some of them are there more than once. Say in which list or column.", drawn[0], seen);
  });
}

type Ordering = (one: string, other: string) => number;

/** Numbers and dates have one order. Text has several fair ones, and apps differ in which they use. */
function orderingsFor(values: string[]): Ordering[] {
  for (const measure of [momentIn, numberIn]) {
    const shapes = new Set(values.map((value) => value.replace(/[-\d.,]+|s\b/g, "")));
    const comparable =
      values.every((value) => measure(value) !== undefined) && (measure === momentIn || shapes.size === 1);
    if (comparable) return [(one, other) => (measure(one) ?? 0) - (measure(other) ?? 0)];
  }
  if (values.every((value) => /^[\d\s/.:-]+$|^[\d.,]+ ?\p{L}{1,8}( ago)?$/u.test(value))) return [];
  const byCode: Ordering = (one, other) => (one < other ? -1 : one > other ? 1 : 0);
  return [
    new Intl.Collator("en").compare,
    new Intl.Collator("en", { numeric: true }).compare,
    new Intl.Collator("zh").compare,
    byCode,
    (one, other) => byCode(fold(one), fold(other)),
  ];
}

function entriesOf(thing: Thing): Thing[] {
  if (thing.column) return thing.children;
  if (thing.role === "combobox") return thing.children.filter(({ role }) => role === "option");
  const [inner] = thing.role === "group" ? seenInside(thing, ({ role }) => role === "table" || role === "list") : [];
  return itemsOf(inner ?? thing);
}

const entryText = (entry: Thing) => (entry.native ? (entry.name ?? "") : read(entry).text);

export function sorted(context: Context, { target, direction }: CheckOf<"sorted">): Finding {
  return about(context, target, "scope", (list) => {
    if (list.role === "table") return unknown("Say by which column.", list);
    const values = entriesOf(list)
      .map(entryText)
      .filter((value) => value !== "");
    const seen = listed(values);
    if (new Set(values).size < 2)
      return unknown("With fewer than two different values, any order would do.", list, seen);
    const orderings = orderingsFor(values);
    if (orderings.length === 0) return unknown("Sayso cannot tell how these values are ordered.", list, seen);
    const signs = direction === "ascending" ? [1] : direction === "descending" ? [-1] : [1, -1];
    const follows = (ordering: Ordering, sign: number) =>
      values.slice(1).every((value, index) => sign * ordering(values[index] ?? "", value) <= 0);
    return decided(
      orderings.some((ordering) => signs.some((sign) => follows(ordering, sign))),
      seen,
      list,
    );
  });
}

interface Demands {
  exactly?: boolean;
  ordered?: boolean;
}

/** Whether each expected entry has an actual one of its own. Returns the first that has none, or true. */
function pairUp<Expected, Actual>(
  expected: Expected[],
  actual: Actual[],
  { ordered }: Demands,
  fits: (expected: Expected, actual: Actual) => boolean,
): Expected[] {
  let left = [...actual];
  return expected.filter((entry) => {
    const index = left.findIndex((candidate) => fits(entry, candidate));
    if (index >= 0) left = ordered ? left.slice(index + 1) : left.toSpliced(index, 1);
    return index < 0;
  });
}

/** Negated, a list of entries means that none of them is there, so a mix of found and not found satisfies neither. */
function paired(
  unpaired: number,
  expected: number,
  actual: number,
  demands: Demands,
  seen: string,
  subject: Thing,
): Finding {
  if (unpaired === 0) return decided(!demands.exactly || actual === expected, seen, subject);
  return unpaired === expected || demands.exactly || demands.ordered
    ? decided(false, seen, subject)
    : { truth: "missing", seen, subject };
}

export function entries(context: Context, check: CheckOf<"entries">): Finding {
  const use = check.target.kind === "dropdown" ? "choose" : "scope";
  return about(context, check.target, use, (list) => {
    if (list.role === "combobox" && !list.native)
      return unknown("Its options are not on the screen. Open it, and check the list.", list);
    const actual = entriesOf(list);
    const parts = (entry: Thing) => [
      entryText(entry),
      ...(entry.role === "row" ? cellsOf(entry).map(entryText) : textOf(entry).split("\n")),
    ];
    const unpaired = pairUp(check.entries, actual, check, (text, entry) =>
      parts(entry).some((part) => isSameText(part, text)),
    );
    return paired(unpaired.length, check.entries.length, actual.length, check, listed(actual.map(entryText)), list);
  });
}

export function table(context: Context, check: CheckOf<"table">): Finding {
  return about(context, check.target ?? { kind: "table" }, "scope", (scope) => {
    const [found] = seenInside(scope, ({ role }) => role === "table").filter(
      (each) => each === scope || dataRowsOf(each).length > 0,
    );
    if (!found) return unknown("It is not a table. List its entries in one column instead.", scope);
    const [first = [], ...rest] = check.rows;
    const headers = first.map((text) => headersNamed(found, new Name({ text, literal: true }))[0]);
    const absent = first.filter((_, index) => !headers[index]);
    const hasHeader = absent.length < first.length;
    if (hasHeader && absent.length > 0)
      return {
        truth: "missing",
        subject: found,
        seen: `no column "${absent[0]}", only ${listed(headersOf(found).map(textOf))}`,
      };
    const [expected, rows] = [hasHeader ? rest : check.rows, dataRowsOf(found)];
    const cellsIn = (row: Thing) =>
      hasHeader ? headers.map((header) => header && cellUnder(header, row)) : cellsOf(row);
    const says = (text: string, cell?: Thing) =>
      cell !== undefined && compare(read(cell), "is", { text, literal: true }).truth === "true";
    const fits = (texts: string[], row: Thing) => {
      const cells = cellsIn(row);
      return hasHeader
        ? texts.every((text, index) => says(text, cells[index]))
        : pairUp(texts, cells, { ordered: true }, says).length === 0;
    };
    const unpaired = pairUp(expected, rows, check, fits);
    const shown = rows.slice(0, 10).map((row) =>
      cellsIn(row)
        .map((cell) => (cell ? entryText(cell) : ""))
        .join(" | "),
    );
    const seen = `${unpaired[0] ? `no row "${unpaired[0].join(" | ")}" among ` : ""}${rows.length} rows: ${listed(shown)}`;
    return paired(unpaired.length, expected.length, rows.length, check, seen, found);
  });
}
