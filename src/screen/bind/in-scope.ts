import type { Target } from "../../core/op/target.ts";
import { asDrawn, isAt } from "../geometry.ts";
import { collectionOfRow } from "../model/collections.ts";
import { isInFront } from "../model/notices.ts";
import { ownPartsOf } from "../model/records.ts";
import type { Thing } from "../things.ts";
import { closest, collect, isRow, isSeen } from "../things.ts";
import type { Search } from "./binding.ts";
import { candidatesFor } from "./by-kind.ts";
import type { Candidate } from "./candidate.ts";
import { byPrecedence, decisive, keeping } from "./candidate.ts";
import { Name } from "./names.ts";
import { nearest } from "./nearness.ts";
import { partsOf } from "./parts.ts";
import type { Query, Use } from "./query.ts";

function atOrdinal(candidates: Candidate[], ordinal: number): Candidate[] {
  return keeping(candidates, (things) => {
    const inOrder = things.every((thing) => closest(thing, isRow))
      ? asDrawn(things)
      : things.toSorted((one, other) => one.order - other.order);
    return [inOrder.at(ordinal > 0 ? ordinal - 1 : ordinal) ?? []].flat();
  });
}

/** What fits a Target in one scope, by all that it says but its scope. Guesses remain where nothing is decisive. */
export function candidatesIn(query: Query, anchors?: Candidate[]): Candidate[] {
  const { view, scope, target, use } = query;
  const { place } = target;
  // A corner may be the window's or, in a dialog or a card, that one's.
  const isThere = (thing: Thing) =>
    !place || isAt(view, thing, place) || (scope !== view.root && isAt(view, thing, place, scope));
  const pool = query.pool.filter(isThere);
  const isPlaced = ({ thing }: Candidate) => isThere(thing);
  const isFront = (thing: Thing) => isInFront(view, thing);
  const all = byPrecedence(
    // A modal dialog's own fields and buttons come before better-named ones behind it.
    () =>
      view.modal &&
      use !== "scope" &&
      scope === view.root &&
      candidatesFor({ ...query, pool: pool.filter(isFront) }).filter(({ thing }) => isFront(thing)),
    () => candidatesFor({ ...query, pool }),
  ).filter(isPlaced);
  const byAnchor = (among: Candidate[]) =>
    anchors?.flatMap((via) =>
      keeping(among, (things) => nearest(things, via.thing, target.side)).map((each) => ({ ...each, via })),
    ) ?? among;
  const near = byPrecedence(
    () => byAnchor(decisive(all)),
    () => byAnchor(all),
  );
  // A row's place is its place in its own list.
  const chosen =
    target.ordinal === undefined || (target.kind === "row" && !target.css)
      ? near
      : atOrdinal(decisive(near), target.ordinal);
  const { part } = target;
  return part ? decisive(chosen).flatMap((via) => partsOf(via.thing, part).map((each) => ({ ...each, via }))) : chosen;
}

/** A record's controls are its own, and not those of the records that are listed under it. */
const contentOf = (scope: Thing, use: Use) =>
  use === "scope" || use === "look" ? collect(scope, () => true) : ownPartsOf(scope);

export function queryOf(
  { view, before, previous }: Search,
  scope: Thing,
  target: Target,
  use: Use,
  test: (thing: Thing) => boolean,
): Query {
  const name = target.name && new Name(target.name, target.partial);
  const all =
    scope.role !== "page" && scope.role !== "row" && collectionOfRow(scope) && target.kind !== "row"
      ? contentOf(scope, target.kind ? "click" : use).filter(test)
      : collect(scope, test);
  return { view, before, previous, scope, pool: all, target, kind: target.kind, name, use };
}

/** A file field is often hidden behind a button, and takes an upload all the same. */
export const usableFor = (use: Use) => (thing: Thing) => isSeen(thing) || (use === "upload" && thing.role === "file");
