// The columns of a table that say which record a row is.

import { NAMING, RELATION } from "../../locales/page-words.ts";
import { byIdentity } from "../../util/by-identity.ts";
import { valueTypeOf } from "../text/value-types.ts";
import { bareKey, nameKey } from "../text/words.ts";
import type { Thing } from "../things.ts";
import { holds, isEntry, isPressable, textOf, textWithout } from "../things.ts";
import type { Collection } from "./collections.ts";
import { cellsOf, cellUnder, leavesOf } from "./tables.ts";
import { cellText } from "./values.ts";

/** So many rows stand for the whole of a list. */
export const SAMPLE = 40;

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

export const keysOf = byIdentity((collection: Collection): Keys => {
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
            (line.length > 2 || index === lines.length - 1) && !["figure", "code"].includes(valueTypeOf(line)),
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
    .find((each) => differs(each) && each.values.every((value) => valueTypeOf(value) === "code"));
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
