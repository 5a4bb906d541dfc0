// What a Target may mean where its words fit nothing to the letter.

import type { Target } from "../../core/op/target.ts";
import { gapBetween, isAt, onSameLine } from "../geometry.ts";
import { collectionOfRow, isListed, recordsAround } from "../model/collections.ts";
import { fieldArea } from "../model/fields.ts";
import { isChrome } from "../model/incidental.ts";
import { firstTextIn } from "../model/lettering.ts";
import type { Thing } from "../things.ts";
import { closest, collect, holds, isEntry, isField, isInside, isRow, isSeen, lineage } from "../things.ts";
import type { Binder, Binding, Miss } from "./binding.ts";
import { bound } from "./binding.ts";
import { speaksOf } from "./borne-out.ts";
import type { Candidate } from "./candidate.ts";
import { byPrecedence, gradeOf, thingsOf } from "./candidate.ts";
import { atCornerOf } from "./corners.ts";
import { descriptionOf, nounPlace, widestPlace } from "./described-places.ts";
import { queryOf } from "./in-scope.ts";
import { Name, textsNamed } from "./names.ts";
import { nearest } from "./nearness.ts";
import { controlsWorded, labelFor } from "./other-names.ts";
import type { Use } from "./query.ts";
import { acts } from "./query.ts";

/** A form or a menu has rows too, which are no records: "the field in the Name row" is the one in that line. */
export function inLineOf(binder: Binder, { within, ...own }: Target, use: Use): Candidate[] {
  if (
    !acts(use) ||
    !own.kind ||
    within?.kind !== "row" ||
    !within.name ||
    Object.keys(within).some((key) => key !== "kind" && key !== "name" && within[key as keyof Target] !== undefined)
  )
    return [];
  const words = textsNamed(collect(binder.search.view.root, isSeen), new Name(within.name));
  const isRecord = (thing: Thing) =>
    recordsAround(thing).some((row) => collectionOfRow(row)?.incidental === false && !holds(row, isEntry));
  const sharesLine = (thing: Thing) =>
    words.some(
      (text) =>
        (isField(thing) && isInside(text, fieldArea(thing))) ||
        (onSameLine(text, thing) &&
          lineage(thing)
            .slice(0, 5)
            .some((each) => isInside(text, each))),
    );
  const found = binder
    .bindAll(own, use)
    .candidates.filter(
      ({ thing }) =>
        !isRecord(thing) &&
        (own.name || isField(thing)) &&
        (isField(thing) || closest(thing, isRow) || isChrome(thing)) &&
        sharesLine(thing),
    );
  return found.map((each) => ({ ...each, via: { thing: each.thing, signs: ["wordsBeside"] } }));
}

/** The Target without the outermost of its scopes, if that is the given one. */
const outOf = (target: Target, scope: Target): Target => ({
  ...target,
  phrase: undefined,
  within: target.within === scope ? undefined : target.within && outOf(target.within, scope),
});

const ADJOINING_PIXELS = 40;

/** The place that a scope's own noun describes, where the page has nothing of that name. */
export function placeOfNoun(binder: Binder, place: Target): Candidate[] {
  const [outer] = place.within ? binder.bind(place.within, "scope").things : [binder.search.view.root];
  return outer && !place.near && !place.place ? nounPlace(queryOf(binder.search, outer, place, "scope", isSeen)) : [];
}

/** An action in a place that is only described, and was not found for sure or does not hold its target. */
function inDescribedPlace(binder: Binder, target: Target, use: Use, miss: Miss, scopes?: Binding): Candidate[] {
  const place = miss.part === target ? target.within : miss.part;
  const isFirm = scopes?.candidates.some((each) => gradeOf(each) !== "guessed");
  // A page has one header, but many things that a tester calls a menu.
  if (
    !place ||
    place === target.near ||
    (isFirm && (place.name || (place.kind !== "navigation" && place.kind !== "menu")))
  )
    return [];
  const [outer] = place.within ? binder.bind(place.within, "scope").things : [binder.search.view.root];
  const isThere = (thing: Thing) => isSeen(thing) && (!place.place || isAt(binder.search.view, thing, place.place));
  const areas = outer && !place.near ? widestPlace(queryOf(binder.search, outer, place, "scope", isThere)) : [];
  // Where the markup has a part of that name, the tester's reaches at most to what adjoins it.
  const marked =
    isFirm || !place.name ? [] : (scopes?.candidates ?? []).filter(({ signs }) => signs[0] !== "description");
  const adjoins = (thing: Thing) =>
    marked.length === 0 || marked.some((part) => gapBetween(thing, part.thing)[1] <= ADJOINING_PIXELS);
  const inArea = ([area]: Candidate[]) =>
    area
      ? binder
          .bindAll(outOf(target, place), use)
          .candidates.flatMap((each) =>
            isInside(each.thing, area.thing) && adjoins(each.thing) ? { ...each, via: area } : [],
          )
      : [];
  return byPrecedence(
    () => inArea(placeOfNoun(binder, place)),
    () => inArea(areas),
  );
}

