import type { CheckOf } from "../../core/op/check.ts";
import { Name } from "../bind/names.ts";
import { itemsOf } from "../model/collections.ts";
import { cellsOf, cellUnder, dataRowsOf, headersNamed, headersOf } from "../model/tables.ts";
import { read } from "../model/values.ts";
import type { PageState } from "../page-state.ts";
import { excerpt, isSameText } from "../text/words.ts";
import { outermost, seenInside, type Thing, textOf } from "../things.ts";
import { compare, isNearly } from "./compare.ts";
import { about, agreed, decided, type Finding, unknown } from "./finding.ts";

export const listed = (texts: string[]) => excerpt(texts.slice(0, 30).join(", "), 300) || "nothing";

export function entriesOf(thing: Thing): Thing[] {
  if (thing.column) return thing.children;
  if (thing.role === "combobox") return thing.children.filter(({ role }) => role === "option");
  const [inner] = thing.role === "group" ? seenInside(thing, ({ role }) => role === "table" || role === "list") : [];
  return itemsOf(inner ?? thing);
}

export const entryText = (entry: Thing) => (entry.native ? (entry.name ?? "") : read(entry).text);

interface Demands {
  exactly?: boolean;
  ordered?: boolean;
}

/** The expected entries that are left once each has been given an actual one of its own. */
function unpairedOf<Expected, Actual>(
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

export function entries(context: PageState, check: CheckOf<"entries">): Finding {
  const use = check.target.kind === "dropdown" ? "choose" : "scope";
  return about(context, check.target, use, (list) => {
    if (list.role === "combobox" && !list.native)
      return unknown("Its options are not on the screen. Open it, and check the list.", list);
    const actual = entriesOf(list);
    const parts = (entry: Thing) => [
      entryText(entry),
      ...(entry.role === "row" ? cellsOf(entry).map(entryText) : textOf(entry).split("\n")),
    ];
    const unpaired = unpairedOf(check.entries, actual, check, (text, entry) =>
      parts(entry).some((part) => isSameText(part, text)),
    );
    const seen = listed(actual.map(entryText));
    // In "Milk $2", a person takes the piece that stands apart for the entry's name.
    const mayBe = (text: string, entry: Thing) =>
      seenInside(entry, ({ role }) => role === "text").some((piece) => isNearly(textOf(piece), text));
    if (check.not && unpairedOf(check.entries, actual, check, mayBe).length < unpaired.length)
      return unknown("An entry says it, among other things. Check for the words instead.", list, seen);
    return paired(unpaired.length, check.entries.length, actual.length, check, seen, list);
  });
}

function rowsIn(found: Thing, check: CheckOf<"table">): Finding {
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
  const surelySays = (text: string, cell?: Thing) =>
    cell !== undefined && compare(read(cell), "is", { text, literal: true }).truth === "true";
  const maySay = (text: string, cell?: Thing) =>
    cell !== undefined &&
    (compare(read(cell), "is", { text, literal: true }).truth !== "false" || isNearly(read(cell).text, text));
  const fitsBy = (says: typeof maySay) => (texts: string[], row: Thing) => {
    const cells = cellsIn(row);
    return hasHeader
      ? texts.every((text, index) => says(text, cells[index]))
      : unpairedOf(texts, cells, { ordered: true }, says).length === 0;
  };
  const unpaired = unpairedOf(expected, rows, check, fitsBy(surelySays));
  const shown = rows.slice(0, 10).map((row) =>
    cellsIn(row)
      .map((cell) => (cell ? entryText(cell) : ""))
      .join(" | "),
  );
  const seen = `${unpaired[0] ? `no row "${unpaired[0].join(" | ")}" among ` : ""}${rows.length} rows: ${listed(shown)}`;
  if (check.not && unpairedOf(expected, rows, check, fitsBy(maySay)).length < unpaired.length)
    return unknown("A row may say the same in another way. Write it as the page does.", found, seen);
  return paired(unpaired.length, expected.length, rows.length, check, seen, found);
}

export function table(context: PageState, check: CheckOf<"table">): Finding {
  return about(context, check.target ?? { kind: "table" }, "scope", (scope) => {
    const tables = outermost(
      seenInside(scope, (each) => each.role === "table" && (each === scope || dataRowsOf(each).length > 0)),
    );
    return tables.length > 0
      ? agreed(tables, (found) => rowsIn(found, check))
      : unknown("It is not a table. List its entries in one column instead.", scope);
  });
}
