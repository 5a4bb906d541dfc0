// The binder: from a Target to the things on a Screen that it means, each with the signs that say so.

import type { Message } from "../../core/message.ts";
import type { Kind, Target } from "../../core/op/target.ts";
import type { Bound } from "../../core/run/outcome.ts";
import { message } from "../../locales/messages.ts";
import { TAB_NOUN } from "../../locales/place-words.ts";
import { groupBy, prefer } from "../../util/lists.ts";
import { labelOf, nameInPlace } from "../describe.ts";
import { asDrawn, gapBetween, isAt, isOnSide, onSameLine } from "../geometry.ts";
import { asCollection, collectionOfRow, collectionsIn, recordsAround, rowAround } from "../model/collections.ts";
import { unreadIn } from "../model/coverage.ts";
import { fieldArea } from "../model/fields.ts";
import { mainHeadings } from "../model/identity.ts";
import { isChrome } from "../model/incidental.ts";
import { firstTextIn } from "../model/lettering.ts";
import { likeliest } from "../model/likely-lists.ts";
import { isInFront, isInOverlay } from "../model/notices.ts";
import { ownPartsOf } from "../model/records.ts";
import { containsWords, fold } from "../text/words.ts";
import type { Thing, View } from "../things.ts";
import {
  closest,
  collect,
  holds,
  isControl,
  isEntry,
  isField,
  isInside,
  isRow,
  isSeen,
  lineage,
  textOf,
  textsIn,
} from "../things.ts";
import { speaksOf } from "./borne-out.ts";
import { candidatesFor } from "./by-kind.ts";
import type { Candidate } from "./candidate.ts";
import { allBy, byPrecedence, candidate, decisive, gradeOf, keeping, thingsOf, weakestLink } from "./candidate.ts";
import { controlCandidates } from "./controls.ts";
import { atCornerOf } from "./corners.ts";
import { descriptionOf, isListed, isNew, nounPlace, widestPlace } from "./described-places.ts";
import { isOfOtherSort, unseenLists } from "./lists.ts";
import { Name, textsNamed } from "./names.ts";
import { gradedAnchors, nearest, recordOfAnchor } from "./nearness.ts";
import { controlsWorded, labelFor } from "./other-names.ts";
import { partsOf } from "./parts.ts";
import type { Query, Use } from "./query.ts";
import { acts } from "./query.ts";
import { isCalledByOther, mayBeOtherNoun, signOfRow } from "./row-names.ts";
import { unboundWordsOf } from "./rows.ts";
import { breakTies } from "./ties.ts";

export interface Search {
  view: View;
  /** What the last step with a target was about, if it is still there. */
  previous?: Thing;
  /** The page just before the last action, if there has been one. */
  before?: View;
}

/** Why a Target was bound to nothing. */
export interface Miss {
  /** The Target itself, or the scope or anchor of it that was not there. */
  part: Target;
  /** Where it was looked for. */
  scope: Thing;
  /** The part is what the step looks in, and not what it looks for. */
  isScope?: boolean;
  /** It is there, but cannot be seen. */
  unseen?: Thing;
  /** Why it may be there all the same. */
  doubt?: Message;
  /** Things that it may be, by one weak sign each. */
  guesses?: Candidate[];
}

/** Several candidates are rivals: the Target does not tell them apart. */
export type Binding =
  | { things: [Thing, ...Thing[]]; candidates: Candidate[]; miss?: undefined }
  | { things: []; candidates: []; miss: Miss };

const missed = (miss: Miss): Binding => ({ things: [], candidates: [], miss });

function bound(candidates: Candidate[], miss: () => Miss): Binding {
  const [first, ...rest] = thingsOf(candidates);
  return first ? { things: [first, ...rest], candidates } : missed(miss());
}