/** A described place is loose pieces, so a label and its value are paired on the whole page. */
export function valueInPlace(binder: Binder, target: Target, place: Target, via: Candidate): Binding {
  const isThere = ({ thing }: Candidate) => isInside(firstTextIn(thing) ?? thing, via.thing);
  const found = binder.bindAll(outOf(target, place), "read").candidates.filter(isThere);
  return bound(
    found.map((each) => ({ ...each, via })),
    () => ({ part: target, scope: via.thing }),
  );
}

const withoutAnchor = (target: Target, anchor: Target): Target =>
  target.near === anchor
    ? { ...target, near: undefined, side: undefined, phrase: undefined }
    : {
        ...target,
        phrase: undefined,
        within: target.within && withoutAnchor(target.within, anchor),
        near: target.near && withoutAnchor(target.near, anchor),
      };

/** "Next to the search boxes" is only a help in finding a thing that the page has once, in no record, and by something of that noun. */
function byDescribedAnchor(binder: Binder, target: Target, use: Use, { part }: Miss): Candidate[] {
  const isAnchor = (each?: Target): boolean =>
    !!each && (each.near === part || isAnchor(each.within) || isAnchor(each.near));
  const topic = part.name && descriptionOf(part, true)?.topic;
  const isDescribed = part.name ? topic !== undefined : part.kind === "list" || part.kind === "table";
  if (!target.name || !isDescribed || !isAnchor(target)) return [];
  const { candidates } = binder.bindAll(withoutAnchor(target, part), use);
  const isByTopic = (thing: Thing) =>
    !topic || holds(binder.search.view.root, (other) => speaksOf(other, topic) && nearest([thing], other).length > 0);
  return thingsOf(candidates).every((thing) => !isListed(thing) && isByTopic(thing)) ? candidates : [];
}

/** What the words mean where they fit nothing to the letter. */
export function looselyBound(binder: Binder, target: Target, use: Use, miss: Miss, scopes?: Binding): Candidate[] {
  const { name } = target;
  const isOfValue = use === "read" || use === "fill" || use === "choose" || target.kind === "column";
  const label =
    isOfValue && name && !name.literal && miss.part === target && labelFor(binder.search.view, miss.scope, name.text);
  if (label)
    return binder
      .bindAll({ ...target, name: { text: label, literal: true }, phrase: undefined }, use)
      .candidates.map((each) => ({ ...each, signs: ["mention", "unique"] }));
  // A miss has only the first of its scopes, and what is the only one there may have a twin in the next.
  const isOfOneScope = !target.near && (scopes?.things.length ?? 1) === 1;
  const worded =
    miss.part === target && isOfOneScope ? controlsWorded(queryOf(binder.search, miss.scope, target, use, isSeen)) : [];
  if (worded.length > 0 || !acts(use)) return worded;
  const { near, side } = target;
  const isOfBox =
    (side === "left" || side === "right") &&
    !target.within &&
    near !== undefined &&
    (["dialog", "popup", "region"].includes(near.kind ?? "") || descriptionOf(near) !== undefined);
  return byPrecedence(
    () => byDescribedAnchor(binder, target, use, miss),
    () => inDescribedPlace(binder, target, use, miss, scopes),
    // 窗口左侧的 is in the window, at its left.
    () =>
      isOfBox &&
      binder.bindAll({ ...target, near: undefined, side: undefined, phrase: undefined, within: near, place: side }, use)
        .candidates,
    () => atCornerOf(target, use, binder),
  );
}
