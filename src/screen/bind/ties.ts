// The fair ways of telling equally good candidates apart. None of them asks whether the step would then pass.

import type { Kind, Target } from "../../core/op/target.ts";
import { TAB_NOUN } from "../../locales/place-words.ts";
import { bestOf, prefer } from "../../util/lists.ts";
import { isNew } from "../model/changes.ts";
import { asCollection, collectionOfRow, rowAround } from "../model/collections.ts";
import { isChrome } from "../model/incidental.ts";
import { isInFront, isInOverlay } from "../model/notices.ts";
import type { Thing, View } from "../things.ts";
import {
  closest,
  commonAncestor,
  holds,
  isField,
  isInside,
  isPressable,
  isPressed,
  isRow,
  isTickable,
  textOf,
} from "../things.ts";
import type { Search } from "./binding.ts";
import { descriptionOf } from "./described-places.ts";
import { sharedDepth } from "./nearness.ts";
import type { Use } from "./query.ts";
import { acts } from "./query.ts";

const isPlace = (thing: Thing) =>
  ["form", "dialog", "region"].includes(thing.role) || isRow(thing) || thing.repeats === true;

export function breakTies(view: View, things: Thing[], use: Use, previous?: Thing): Thing[] {
  let left = prefer(things, (thing) => isInFront(view, thing));
  if (use === "scope")
    return byLastUsed(
      prefer(left, (thing) => thing === view.modal),
      previous,
    );
  left = prefer(left, (thing) => closest(thing, ({ role }) => role === "dialog" || role === "tooltip") !== undefined);
  // "The heading" is the main one.
  if (use === "read" && left.every(({ role }) => role === "heading")) left = bestOf(left, ({ level }) => level);
  if (acts(use)) left = prefer(left, (thing) => !thing.disabled || rowAround(thing) !== undefined);
  // Words are clicked where they are written, and not on the box that they also label.
  if (use === "click") left = prefer(left, (thing) => !isTickable(thing));
  if (previous && left.length > 1) left = byPrevious(left, use, previous);
  const [first] = left;
  const sameLink =
    first?.hints?.href !== undefined &&
    left.every((thing) => isPressable(thing) && thing.hints?.href === first.hints?.href);
  return first && (sameLink || areOneButton(left)) && acts(use) ? [first] : left;
}

/** A long form repeats its button at the top and the bottom, and each sends the same. */
function areOneButton(things: Thing[]): boolean {
  const sendsOf = (thing: Thing) =>
    [closest(thing, ({ role }) => role === "form")?.id, thing.hints?.ids?.[0], textOf(thing)].join();
  const isSubmit = (thing: Thing) =>
    thing.hints?.type === "submit" && !rowAround(thing) && closest(thing, ({ role }) => role === "form");
  return (
    things.length === 2 &&
    things.every(isSubmit) &&
    new Set(things.map(sendsOf)).size === 1 &&
    things[0]?.parent !== things[1]?.parent &&
    !things.some((thing) => holds(thing.parent ?? thing, isField))
  );
}

/** "The menu" and "the list" are the one whose control the step before has used. */
function byLastUsed(things: Thing[], previous?: Thing): Thing[] {
  const isWhole = (thing: Thing) =>
    !rowAround(thing) && (asCollection(thing) || ["menu", "navigation"].includes(thing.role));
  const isUsed = previous && closest(previous, (each) => isPressed(each) || isField(each));
  return isUsed && things.some(isWhole) && !things.some(isRow)
    ? prefer(things, (thing) => isInside(previous, thing))
    : things;
}

/** The list of a ticked row, or of its box, in which other rows are ticked too. */
function listOfTicked(thing: Thing): Thing | undefined {
  const row = rowAround(thing);
  const list = row && (thing === row || isTickable(thing)) ? collectionOfRow(row) : undefined;
  const isTicked = (each: Thing) => holds(each, ({ role, checked }) => role === "checkbox" && checked === true);
  return row && list && isTicked(row) && list.rows.filter(isTicked).length > 1 ? list.thing : undefined;
}

function byPrevious(things: Thing[], use: Use, previous: Thing): Thing[] {
  // Several rows are ticked for a button that acts on them all, which the last one's own does not.
  const list = use === "click" ? listOfTicked(previous) : undefined;
  const outside = list ? things.filter((thing) => !isInside(thing, list)) : [];
  if (outside.length > 0) return outside;
  // A step that has just spoken of a list goes on about its records.
  if (asCollection(previous)) return use === "read" ? prefer(things, (thing) => isInside(thing, previous)) : things;
  // Having just used a filter is no reason to read it in place of its column.
  if (use === "read" && !rowAround(previous) && things.some(rowAround)) return things;
  const [closestOne, twin] = bestOf(things, (thing) => -sharedDepth(thing, previous));
  const shared = closestOne && commonAncestor(closestOne, previous);
  const place = closest(shared, isPlace);
  // Rivals in the same form or section are still rivals, if they are records of one list.
  const isOneOfRows =
    closestOne &&
    rowAround(closestOne) !== rowAround(previous) &&
    things.filter(rowAround).length > 1 &&
    rowAround(closestOne);
  return closestOne && !twin && place && !isOneOfRows ? [closestOne] : things;
}

const OPENING = new Set<Kind | undefined>(["menu", "dropdown", "list", "form", "popup"]);

/** "The menu" and "the list" are the one that the last action opened, if it opened one. */
export function ofOpened(search: Search, { kind, name, within, noun }: Target, things: Thing[]): Thing[] {
  const isBare = (OPENING.has(kind) && !name) || (within !== undefined && descriptionOf(within) !== undefined);
  if (TAB_NOUN.test(noun?.text ?? "")) return prefer(things, (thing) => thing.role === "tab" || isChrome(thing));
  return isBare ? prefer(things, (thing) => isNew(search, thing) && isInOverlay(thing)) : things;
}