function referredTo({ view, previous }: Search, { ref, kind }: Target, use: Use): Thing[] {
  const isFocused = (each: Thing) => each.focused === true && each.role !== "frame" && each.parent?.role !== "page";
  const thing = ref === "focused" ? collect(view.root, isFocused).at(-1) : previous;
  if (!thing || thing.unseen) return [];
  // After "there is one row", that is the row.
  const [only, other] = kind === "row" ? (asCollection(thing)?.rows ?? []) : [];
  if (only && !other) return [only];
  // What is said of a record's name or the page's is said of that record or page.
  if (!kind && use === "scope" && ref === "previous" && !isControl(thing) && textsIn(thing).length < 3)
    return [
      recordOfAnchor(thing) ??
        (mainHeadings(view.root).some((heading) => isInside(thing, heading)) ? view.root : thing),
    ];
  if (kind !== "row" && kind !== "dialog" && kind !== "table" && kind !== "form") return [thing];
  const around = kind === "row" ? rowAround(thing) : closest(thing, ({ role }) => role === kind);
  return around ? [around] : [];
}

/** A control that is called exactly the whole noun phrase, which then has no parts to be read. */
function controlsCalled(view: View, phrase: string, use: Use): Candidate[] {
  const name = new Name({ text: phrase, literal: false });
  return controlCandidates({ pool: collect(view.root, isSeen), use, name }).filter(({ thing }) => name.isNameOf(thing));
}

function atOrdinal(candidates: Candidate[], ordinal: number): Candidate[] {
  return keeping(candidates, (things) => {
    const inOrder = things.every((thing) => closest(thing, isRow))
      ? asDrawn(things)
      : things.toSorted((one, other) => one.order - other.order);
    return [inOrder.at(ordinal > 0 ? ordinal - 1 : ordinal) ?? []].flat();
  });
}

