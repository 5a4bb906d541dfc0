// Why a Target that was not found, or not found for sure, may be there all the same.

import type { Message } from "../../core/message.ts";
import type { Target } from "../../core/op/target.ts";
import { message } from "../../locales/messages.ts";
import { groupBy } from "../../util/lists.ts";
import { nameInPlace } from "../describe.ts";
import { isOnSide } from "../geometry.ts";
import { collectionOfRow, recordsAround } from "../model/collections.ts";
import { unreadIn } from "../model/coverage.ts";
import { isChrome } from "../model/incidental.ts";
import type { Thing } from "../things.ts";
import { closest, isControl, isInside, isSeen } from "../things.ts";
import type { Miss, Search } from "./binding.ts";
import type { Candidate } from "./candidate.ts";
import { decisive, gradeOf, thingsOf } from "./candidate.ts";
import { candidatesIn, queryOf, usableFor } from "./in-scope.ts";
import { unseenLists } from "./lists.ts";
import { Name, textsNamed } from "./names.ts";
import { recordOfAnchor } from "./nearness.ts";
import type { Query, Use } from "./query.ts";
import { acts } from "./query.ts";
import { signOfRow } from "./row-names.ts";
import { unboundWordsOf } from "./rows.ts";

/** One look for a Target, in scopes and by anchors that have been bound. */
export interface Lookup {
  search: Search;
  scopes: Candidate[];
  anchors?: Candidate[];
  target: Target;
  use: Use;
}

const firstScopeOf = ({ search, scopes }: Lookup) => scopes[0]?.thing ?? search.view.root;

/** If one of two rows for Ann has no Delete, the other's is not surely the one that is meant. */
export function missAmongTwins(lookup: Lookup, found: Candidate[]): Miss | undefined {
  const { scopes, anchors, target, use } = lookup;
  const rows = thingsOf(anchors ?? scopes).flatMap((thing) => (anchors ? recordOfAnchor(thing) : thing) ?? []);
  const records = [...new Set(rows)].filter((row) => collectionOfRow(row)?.incidental === false);
  // A value may be read from whichever list has its column.
  const twins = [...groupBy(records, (row) => use === "read" && collectionOfRow(row)).values()].flatMap((each) =>
    each.length > 1 ? each : [],
  );
  const holdsOne = (row: Thing) => found.some(({ thing }) => isInside(thing, row));
  const name = target.name && new Name(target.name);
  const namesItsRow = name && twins.some((row) => holdsOne(row) && signOfRow(row, name) === "key");
  if (!twins.some(holdsOne) || twins.every(holdsOne) || namesItsRow) return undefined;
  return {
    part: target,
    scope: firstScopeOf(lookup),
    doubt: message("miss.twinRows", twins.slice(0, 4).map(nameInPlace)),
  };
}

function hiddenMatch({ search, scopes, anchors, target, use }: Lookup): Thing | undefined {
  if (target.ordinal !== undefined || target.kind === "row") return undefined;
  const hiddenIn = (scope: Thing) => {
    const query = queryOf(search, scope, target, use, (thing) => !isSeen(thing));
    return target.kind === "list" || target.kind === "table"
      ? unseenLists(query)
      : thingsOf(decisive(candidatesIn(query, anchors))).filter(({ unseen }) => unseen);
  };
  return thingsOf(scopes).flatMap(hiddenIn)[0];
}

/** A scope that is only guessed may be the wrong one, and one whose end is unclear may reach further. */
function matchOutsideScope({ search, scopes, anchors, target, use }: Lookup): Candidate | undefined {
  const widerOf = (each: Candidate) => (gradeOf(each) === "guessed" ? [search.view.root] : (each.wider ?? []));
  const inArea = (area: Thing) => candidatesIn(queryOf(search, area, target, use, usableFor(use)), anchors);
  return decisive(scopes.flatMap(widerOf).flatMap(inArea))[0];
}

/** People differ on how far "above", "beside" and "at the top" reach. They agree on where a record ends. */
function matchFurtherOff({ search, scopes, anchors, target, use }: Lookup): Candidate | undefined {
  const { side, place } = target;
  if (!(side || place) || !acts(use)) return undefined;
  const anywhereIn = (area: Thing) =>
    candidatesIn(queryOf(search, area, { ...target, place: undefined }, use, usableFor(use)));
  const isThatWay = ({ thing }: Candidate) =>
    !anchors || thingsOf(anchors).some((anchor) => side && !recordOfAnchor(anchor) && isOnSide(thing, side, anchor));
  // A corner of a list may be just outside it.
  const areas = place ? [...thingsOf(scopes), search.view.root] : thingsOf(scopes);
  return decisive(areas.flatMap(anywhereIn)).find(isThatWay);
}

/** The very words are on the page, outside any record, and nothing is known to go by them. */
function unplacedWords({ pool, name, kind, use }: Query): Message | undefined {
  const isLoose = (text: Thing) => !closest(text, isControl) && recordsAround(text).length === 0 && !isChrome(text);
  const text =
    name?.words.literal && (!kind || kind === "column" || acts(use)) ? textsNamed(pool, name).find(isLoose) : undefined;
  return text && message("doubt.unrecognised", nameInPlace(text));
}

function doubtOf(lookup: Lookup): Message | undefined {
  const { search, scopes, target, use } = lookup;
  const queryIn = (scope: Thing) => queryOf(search, scope, target, use, isSeen);
  const unbound = target.kind === "row" ? thingsOf(scopes).map(queryIn).map(unboundWordsOf) : [];
  if (unbound.length > 0 && unbound.every(Boolean)) return unbound[0];
  const elsewhere = matchFurtherOff(lookup) ?? matchOutsideScope(lookup);
  if (elsewhere) return message("miss.outsideScope", nameInPlace(elsewhere.thing));
  const unread = thingsOf(scopes)
    .map((scope) => unreadIn(scope, target.name?.text))
    .find(Boolean);
  const acceptsPlainText = use === "click" || use === "point" || use === "look" || use === "state";
  return unread ?? (acceptsPlainText ? undefined : unplacedWords(queryIn(firstScopeOf(lookup))));
}

export const missOf = (lookup: Lookup, guesses: Candidate[]): Miss => ({
  part: lookup.target,
  scope: firstScopeOf(lookup),
  isScope: lookup.use === "scope",
  unseen: hiddenMatch(lookup),
  doubt: doubtOf(lookup),
  guesses: guesses.length > 0 ? guesses : undefined,
});
