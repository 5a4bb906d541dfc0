// A column, or one row's cell, by its header or its label.

import { NAMING, PRICE } from "../../locales/page-words.ts";
import { bestOf } from "../../util/lists.ts";
import { gather } from "../geometry.ts";
import type { Collection } from "../model/collections.ts";
import { collectionOfRow, collectionsIn, inContent } from "../model/collections.ts";
import { hasRivalTitle, namesOfRow, ownPartsOf, runAround } from "../model/records.ts";
import { cellsOf, cellUnder, leavesOf, tableTitledBy } from "../model/tables.ts";
import { inSingular } from "../text/nouns.ts";
import { isAmount } from "../text/quantities.ts";
import type { Thing } from "../things.ts";
import { collect, isSeen, textOf, textsIn } from "../things.ts";
import type { Candidate } from "./candidate.ts";
import { allBy, candidate, thingsOf } from "./candidate.ts";
import { labelledValues } from "./labelled-values.ts";
import { FIT, type Name } from "./names.ts";
import type { Query } from "./query.ts";

/** A header may also hold a sort number or a filter, so any one of its texts names it. */
export function headersNamed(headers: Thing[], name: Name): Thing[] {
  return bestOf(headers, (header) => {
    if (tableTitledBy(header)) return undefined;
    const parts = collect(header, (part) => part.role !== "text" || part.parent === header);
    const isOwnLine = (part: Thing) =>
      part === header ||
      part.breaks !== undefined ||
      (part.role === "link" && textOf(header).startsWith(textOf(part))) ||
      textOf(header).split("\n").includes(textOf(part));
    return (
      name.fitOfText(header) ??
      name.fit(header.name) ??
      (parts.some((part) => isOwnLine(part) && name.fitOfText(part) !== undefined) ? FIT.trimmed : undefined)
    );
  });
}

const leavesNamed = ({ headers }: Collection, name: Name) =>
  headersNamed(headers, name).flatMap((header) => leavesOf(headers, header));

/** What follows a label at the end of one record is the next record. */
const labelledIn = (row: Thing, name: Name) =>
  labelledValues(ownPartsOf(row).filter(isSeen), name).filter(
    ({ thing }) => !row.parent || thing.parent !== row.parent,
  );

/** A row's value under the header, or after the label, that has the name. */
export function cellsNamed(row: Thing, name: Name): Candidate[] {
  const collection = collectionOfRow(row);
  if (!collection) return [];
  if (collection.headers.length === 0) return labelledIn(row, name);
  const cells = leavesNamed(collection, name).flatMap((header) => cellUnder(header, row) ?? []);
  return allBy(collection.declared ? "header" : "layout", cells);
}

/** The way to a column's cells in any row, if the list has that column. Its headers are looked through once. */
export function columnIn(collection: Collection, name: Name): ((row: Thing) => Thing[]) | undefined {
  const leaves = leavesNamed(collection, name);
  if (leaves.length > 0) return (row) => leaves.flatMap((header) => cellUnder(header, row) ?? []);
  if (collection.headers.length > 0) return undefined;
  const labelled = (row: Thing) => thingsOf(labelledIn(row, name));
  if (collection.rows.slice(0, 20).some((row) => labelled(row).length > 0)) return labelled;
  // A card's price has no label, and is known by being its one sum of money.
  const priced = (row: Thing) => {
    const sums = new Set(textsIn(row).flatMap((text) => (text.struck ? [] : runAround(text, row))));
    return [...sums].filter((sum) => isAmount(textOf(sum)) && /[\p{Sc}元]/u.test(textOf(sum)));
  };
  if (PRICE.test(name.key) && collection.rows.length > 0 && collection.rows.every((row) => priced(row).length === 1))
    return priced;
  // A card's name has no label, and is its name all the same.
  const titled = (row: Thing) =>
    namesOfRow(row)
      .slice(-1)
      .map((text) => gather(row, [], { role: "text", text }));
  return NAMING.test(inSingular(name.key)) &&
    collection.form !== "table" &&
    collection.rows.length > 0 &&
    !collection.rows.some(hasRivalTitle)
    ? titled
    : undefined;
}

const asColumn = (header: Thing, name: string, cells: Thing[]) =>
  gather(header, cells, { role: "list", name, column: true, box: header.box, breaks: "line" });

export function columnCandidates({ scope, name }: Query): Candidate[] {
  if (collectionOfRow(scope)) return name ? cellsNamed(scope, name) : allBy("position", cellsOf(scope));
  const all = collectionsIn(scope);
  const headed = all.flatMap((each) => {
    const leaves = name ? leavesNamed(each, name) : leavesOf(each.headers);
    const columns = leaves.map((header) =>
      asColumn(
        header,
        textOf(header),
        each.rows.flatMap((row) => cellUnder(header, row) ?? []),
      ),
    );
    return allBy(each.declared ? "header" : "layout", columns);
  });
  if (headed.length > 0 || !name) return headed;
  return inContent(all).flatMap((each) => {
    const cellsIn = columnIn(each, name);
    const cells = cellsIn ? each.rows.map(cellsIn) : [];
    // A card that lacks the label has an empty value, which "every" must not pass over.
    const filled = each.rows.flatMap((row, index) => (cells[index]?.length ? cells[index] : gather(row, [])));
    return cellsIn ? candidate(asColumn(each.thing, name.words.text, filled), "wordsBeside") : [];
  });
}

export function headerCandidates({ scope, name }: Query): Candidate[] {
  return collectionsIn(scope).flatMap(({ headers, declared }) =>
    allBy(declared ? "header" : "layout", name ? headersNamed(headers, name) : headers),
  );
}