export function anchorsOf(search: Search, scopes: Candidate[], near: Target): Binding {
  const binding = near.within ? bindAll(search, near, "look") : bindWithin(search, scopes, near, "look");
  // How far a side reaches is a matter of taste.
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

/** What fits a Target in one scope, by all that it says but its scope. Guesses remain where nothing is decisive. */
function candidatesIn(query: Query, anchors?: Candidate[]): Candidate[] {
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

function queryOf(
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

/** The very words are on the page, outside any record, and nothing is known to go by them. */
function unplacedWords({ pool, name, kind, use }: Query): Message | undefined {
  const isLoose = (text: Thing) => !closest(text, isControl) && recordsAround(text).length === 0 && !isChrome(text);
  const text =
    name?.words.literal && (!kind || kind === "column" || acts(use)) ? textsNamed(pool, name).find(isLoose) : undefined;
  return text && message("doubt.unrecognised", nameInPlace(text));
}

/** As `bindAll`, in scopes that have been bound already. */
export function bindWithin(search: Search, scopes: Candidate[], target: Target, use: Use): Binding {
  const anchors = target.near && anchorsOf(search, scopes, target.near);
  if (anchors?.miss) return anchors;
  const isUsable = (thing: Thing) => isSeen(thing) || (use === "upload" && thing.role === "file");
  const inScope = (scope: Thing, test = isUsable) =>
    candidatesIn(queryOf(search, scope, target, use, test), anchors?.candidates);
  const perScope = scopes.map((via) =>
    inScope(via.thing).map((each) => (via.thing.role === "page" || each.via ? each : { ...each, via })),
  );
  const found = decisive(perScope.flat());
  const scope = scopes[0]?.thing ?? search.view.root;

  // If one of two rows for Ann has no Delete, the other's is not surely the one that is meant.
  const rows = thingsOf(anchors?.candidates ?? scopes).flatMap(
    (thing) => (anchors ? recordOfAnchor(thing) : thing) ?? [],
  );
  const records = [...new Set(rows)].filter((row) => collectionOfRow(row)?.incidental === false);
  // A value may be read from whichever list has its column.
  const twins = [...groupBy(records, (row) => use === "read" && collectionOfRow(row)).values()].flatMap((each) =>
    each.length > 1 ? each : [],
  );
  const holdsOne = (row: Thing) => found.some(({ thing }) => isInside(thing, row));
  const name = target.name && new Name(target.name);
  const namesItsRow = name && twins.some((row) => holdsOne(row) && signOfRow(row, name) === "key");
  if (twins.some(holdsOne) && !twins.every(holdsOne) && !namesItsRow)
    return missed({ part: target, scope, doubt: message("miss.twinRows", twins.slice(0, 4).map(nameInPlace)) });

  return bound(found, () => {
    const hiddenIn = (each: Thing) => {
      const query = queryOf(search, each, target, use, (thing) => !isSeen(thing));
      if (target.kind === "list" || target.kind === "table") return unseenLists(query);
      return target.kind === "row"
        ? []
        : thingsOf(decisive(candidatesIn(query, anchors?.candidates))).filter(({ unseen }) => unseen);
    };
    const [unseen] = target.ordinal === undefined ? thingsOf(scopes).flatMap(hiddenIn) : [];
    // A scope that is only guessed may be the wrong one.
    const widerOf = (each: Candidate) => (gradeOf(each) === "guessed" ? [search.view.root] : (each.wider ?? []));
    const [outside] = decisive(scopes.flatMap(widerOf).flatMap((area) => inScope(area)));
    // How far "above", "beside" or "at the top" reaches is a matter of taste, as the end of a record is not.
    const { side, place } = target;
    const anywhere = (each: Thing) =>
      candidatesIn(queryOf(search, each, { ...target, place: undefined }, use, isUsable));
    const isThatWay = ({ thing }: Candidate) =>
      anchors
        ? thingsOf(anchors.candidates).some(
            (anchor) => side && !recordOfAnchor(anchor) && isOnSide(thing, side, anchor),
          )
        : true;
    // A corner of a list may be just outside it.
    const areas = place ? [...thingsOf(scopes), search.view.root] : thingsOf(scopes);
    const [aside] = (side || place) && acts(use) ? decisive(areas.flatMap(anywhere)).filter(isThatWay) : [];
    const unbound =
      target.kind === "row"
        ? scopes.map(({ thing }) => unboundWordsOf(queryOf(search, thing, target, use, isSeen)))
        : [];
    const doubt =
      (unbound.every(Boolean) ? unbound[0] : undefined) ??
      (aside && message("miss.outsideScope", nameInPlace(aside.thing))) ??
      (outside && message("miss.outsideScope", nameInPlace(outside.thing))) ??
      thingsOf(scopes)
        .map((each) => unreadIn(each, target.name?.text))
        .find(Boolean) ??
      (use !== "click" && use !== "point" && use !== "look" && use !== "state"
        ? unplacedWords(queryOf(search, scope, target, use, isSeen))
        : undefined);
    const guesses = perScope.flat();
    return {
      part: target,
      scope,
      isScope: use === "scope",
      unseen,
      doubt,
      guesses: guesses.length > 0 ? guesses : undefined,
    };
  });
}

/** A form or a menu has rows too, which are no records: "the field in the Name row" is the one in that line. */
function inLineOf(search: Search, { within, ...own }: Target, use: Use): Candidate[] {
  if (
    !acts(use) ||
    !own.kind ||
    within?.kind !== "row" ||
    !within.name ||
    Object.keys(within).some((key) => key !== "kind" && key !== "name" && within[key as keyof Target] !== undefined)
  )
    return [];
  const words = textsNamed(collect(search.view.root, isSeen), new Name(within.name));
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
  const found = bindAll(search, own, use).candidates.filter(
    ({ thing }) =>
      !isRecord(thing) &&
      (own.name || isField(thing)) &&
      (isField(thing) || closest(thing, isRow) || isChrome(thing)) &&
      sharesLine(thing),
  );
  return found.map((each) => ({ ...each, via: { thing: each.thing, signs: ["wordsBeside"] } }));
}

/** "The post "Tea"" is clicked on its name. Where the noun is no list's, and there is no other list to mistake, it only describes. */
function ofRecord(search: Search, { record, ...target }: Target, use: Use, binding: Binding): Binding {
  const byName = { name: target.name, within: target.within };
  const [row, rival] = binding.candidates;
  if (row && inColumnOf(search, { ...target, record }, binding.things).length === 0)
    return missed({ part: target, scope: search.view.root, doubt: message("doubt.otherColumn") });
  if (row) {
    const link =
      use === "click" && !rival ? bindWithin(search, [row], { kind: "link", name: target.name }, use) : binding;
    return link.miss ? binding : link;
  }
  const { scope, doubt } = binding.miss ?? {};
  const hasNoun = scope && !bindWithin(search, candidate(scope, "role"), { kind: "list", name: record }, "scope").miss;
  if (!scope || !doubt || hasNoun || target.where || target.ordinal) return binding;
  const [only, other] = likeliest(collectionsIn(search.view.root));
  const described = acts(use)
    ? bindAll(search, byName, use)
    : only && !other && !(record && isOfOtherSort(only, record.text))
      ? bindAll(search, target, use)
      : binding;
  return described.miss || inColumnOf(search, { ...target, record }, described.things).length === 0
    ? binding
    : described;
}

/** The Target without the outermost of its scopes, if that is the given one. */
const outOf = (target: Target, scope: Target): Target => ({
  ...target,
  phrase: undefined,
  within: target.within === scope ? undefined : target.within && outOf(target.within, scope),
});

const ADJOINING_PIXELS = 40;

/** An action in a place that is only described, and was not found for sure or does not hold its target. */
function inDescribedPlace(search: Search, target: Target, use: Use, miss: Miss, scopes?: Binding): Candidate[] {
  const place = miss.part === target ? target.within : miss.part;
  const isFirm = scopes?.candidates.some((each) => gradeOf(each) !== "guessed");
  // A page has one header, but many things that a tester calls a menu.
  if (
    !place ||
    place === target.near ||
    (isFirm && (place.name || (place.kind !== "navigation" && place.kind !== "menu")))
  )
    return [];
  const [outer] = place.within ? bind(search, place.within, "scope").things : [search.view.root];
  const isThere = (thing: Thing) => isSeen(thing) && (!place.place || isAt(search.view, thing, place.place));
  const areas = outer && !place.near ? widestPlace(queryOf(search, outer, place, "scope", isThere)) : [];
  // Where the markup has a part of that name, the tester's reaches at most to what adjoins it.
  const marked =
    isFirm || !place.name ? [] : (scopes?.candidates ?? []).filter(({ signs }) => signs[0] !== "description");
  const adjoins = (thing: Thing) =>
    marked.length === 0 || marked.some((part) => gapBetween(thing, part.thing)[1] <= ADJOINING_PIXELS);
  const inArea = ([area]: Candidate[]) =>
    area
      ? bindAll(search, outOf(target, place), use).candidates.flatMap((each) =>
          isInside(each.thing, area.thing) && adjoins(each.thing) ? { ...each, via: area } : [],
        )
      : [];
  return byPrecedence(
    () => inArea(placeOfNoun(search, place)),
    () => inArea(areas),
  );
}

/** A described place is loose pieces, so a label and its value are paired on the whole page. */
function valueInPlace(search: Search, target: Target, place: Target, via: Candidate): Binding {
  const isThere = ({ thing }: Candidate) => isInside(firstTextIn(thing) ?? thing, via.thing);
  const found = bindAll(search, outOf(target, place), "read").candidates.filter(isThere);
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
function byDescribedAnchor(search: Search, target: Target, use: Use, { part }: Miss): Candidate[] {
  const isAnchor = (each?: Target): boolean =>
    !!each && (each.near === part || isAnchor(each.within) || isAnchor(each.near));
  const topic = part.name && descriptionOf(part, true)?.topic;
  const isDescribed = part.name ? topic !== undefined : part.kind === "list" || part.kind === "table";
  if (!target.name || !isDescribed || !isAnchor(target)) return [];
  const { candidates } = bindAll(search, withoutAnchor(target, part), use);
  const isByTopic = (thing: Thing) =>
    !topic || holds(search.view.root, (other) => speaksOf(other, topic) && nearest([thing], other).length > 0);
  return thingsOf(candidates).every((thing) => !isListed(thing) && isByTopic(thing)) ? candidates : [];
}

/** What the words mean where they fit nothing to the letter. */
function looselyBound(search: Search, target: Target, use: Use, miss: Miss, scopes?: Binding): Candidate[] {
  const { name } = target;
  const isOfValue = use === "read" || use === "fill" || use === "choose" || target.kind === "column";
  const label =
    isOfValue && name && !name.literal && miss.part === target && labelFor(search.view, miss.scope, name.text);
  if (label)
    return bindAll(search, { ...target, name: { text: label, literal: true }, phrase: undefined }, use).candidates.map(
      (each) => ({ ...each, signs: ["mention", "unique"] }),
    );
  // A miss has only the first of its scopes, and what is the only one there may have a twin in the next.
  const isOfOneScope = !target.near && (scopes?.things.length ?? 1) === 1;
  const worded =
    miss.part === target && isOfOneScope ? controlsWorded(queryOf(search, miss.scope, target, use, isSeen)) : [];
  if (worded.length > 0 || !acts(use)) return worded;
  const { near, side } = target;
  const isOfBox =
    (side === "left" || side === "right") &&
    !target.within &&
    near !== undefined &&
    (["dialog", "popup", "region"].includes(near.kind ?? "") || descriptionOf(near) !== undefined);
  return byPrecedence(
    () => byDescribedAnchor(search, target, use, miss),
    () => inDescribedPlace(search, target, use, miss, scopes),
    // 窗口左侧的 is in the window, at its left.
    () =>
      isOfBox &&
      bindAll(
        search,
        { ...target, near: undefined, side: undefined, phrase: undefined, within: near, place: side },
        use,
      ).candidates,
    () => atCornerOf(target, use, (part, as) => bind(search, part, as)),
  );
}

/** In `the "Blue mug" add button`, the quotes name a record, if one of its buttons starts with the noun. */
function ofQuotedRecord(search: Search, { kind, name, noun, within }: Target, use: Use): Candidate[] {
  if (!noun || !name?.literal || !acts(use) || (kind !== "button" && kind !== "link")) return [];
  const rows = bindAll(search, { kind: "row", name, within }, "scope").candidates;
  const startsWithNoun = ({ thing }: Candidate) => `${fold(labelOf(thing))} `.startsWith(`${fold(noun.text)} `);
  return rows.length > 0 ? bindWithin(search, rows, { kind }, use).candidates.filter(startsWithNoun) : [];
}

export const wholePage = ({ view }: Search): Candidate[] => candidate(view.root, "role");

/** Everything that the Target means, before any tie-break. */
export function bindAll(search: Search, target: Target, use: Use): Binding {
  const { view } = search;
  const nothing = () => ({ part: target, scope: view.root });
  if (target.ref) {
    const referred = allBy("previous", referredTo(search, target, use));
    const { part } = target;
    return bound(part ? decisive(referred.flatMap(({ thing }) => partsOf(thing, part))) : referred, nothing);
  }
  const whole = byPrecedence(
    () => !!target.phrase && use !== "scope" && controlsCalled(view, target.phrase, use),
    () => ofQuotedRecord(search, target, use),
  );
  if (whole.length > 0) return bound(whole, nothing);
  const scopes = target.within && bind(search, target.within, "scope");
  const miss = scopes?.miss;
  const described =
    use === "read" && scopes?.candidates.find(({ thing, signs }) => signs[0] === "description" && thing.gathered);
  if (described && target.within && target.name) return valueInPlace(search, target, target.within, described);
  const binding = miss
    ? bound(miss.guesses ? [] : inLineOf(search, target, use), () => miss)
    : bindWithin(search, scopes?.candidates ?? wholePage(search), target, use);
  if (target.record && target.name && !miss) return ofRecord(search, target, use, binding);
  const loose = binding.miss ? looselyBound(search, target, use, binding.miss, scopes) : [];
  if (loose.length > 0) return bound(loose, nothing);
  const { within, ...own } = target;
  if (!within?.side || within.near || own.near || !(miss || (acts(use) && binding.things.length > 1))) return binding;
  // "Under" words that are no title, or first under a title, is a matter of where things are drawn.
  const below = bindAll(search, { ...own, near: { name: within.name }, side: within.side, within: within.within }, use);
  return below.miss || (!miss && !below.things.every((thing) => binding.things.some((each) => each === thing)))
    ? binding
    : below;
}

/** 点击订单号“SO-1”: the noun may be the column that the words stand in, and then they are in no other column. */
function inColumnOf(search: Search, { record, noun = record, name, within }: Target, things: Thing[]): Thing[] {
  const columns = noun ? bindAll(search, { kind: "column", name: noun, within }, "scope").things : [];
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
    !bindAll(search, { kind: "list", name: noun }, "scope").things.some((list) => isInside(thing, list));
  return prefer(
    things.filter((thing) => !isBesideColumn(thing) && !isUnsure(thing)),
    isInColumn,
  );
}

const OPENING = new Set<Kind | undefined>(["menu", "dropdown", "list", "form", "popup"]);

/** "The menu" and "the list" are the one that the last action opened, if it opened one. */
function ofOpened(search: Search, { kind, name, within, noun }: Target, things: Thing[]): Thing[] {
  const isBare = (OPENING.has(kind) && !name) || (within !== undefined && descriptionOf(within) !== undefined);
  if (TAB_NOUN.test(noun?.text ?? "")) return prefer(things, (thing) => thing.role === "tab" || isChrome(thing));
  return isBare ? prefer(things, (thing) => isNew(search, thing) && isInOverlay(thing)) : things;
}

/** What the Target means, after the fair tie-breaks. An action needs one; a check needs all to give one answer. */
export function bind(search: Search, target: Target, use: Use): Binding {
  const all = bindAll(search, target, use);
  const noun = target.noun ?? target.record;
  if (all.miss || (all.things.length < 2 && !noun)) return all;
  const left = keeping(all.candidates, (things) =>
    breakTies(search.view, ofOpened(search, target, inColumnOf(search, target, things)), use, search.previous),
  );
  return bound(left, () => ({ part: target, scope: search.view.root, doubt: message("doubt.otherColumn") }));
}

const MOST_RIVALS = 4;

/** What a result says of a binding. */
export function boundOf([first, ...rivals]: Candidate[]): Bound | undefined {
  if (!first || first.thing.role === "page") return undefined;
  const signs = weakestLink(first).signs.map((sign) => message(`sign.${sign}`));
  return {
    thing: nameInPlace(first.thing),
    grade: gradeOf(first),
    sign: signs.reduce((said, next) => message("signs", said, next)),
    rivals: rivals.length > 0 ? rivals.slice(0, MOST_RIVALS).map(({ thing }) => nameInPlace(thing)) : undefined,
  };
}

/** The place that a scope's own noun describes, where the page has nothing of that name. */
export function placeOfNoun(search: Search, place: Target): Candidate[] {
  const [outer] = place.within ? bind(search, place.within, "scope").things : [search.view.root];
  return outer && !place.near && !place.place ? nounPlace(queryOf(search, outer, place, "scope", isSeen)) : [];
}
