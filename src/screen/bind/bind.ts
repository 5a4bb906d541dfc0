import type { Target } from "../../core/op/target.ts";
import { message } from "../../locales/messages.ts";
import { containsWords } from "../text/words.ts";
import type { View } from "../things.ts";
import { collect, isSeen, textOf } from "../things.ts";
import type { Binder, Binding, Search } from "./binding.ts";
import { bound, missed, wholePage } from "./binding.ts";
import type { Candidate } from "./candidate.ts";
import { allBy, byPrecedence, decisive, keeping } from "./candidate.ts";
import { controlCandidates } from "./controls.ts";
import { inLineOf, looselyBound, valueInPlace } from "./fallbacks.ts";
import { candidatesIn, queryOf, usableFor } from "./in-scope.ts";
import { missAmongTwins, missOf } from "./misses.ts";
import { Name } from "./names.ts";
import { gradedAnchors } from "./nearness.ts";
import { partsOf } from "./parts.ts";
import type { Use } from "./query.ts";
import { acts } from "./query.ts";
import { inColumnOf, ofQuotedRecord, ofRecord } from "./record-nouns.ts";
import { referredTo } from "./references.ts";
import { breakTies, ofOpened } from "./ties.ts";

export type { Miss } from "./binding.ts";
export { boundOf, wholePage } from "./binding.ts";

export const binderOf = (search: Search): Binder => ({
  search,
  bind: (target, use) => bind(search, target, use),
  bindAll: (target, use) => bindAll(search, target, use),
  bindWithin: (scopes, target, use) => bindWithin(search, scopes, target, use),
});

/** A control that is called exactly the whole noun phrase, which then has no parts to be read. */
function controlsCalled(view: View, phrase: string, use: Use): Candidate[] {
  const name = new Name({ text: phrase, literal: false });
  return controlCandidates({ pool: collect(view.root, isSeen), use, name }).filter(({ thing }) => name.isNameOf(thing));
}

export function anchorsOf(search: Search, scopes: Candidate[], near: Target): Binding {
  const binding = near.within ? bindAll(search, near, "look") : bindWithin(search, scopes, near, "look");
  // People differ on how far a side reaches, so words that are elsewhere on the page may be meant.
  const isElsewhere =
    binding.miss?.part === near &&
    (near.side ?? near.place) &&
    near.name &&
    containsWords(textOf(search.view.root), near.name.text);
  if (binding.miss && isElsewhere) return missed({ ...binding.miss, doubt: message("doubt.otherSide") });
  if (!near.name || near.kind) return binding;
  // A record may be called by the start of its line, which is no text of its own.
  const asRow = () => [bindWithin(search, scopes, { ...near, kind: "row" }, "look")].find(({ miss }) => !miss);
  if (binding.miss) return asRow() ?? binding;
  const graded = gradedAnchors(binding.candidates, new Name(near.name, near.partial));
  const sure = bound(decisive(graded), () => ({ part: near, scope: search.view.root, guesses: graded }));
  return sure.miss ? (asRow() ?? sure) : sure;
}

/** As `bindAll`, in scopes that have been bound already. */
export function bindWithin(search: Search, scopes: Candidate[], target: Target, use: Use): Binding {
  const near = target.near && anchorsOf(search, scopes, target.near);
  if (near?.miss) return near;
  const anchors = near?.candidates;
  const all = scopes.flatMap((via) =>
    candidatesIn(queryOf(search, via.thing, target, use, usableFor(use)), anchors).map((each) =>
      via.thing.role === "page" || each.via ? each : { ...each, via },
    ),
  );
  const found = decisive(all);
  const lookup = { search, scopes, anchors, target, use };
  const twins = missAmongTwins(lookup, found);
  return twins ? missed(twins) : bound(found, () => missOf(lookup, all));
}

/** Everything that the Target means, before any tie-break. */
export function bindAll(search: Search, target: Target, use: Use): Binding {
  const { view } = search;
  const binder = binderOf(search);
  const nothing = () => ({ part: target, scope: view.root });
  if (target.ref) {
    const referred = allBy("previous", referredTo(search, target, use));
    const { part } = target;
    return bound(part ? decisive(referred.flatMap(({ thing }) => partsOf(thing, part))) : referred, nothing);
  }
  const whole = byPrecedence(
    () => !!target.phrase && use !== "scope" && controlsCalled(view, target.phrase, use),
    () => ofQuotedRecord(binder, target, use),
  );
  if (whole.length > 0) return bound(whole, nothing);
  const scopes = target.within && bind(search, target.within, "scope");
  const miss = scopes?.miss;
  const described =
    use === "read" && scopes?.candidates.find(({ thing, signs }) => signs[0] === "description" && thing.gathered);
  if (described && target.within && target.name) return valueInPlace(binder, target, target.within, described);
  const binding = miss
    ? bound(miss.guesses ? [] : inLineOf(binder, target, use), () => miss)
    : bindWithin(search, scopes?.candidates ?? wholePage(search), target, use);
  if (target.record && target.name && !miss) return ofRecord(binder, target, use, binding);
  const loose = binding.miss ? looselyBound(binder, target, use, binding.miss, scopes) : [];
  if (loose.length > 0) return bound(loose, nothing);
  const { within, ...own } = target;
  if (!within?.side || within.near || own.near || !(miss || (acts(use) && binding.things.length > 1))) return binding;
  // "Under" words that are no title, or first under a title, is a matter of where things are drawn.
  const below = bindAll(search, { ...own, near: { name: within.name }, side: within.side, within: within.within }, use);
  return below.miss || (!miss && !below.things.every((thing) => binding.things.some((each) => each === thing)))
    ? binding
    : below;
}

/** What the Target means, after the fair tie-breaks. An action needs one; a check needs all to give one answer. */
export function bind(search: Search, target: Target, use: Use): Binding {
  const all = bindAll(search, target, use);
  const noun = target.noun ?? target.record;
  if (all.miss || (all.things.length < 2 && !noun)) return all;
  const left = keeping(all.candidates, (things) =>
    breakTies(
      search.view,
      ofOpened(search, target, inColumnOf(binderOf(search), target, things)),
      use,
      search.previous,
    ),
  );
  return bound(left, () => ({ part: target, scope: search.view.root, doubt: message("doubt.otherColumn") }));
}
