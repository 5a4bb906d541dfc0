// Rows, list items and cards: by what they are called, by a column's value, or by their place.

import type { Message } from "../../core/message.ts";
import type { Target } from "../../core/op/target.ts";
import { message } from "../../locales/messages.ts";
import { CART, GOODS } from "../../locales/page-words.ts";
import { prefer } from "../../util/lists.ts";
import { loneCardAround } from "../model/cards.ts";
import type { Collection } from "../model/collections.ts";
import { asCollection, collectionOfRow, collectionsIn, inContent, rowAround } from "../model/collections.ts";
import { isChrome } from "../model/incidental.ts";
import { namesOfRow, titlesOfCard } from "../model/records.ts";
import { mayHoldRecords } from "../model/sections.ts";
import { soleRecordIn, sureRecordIn } from "../model/sole-record.ts";
import { cellsReachingInto } from "../model/tables.ts";
import { mentions } from "../text/nouns.ts";
import { containsWords, fold } from "../text/words.ts";
import type { Thing } from "../things.ts";
import { holds, innermost, isInside, outermost, rootOf, textOf } from "../things.ts";
import type { Candidate } from "./candidate.ts";
import { allBy, byPrecedence, candidate, decisive, ifUnique, keeping, thingsOf } from "./candidate.ts";
import { columnIn } from "./columns.ts";
import { meeting } from "./conditions.ts";
import { listCandidates } from "./lists.ts";
import { Name, textsNamed } from "./names.ts";
import type { Query } from "./query.ts";
import { signOfRow } from "./row-names.ts";

function byName(rows: Thing[], name: Name, { partial, record }: Target): Candidate[] {
  if (partial)
    return allBy(
      "value",
      rows.filter(
        (row) => name.fit(textOf(row)) !== undefined || holds(row, ({ value }) => name.fit(value) !== undefined),
      ),
    );
  // The order "12" may be shown as "Order 12".
  const withNoun = record && new Name({ text: `${record.text} ${name.words.text}`, literal: name.words.literal });
  const found = rows.flatMap((row) =>
    candidate(row, withNoun && signOfRow(row, withNoun) === "key" ? "key" : signOfRow(row, name)),
  );
  // A row that is called so leaves no doubt about those that only hold the words.
  const keyed = found.filter(({ signs }) => signs[0] === "key");
  if (keyed.length > 0) return keeping(keyed, outermost);
  // Unquoted words may be short for a name, if they fit one row alone.
  const isShortFor = ({ thing }: Candidate) =>
    !name.words.literal &&
    namesOfRow(thing).every((each) => each.split(" ").length < 5) &&
    namesOfRow(thing).some((each) => !/\p{Script=Han}/u.test(each) && containsWords(each, name.words.text));
  return found.length === 1 && found.every((each) => each.signs[0] === "mention" && isShortFor(each))
    ? ifUnique(found)
    : keeping(found, innermost);
}

/** The lists whose rows a Target ranges over: those of its kind of record, else all that its scope has to show. */
export function listsOfRows(query: Query): Candidate[] {
  const { scope, target } = query;
  const { record, name, where } = target;
  if (record) {
    const own = asCollection(scope);
    const nouned = listCandidates({
      ...query,
      kind: "list",
      name: new Name({ ...record, literal: false }),
      scope: own ? rootOf(scope) : scope,
    });
    const lists = own ? nouned.filter(({ thing }) => thing === scope) : nouned;
    if (decisive(lists).length > 0) return lists;
    // Whatever is in the cart is a product.
    if (target.within && GOODS.test(fold(record.text)) && CART.test(fold(target.within.name?.text ?? "")))
      return listsOfRows({ ...query, target: { ...target, record: undefined } });
    // The rows may say what they are themselves: "Order 12".
    const saying = inContent(collectionsIn(scope)).filter(
      ({ rows }) => rows.length > 0 && rows.every((row) => namesOfRow(row).some((each) => mentions(each, record.text))),
    );
    return saying.length > 0
      ? allBy(
          "value",
          saying.map(({ thing }) => thing),
        )
      : lists;
  }
  if (asCollection(scope) || (scope.gathered && collectionsIn(scope).every(({ incidental }) => incidental)))
    return candidate(scope, "role");
  if (!name && !where)
    return byPrecedence(
      () => listCandidates({ ...query, kind: "table" }).filter(({ thing }) => !asCollection(thing)?.incidental),
      () => listCandidates({ ...query, kind: "list" }),
    );
  // The user's name in a menu is no row. A table is made of rows wherever it stands.
  const all = collectionsIn(scope);
  const isNamedPart = scope.role !== "page" && isChrome(scope);
  return allBy(
    "role",
    all.filter((each) => !each.incidental || each.form === "table" || isNamedPart).map(({ thing }) => thing),
  );
}

