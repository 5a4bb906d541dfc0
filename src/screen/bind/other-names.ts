// A label that an unquoted name is short or long for.

import { RECORD_NOUNS } from "../../locales/markup-words.ts";
import { COUNT_OF, PLAIN_QUALIFIER } from "../../locales/place-words.ts";
import { labelOf } from "../describe.ts";
import { collectionOfRow, collectionsIn } from "../model/collections.ts";
import { isNoun } from "../text/nouns.ts";
import { nameKey } from "../text/words.ts";
import type { Thing, View } from "../things.ts";
import { closest, isField, isInside, seenInside, textOf } from "../things.ts";
import { isPageAbout } from "./borne-out.ts";
import type { Candidate } from "./candidate.ts";
import { allBy, decisive, ifUnique, thingsOf } from "./candidate.ts";
import { controlCandidates, isControlKind } from "./controls.ts";
import type { Query } from "./query.ts";

const endsInWords = (whole: string, end: string) =>
  whole.length > end.length && whole.endsWith(end) && /[ \p{sc=Han}]/u.test(whole.at(-end.length - 1) ?? "");

/** A label ends in a name, after words that may set it apart from the plain thing, as "Original" does a price. */
export function isNarrowerThan(view: View, label: string, name: string): boolean {
  const words = label.slice(0, -name.length).trim();
  return (
    endsInWords(label, name) &&
    !PLAIN_QUALIFIER.test(words) &&
    !RECORD_NOUNS.includes(words) &&
    !isPageAbout(view, words)
  );
}

/**
 * The one label in a scope that says the same as a name: "Unit price" for "the price", "Members" for "the number of
 * members", and "Status" for "the order status" on a page about orders.
 */
export function labelFor(view: View, scope: Thing, name: string): string | undefined {
  const key = nameKey(name);
  const saysSame = (label: string) =>
    label.length > 1 &&
    !/\d/.test(label) &&
    ((COUNT_OF.test(key) && isNoun(label, key.replace(COUNT_OF, ""))) ||
      (endsInWords(label, key) && !isNarrowerThan(view, label, key)) ||
      (endsInWords(key, label) && isPageAbout(view, key.slice(0, -label.length).trim())));
  const lists = [collectionOfRow(scope) ?? [], collectionsIn(scope)].flat();
  const labels = [
    ...lists.flatMap(({ headers }) => headers.map(textOf)),
    ...seenInside(scope, isField).map(labelOf),
    ...seenInside(scope, (thing) => thing.role === "label" || thing.heads === true).map(textOf),
  ];
  const [only, other] = new Set(labels.map(nameKey).filter(saysSame));
  return other === undefined ? only : undefined;
}

/** The one control that has the name as a piece of its own: its label's first line, or what follows a dot or a bar. */
export function controlsWorded(query: Query): Candidate[] {
  const { pool, name, target } = query;
  if (!name || target.ordinal || target.place || (target.kind && !isControlKind(target.kind)) || query.use === "scope")
    return [];
  const pieces = pool.filter(({ text }) => text !== undefined && name.fit(text) !== undefined);
  const isFirstLine = (field: Thing) =>
    nameKey(field.hints?.label ?? "").startsWith(name.key) &&
    pieces.some((text) => textOf(closest(text, ({ role }) => role === "label") ?? text).split("\n").length > 1);
  const isApart = (control: Thing) =>
    pieces.some((text) => isInside(text, control)) &&
    textOf(control)
      .split(/ ?[·•|] ?/)
      .some((piece) => name.fit(piece) !== undefined);
  const usable = controlCandidates({ ...query, name: undefined, use: query.use === "state" ? "click" : query.use });
  const found = thingsOf(usable).filter((thing) => (isField(thing) ? isFirstLine(thing) : isApart(thing)));
  return decisive(ifUnique(allBy("prefix", found)));
}
