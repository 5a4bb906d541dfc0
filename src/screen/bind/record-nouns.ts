// A noun beside a name, as in `the customer "Ann"`, which may be that of a list, of a column or of neither.

import type { Target } from "../../core/op/target.ts";
import { message } from "../../locales/messages.ts";
import { prefer } from "../../util/lists.ts";
import { labelOf } from "../describe.ts";
import { collectionOfRow, collectionsIn, rowAround } from "../model/collections.ts";
import { likeliest } from "../model/likely-lists.ts";
import { fold } from "../text/words.ts";
import type { Thing } from "../things.ts";
import { isInside } from "../things.ts";
import type { Binder, Binding } from "./binding.ts";
import { missed } from "./binding.ts";
import type { Candidate } from "./candidate.ts";
import { candidate } from "./candidate.ts";
import { isOfOtherSort } from "./lists.ts";
import { Name } from "./names.ts";
import type { Use } from "./query.ts";
import { acts } from "./query.ts";
import { isCalledByOther, mayBeOtherNoun } from "./row-names.ts";

/** "The post "Tea"" is clicked on its name. Where the noun is no list's, and there is no other list to mistake, it only describes. */
export function ofRecord(binder: Binder, { record, ...target }: Target, use: Use, binding: Binding): Binding {
  const byName = { name: target.name, within: target.within };
  const [row, rival] = binding.candidates;
  if (row && inColumnOf(binder, { ...target, record }, binding.things).length === 0)
    return missed({ part: target, scope: binder.search.view.root, doubt: message("doubt.otherColumn") });
  if (row) {
    const link =
      use === "click" && !rival ? binder.bindWithin([row], { kind: "link", name: target.name }, use) : binding;
    return link.miss ? binding : link;
  }
  const { scope, doubt } = binding.miss ?? {};
  const hasNoun = scope && !binder.bindWithin(candidate(scope, "role"), { kind: "list", name: record }, "scope").miss;
  if (!scope || !doubt || hasNoun || target.where || target.ordinal) return binding;
  const [only, other] = likeliest(collectionsIn(binder.search.view.root));
  const described = acts(use)
    ? binder.bindAll(byName, use)
    : only && !other && !(record && isOfOtherSort(only, record.text))
      ? binder.bindAll(target, use)
      : binding;
  return described.miss || inColumnOf(binder, { ...target, record }, described.things).length === 0
    ? binding
    : described;
}

/** In `the "Blue mug" add button`, the quotes name a record, if one of its buttons starts with the noun. */
export function ofQuotedRecord(binder: Binder, { kind, name, noun, within }: Target, use: Use): Candidate[] {
  if (!noun || !name?.literal || !acts(use) || (kind !== "button" && kind !== "link")) return [];
  const rows = binder.bindAll({ kind: "row", name, within }, "scope").candidates;
  const startsWithNoun = ({ thing }: Candidate) => `${fold(labelOf(thing))} `.startsWith(`${fold(noun.text)} `);
  return rows.length > 0 ? binder.bindWithin(rows, { kind }, use).candidates.filter(startsWithNoun) : [];
}

/** 点击订单号“SO-1”: the noun may be the column that the words stand in, and then they are in no other column. */
export function inColumnOf(binder: Binder, { record, noun = record, name, within }: Target, things: Thing[]): Thing[] {
  const columns = noun ? binder.bindAll({ kind: "column", name: noun, within }, "scope").things : [];
  const cells = columns.flatMap(({ children }) => children);
  const isInColumn = (thing: Thing) => cells.some((cell) => isInside(thing, cell));
  const isBesideColumn = (thing: Thing) =>
    !isInColumn(thing) &&
    (!collectionOfRow(thing) || (!!noun && !!name && isCalledByOther(thing, new Name(name), noun.text))) &&
    cells.some((cell) => rowAround(cell) && rowAround(cell) === rowAround(thing));
  // A noun that is no column's and no list's may be a translation of either of a row's two names.
  const isUnsure = (thing: Thing) =>
    !!noun &&
    !!name &&
    columns.length === 0 &&
    mayBeOtherNoun(thing, new Name(name), noun.text) &&
    !binder.bindAll({ kind: "list", name: noun }, "scope").things.some((list) => isInside(thing, list));
  return prefer(
    things.filter((thing) => !isBesideColumn(thing) && !isUnsure(thing)),
    isInColumn,
  );
}