/** A record with no list round it, where the page shows none or the step only needs somewhere to look. */
function loneCards({ pool, name, scope, use }: Query): Candidate[] {
  if (!name || (use !== "scope" && inContent(collectionsIn(scope)).length > 0)) return [];
  const texts = textsNamed(pool, name).filter((text) => !rowAround(text) && !isChrome(text));
  const cards = texts
    .flatMap((text) => loneCardAround(text) ?? [])
    .filter((card) => isInside(card, scope) && collectionsIn(card).every(({ form }) => form !== "table"));
  return allBy(
    "title",
    cards.filter((card) => titlesOfCard(card).some((title) => name.fit(title) !== undefined)),
  );
}

/** Where a row may be no record, it is counted and passed over in turn. */
function atPlace({ rows, doubtful }: Collection, among: Candidate[], ordinal: number): Candidate[] {
  const found = new Map(among.map((each) => [each.thing, each]));
  const groupings = doubtful.length > 0 ? [rows, rows.filter((row) => !doubtful.includes(row))] : [rows];
  return groupings.flatMap(
    (each) => each.flatMap((row) => found.get(row) ?? []).at(ordinal > 0 ? ordinal - 1 : ordinal) ?? [],
  );
}

/** Where cells span rows, a record has several. */
function restOfRecord(row: Thing, { doubtful }: Collection): Thing[] {
  const isNextLine = (other: Thing) => cellsReachingInto(other).some((cell) => isInside(cell, row));
  return doubtful.length > 0 ? [...cellsReachingInto(row), ...doubtful.filter(isNextLine)] : [];
}

export function rowCandidates(query: Query): Candidate[] {
  const { name, target } = query;
  const lists = listsOfRows(query);
  const sure = decisive(lists);
  const inList = (via: Candidate): Candidate[] => {
    const collection = asCollection(via.thing) ?? soleRecordIn(via.thing);
    if (!collection || (target.ordinal !== undefined && !asCollection(via.thing) && collection.doubtful.length > 0))
      return [];
    const met = target.where ? (meeting(collection, target.where) ?? []) : allBy("position", collection.rows);
    const isMet = new Map(met.map((each) => [each.thing, each]));
    const found = name
      ? byName(thingsOf(met), name, target).map((each) =>
          isMet.get(each.thing)?.signs[0] === "mention" ? { ...each, signs: ["mention"] as Candidate["signs"] } : each,
        )
      : met;
    const placed = target.ordinal === undefined ? found : atPlace(collection, decisive(found), target.ordinal);
    return placed.map((each) =>
      sure.includes(via)
        ? { ...each, via, wider: restOfRecord(each.thing, collection) }
        : { ...each, signs: [via.signs[0]] },
    );
  };
  const rows = (sure.length > 0 ? sure : lists).flatMap(inList);
  const isAside = ({ thing }: Candidate) => collectionOfRow(thing)?.incidental === true;
  const keyed = prefer(
    prefer(rows, (each) => !isAside(each)),
    ({ signs }) => signs[0] === "key",
  );
  // A card and one of its lines may go by the same words.
  const whole = keeping(keyed, name ? outermost : (things) => things);
  if (target.where || target.record || target.ordinal !== undefined) return whole;
  return byPrecedence(
    () => whole.filter(({ signs }) => signs[0] === "key"),
    () => loneCards(query),
    () => whole,
  );
}

/** The column or the noun of a Target that none of the scope's lists has, so that no row was tested at all. */
export function unboundWordsOf(query: Query): Message | undefined {
  const { where = [], record } = query.target;
  const lists = decisive(listsOfRows(query));
  if (record && lists.length === 0) return message("miss.none", { target: { kind: "list", name: record } });
  const collections = lists.flatMap(({ thing }) => asCollection(thing) ?? soleRecordIn(thing) ?? []);
  const sought = [query.name?.words ?? [], where.map(({ value }) => value)].flat();
  const areas =
    lists.length > 0 ? thingsOf(lists).filter((thing) => !asCollection(thing) && !sureRecordIn(thing)) : [query.scope];
  if (areas.some((area) => mayHoldRecords(area) && sought.every(({ text }) => containsWords(textOf(area), text))))
    return message("doubt.noList");
  if (lists.length === 0 && !mayHoldRecords(query.scope)) return undefined;
  const isEmpty = lists.length > 0 && collections.every(({ rows, headers }) => rows.length + headers.length === 0);
  const lacking = where.find(({ column }) => !isEmpty && !collections.some((each) => columnIn(each, new Name(column))));
  return lacking && message("miss.noColumn", lacking.column.text);
}
