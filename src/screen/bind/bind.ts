import type { Kind, Target } from "../../core/op/target.ts";
import { matches } from "../matches.ts";
import { itemsOf, rowAround } from "../model/collections.ts";
import { ownRows } from "../model/tables.ts";
import { breakTies, isAt, isInFront, nearest } from "../nearness.ts";
import { asDrawn, closest, collect, isRow, isSeen, type Thing, type View } from "../things.ts";
import { controls, type Use } from "./controls.ts";
import { Name } from "./names.ts";

export interface Search {
  view: View;
  /** What the last step with a target was about, if it is still there. */
  previous?: Thing;
}

/** Why a Target matched nothing. */
export interface Miss {
  /** The Target itself, or the scope or anchor of it that was not there. */
  part: Target;
  /** Where it was looked for. */
  scope: Thing;
  /** It is there, but cannot be seen. */
  unseen?: Thing;
  /** Rows that hold its name only as a part of something longer. */
  partly?: Thing[];
}

/** Several things means that the Target does not tell them apart. */
type Found = { things: [Thing, ...Thing[]]; miss?: undefined } | { things: []; miss: Miss };

const found = (things: Thing[], miss: () => Miss): Found => {
  const [first, ...rest] = things;
  return first ? { things: [first, ...rest] } : { things: [], miss: miss() };
};

function referredTo({ view, previous }: Search, { ref, kind }: Target): Thing[] {
  const thing =
    ref === "focused"
      ? collect(view.root, (each) => each.focused === true && each.role !== "frame" && each.parent?.role !== "page").at(
          -1,
        )
      : previous;
  if (!thing || thing.unseen) return [];
  // After "there is one row", that is the row.
  const [only, other] = kind === "row" && (thing.role === "table" || thing.role === "list") ? itemsOf(thing) : [];
  if (only && !other) return [only];
  if (kind !== "row" && kind !== "dialog" && kind !== "table" && kind !== "form") return [thing];
  const around = kind === "row" ? rowAround(thing) : closest(thing, ({ role }) => role === kind);
  return around ? [around] : [];
}

function atOrdinal(things: Thing[], ordinal: number, kind?: Kind): Thing[] {
  const inRows = kind === "row" || things.every((thing) => closest(thing, isRow));
  const thing = (inRows ? asDrawn(things) : things.toSorted((one, other) => one.order - other.order)).at(
    ordinal > 0 ? ordinal - 1 : ordinal,
  );
  return thing ? [thing] : [];
}

function controlsCalled(view: View, phrase: string, use: Use): Thing[] {
  const name = new Name({ text: phrase, literal: false });
  return controls(collect(view.root, isSeen), use, undefined, name).filter((thing) => name.isNameOf(thing));
}

/** Everything that the Target matches, before any tie-break. */
export function bindAll(search: Search, target: Target, use: Use): Found {
  const { view } = search;
  if (target.ref) return found(referredTo(search, target), () => ({ part: target, scope: view.root }));
  const [whole, ...others] = target.phrase && use !== "scope" ? controlsCalled(view, target.phrase, use) : [];
  if (whole) return { things: [whole, ...others] };

  const scopes: Found = target.within ? bind(search, target.within, "scope") : { things: [view.root] };
  if (scopes.miss) return scopes;
  const anchors = target.near && bindAll(search, { within: target.within, ...target.near }, "look");
  if (anchors?.miss) return anchors;

  const inScope = (scope: Thing, pool: Thing[]) => {
    const placed = pool.filter((thing) => !target.place || isAt(view, thing, target.place));
    // A modal dialog's own fields and buttons come before better-named ones behind it.
    const front =
      view.modal && use !== "scope" && scope === view.root
        ? matches(
            view,
            scope,
            placed.filter((thing) => isInFront(view, thing)),
            target,
            use,
          )
        : [];
    const all = front.length > 0 ? front : matches(view, scope, placed, target, use);
    const near = anchors ? nearest(all, anchors.things) : all;
    return target.ordinal === undefined ? near : atOrdinal(near, target.ordinal, target.kind);
  };
  const isUsable = (thing: Thing) => isSeen(thing) || (use === "upload" && thing.role === "file");
  const inEach = (among: Thing[]) => among.flatMap((scope) => inScope(scope, collect(scope, isUsable)));
  // If admin's own row has no Delete, that of a row which admin created is no substitute.
  const owners = target.within?.name ? ownRows(scopes.things, new Name(target.within.name)) : scopes.things;
  const isLacking = owners.length < scopes.things.length && inEach(owners).length === 0;
  const things = isLacking ? [] : inEach(scopes.things);

  return found([...new Set(things)], () => {
    const [scope = view.root] = owners;
    const [unseen] = scopes.things.flatMap((each) => {
      const hidden = collect(each, (thing) => !isSeen(thing));
      const all = target.ordinal === undefined ? matches(view, each, hidden, target, use) : [];
      return anchors ? nearest(all, anchors.things) : all;
    });
    const partly =
      target.name && !target.partial && (target.kind === "row" || (!target.kind && use === "scope"))
        ? matches(view, scope, collect(scope, isSeen), { kind: "row", name: target.name, partial: true }, "scope")
        : [];
    return { part: target, scope, unseen, partly: partly.length > 0 ? partly : undefined };
  });
}

/** What the Target means, after the fair tie-breaks. */
export function bind(search: Search, target: Target, use: Use): Found {
  const all = bindAll(search, target, use);
  if (all.things.length < 2) return all;
  return found(breakTies(search.view, all.things, use, search.previous), () => ({
    part: target,
    scope: search.view.root,
  }));
}
