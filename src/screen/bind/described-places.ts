// "The toolbar", "the status bar", 筛选栏: a part of the page that the tester describes, and the page does not name.
// It is taken to be all that nothing puts elsewhere, so a step in it must still find its own target, and only one.

import type { Kind, ScreenPlace, Target } from "../../core/op/target.ts";
import {
  CONTENT_NOUN,
  OVERLAY_NOUN,
  PLACE_NOUN,
  SIDE_WORDS,
  STRIP_NOUN,
  TITLE_NOUN,
} from "../../locales/place-words.ts";
import { gapBetween, gather, inSameColumn, isAt, onSameLine } from "../geometry.ts";
import { isNew, isSamePath, linesNewSince } from "../model/changes.ts";
import { isListed } from "../model/collections.ts";
import { mainHeadings } from "../model/identity.ts";
import { isChrome } from "../model/incidental.ts";
import { isInFront, isInOverlay, isOpenMenu } from "../model/notices.ts";
import { runAround } from "../model/records.ts";
import { isTitle, titlesOver } from "../model/sections.ts";
import { isNoun, markupMentions, mentions } from "../text/nouns.ts";
import { fold } from "../text/words.ts";
import type { Thing, View } from "../things.ts";
import {
  closest,
  hasText,
  hasWord,
  holds,
  isControl,
  isField,
  isInside,
  isMarkedMessage,
  isPressable,
  isPressed,
  isShort,
  lineage,
  outermost,
  rootOf,
  siblingsBefore,
  textOf,
  wrapperOf,
} from "../things.ts";
import { isMarkedPlaceOf, isPageAbout, speaksOf, topicOf } from "./borne-out.ts";
import type { Candidate } from "./candidate.ts";
import { candidate } from "./candidate.ts";
import type { Query } from "./query.ts";

/** What a description says beyond the shape of the place: the "billing" of "the billing section". */
interface Description {
  words: string;
  topic: string;
  isStrip: boolean;
}

const STRIPS = new Set<Kind | undefined>(["navigation", "menu", "sidebar", "header", "footer", "dropdown"]);
const BOXES = new Set<Kind | undefined>(["region", "form", "main", "popup"]);

/** Absent where the words may be a name. A capital or quotes say that the page has them. */
export function descriptionOf(
  { kind, name, ordinal, ref, css, record, where, part }: Target,
  anyNoun = false,
): Description | undefined {
  if (ordinal || ref || css || record || where || part || name?.literal) return undefined;
  const words = fold(name?.text ?? "").replace(/(?<=counter|label|badge)s$/, "");
  const isPlainNoun =
    anyNoun && /^[a-z \p{sc=Han}-]+$/u.test(name?.text ?? "") && (!kind || kind === "list" || kind === "table");
  if (!isPlainNoun && (kind ? !STRIPS.has(kind) && !BOXES.has(kind) : !PLACE_NOUN.test(words))) return undefined;
  const topic = topicOf(kind ? words : words.replace(PLACE_NOUN, ""));
  const isName = topic !== "" && /(?:^| )\p{Lu}/u.test(name?.text ?? "");
  return isName || (kind === "popup" && !name)
    ? undefined
    : { words, topic, isStrip: STRIPS.has(kind) || STRIP_NOUN.test(words) };
}

function liesWhereExpected(view: View, { box }: Thing, kind?: Kind): boolean {
  const [, , across = 1, down = 1] = view.root.box ?? [];
  if (!box) return true;
  const [x, y] = [(box[0] + box[2] / 2) / across, box[1] / down];
  if (kind === "sidebar") return x < 0.25 || x > 0.75;
  return kind === "header" ? y < 0.2 : kind !== "footer" || y > 0.6;
}

/** A site's navigation is not its footer, nor a button in the midst of its content. */
const mayNavigate = (thing: Thing) =>
  !closest(thing, ({ role }) => role === "footer") &&
  (thing.role !== "button" || isChrome(thing) || !closest(thing, ({ role }) => role === "main"));

const sidesOf = (words: string) =>
  Object.entries(SIDE_WORDS).flatMap(([side, said]) => (said.test(words) ? (side as ScreenPlace) : []));

/** The smallest things that a step could be after: controls, and runs of words outside them. */
function piecesOf({ scope, pool }: Query): Thing[] {
  const parts = pool.filter(
    (thing) => isPressed(thing) || isField(thing) || (thing.text !== undefined && !closest(thing, isControl)),
  );
  return parts.filter(
    (part) => part !== scope && (part.text !== undefined ? hasText(part) : isControl(part) || isShort(part, 40)),
  );
}

/** The pieces that nothing puts outside the place. */
function possiblyIn(query: Query, { words, topic, isStrip }: Description): Thing[] {
  const { view, target } = query;
  const pageTitles = mainHeadings(view.root);
  const isTitledOtherwise = (thing: Thing) => {
    const [title] = titlesOver(thing).filter((each) => !pageTitles.includes(each));
    return title !== undefined && !mentions(textOf(title), topic);
  };
  const standsOut = (thing: Thing) =>
    thing.bold ||
    closest(thing, isTitle) ||
    lineage(thing)
      .slice(0, 4)
      .some((each) => hasWord(each, /title|head/));
  // A menu that is said to have dropped down is not the page's own bar of links.
  const isOverlay = target.kind === "dropdown" || OVERLAY_NOUN.test(`${words} ${fold(target.noun?.text ?? "")}`);
  const hasComeUp = (thing: Thing) => isNew(query, thing) || closest(thing, isOpenMenu) !== undefined;
  return piecesOf(query).filter(
    (thing) =>
      (!isOverlay || hasComeUp(thing)) &&
      liesWhereExpected(view, thing, target.kind) &&
      (target.kind !== "navigation" || mayNavigate(thing)) &&
      sidesOf(words).every((side) => isAt(view, thing, side)) &&
      isInFront(view, thing) &&
      !isListed(thing) &&
      (!TITLE_NOUN.test(words) || thing.text === undefined || standsOut(thing)) &&
      (isStrip || topic === "" || !isTitledOtherwise(thing)),
  );
}

const asArea = (scope: Thing, pieces: Thing[]) => {
  const runs = outermost(
    pieces.map((part) => (part.text === undefined ? part : (closest(part, isPressed) ?? runAround(part, scope)))),
  );
  return gather(
    scope,
    runs.map((run) => gather(run, [run], { breaks: "line" })),
  );
};

/** A message or a preview shows words that have not been put anywhere yet. */
const isTransient = (piece: Thing, topic: string) =>
  closest(piece, (each) => isMarkedMessage(each) || each.toast === true) !== undefined ||
  (isInMarkupOf(piece, "preview") && !markupMentions("preview", topic) && !isInMarkupOf(piece, topic));

/** That words have just come up does not say in which place. Their side, their floating box or the control that was used may. */
function cameUpAsDescribed({ view, previous, target }: Query, { words, topic }: Description, piece: Thing): boolean {
  const sides = [...sidesOf(words), target.place ?? []].flat();
  return (
    (sides.length > 0 && sides.every((side) => isAt(view, piece, side))) ||
    (OVERLAY_NOUN.test(words) && isInOverlay(piece)) ||
    (previous !== undefined && speaksOf(previous, topic))
  );
}

/** The second sign for a piece of a place that has no topic, such as "the status bar". */
function hasShapeOf(query: Query, { words, isStrip }: Description, piece: Thing): boolean {
  const { kind, place } = query.target;
  // `possiblyIn` has held it to these.
  if (STRIPS.has(kind) || place || sidesOf(words).length > 0 || TITLE_NOUN.test(words)) return true;
  if (isNew(query, piece) || (words !== "" && isInMarkupOf(piece, words))) return true;
  const isContent = kind === "main" || words === "" || CONTENT_NOUN.test(words);
  return !isChrome(piece) && (isContent || (isStrip && isInBar(query, piece)));
}

/** It is a control, or in one, with another in its line. */
function isInBar({ pool }: Query, piece: Thing): boolean {
  const control = closest(piece, isPressed);
  return !!control && pool.some((other) => isControl(other) && !isInside(other, control) && onSameLine(other, control));
}

/** Where the page does not bear the description out, the place is a mere guess, which only an action may go on with. */
export function describedPlace(query: Query): Candidate[] {
  const description = query.use === "scope" ? descriptionOf(query.target) : undefined;
  const pieces = description ? possiblyIn(query, description) : [];
  if (!description || pieces.length === 0) return [];
  const { topic } = description;
  const { view, scope } = query;
  const isOfPage = topic !== "" && isPageAbout(view, topic);
  const isOfTopic = (thing: Thing) =>
    (isOfPage && !isChrome(thing)) ||
    (isNew(query, thing) && !isTransient(thing, topic) && cameUpAsDescribed(query, description, thing)) ||
    (thing.text !== undefined && mentions(textOf(runAround(thing, scope)), topic));
  const sure = pieces.filter((piece) => (topic === "" ? hasShapeOf(query, description, piece) : isOfTopic(piece)));
  const found = candidate(asArea(scope, sure.length > 0 ? sure : pieces), "description", sure.length > 0 && "position");
  return found.map((each) => ({ ...each, wider: [scope] }));
}

const STACKED_PIXELS = 16;

/** It is a control with another in its line, or right over or under it. */
function isAmongControls({ pool }: Query, piece: Thing): boolean {
  const takesInput = (thing: Thing) => isPressed(thing) || isField(thing);
  const control = closest(piece, takesInput);
  const isBeside = (one: Thing, other: Thing) =>
    (onSameLine(one, other) || (inSameColumn(one, other) && gapBetween(one, other)[1] <= STACKED_PIXELS)) &&
    !isInside(other, one) &&
    !isInside(one, other);
  return !!control && pool.some((other) => takesInput(other) && isBeside(control, other));
}

/**
 * What an action may reach in a described place. Its target's own name is one sign, so less is asked than of a check: that
 * the page has a place of that shape there, or uses the word for its topic at all.
 */
export function widestPlace(query: Query): Candidate[] {
  const description = descriptionOf(query.target, true);
  if (!description) return [];
  const { topic, isStrip } = description;
  const { view, scope } = query;
  const isSpokenOf =
    topic !== "" &&
    (isPageAbout(view, topic) ||
      holds(view.root, (thing) => speaksOf(thing, topic)) ||
      mentions(textOf(view.root), topic));
  const isBorneOut = (piece: Thing) =>
    isSpokenOf ||
    hasShapeOf(query, description, piece) ||
    (isStrip && isChrome(piece)) ||
    ((isStrip || topic === "") && isAmongControls(query, piece));
  const pieces = possiblyIn(query, description).filter(isBorneOut);
  return pieces.length > 0 ? candidate(asArea(scope, pieces), "description", isSpokenOf ? "mention" : "shape") : [];
}

/** The page goes by the noun somewhere else: it has a title of that name, or a link that leads there. */
function isNamedElsewhere({ view }: Query, noun: string): boolean {
  const isCalled = (thing: Thing) =>
    isShort(thing, noun.length + 4) && isNoun(textOf(thing).replace(/\s*\d+$/, ""), noun);
  return holds(view.root, (thing) => (isTitle(thing) || (isPressable(thing) && !thing.selected)) && isCalled(thing));
}

/** The last action left the page as it was, but for a few lines. These are those. */
function freshIn({ view, before }: Query): (piece: Thing) => boolean {
  if (!before || !isSamePath(before, view)) return () => false;
  const fresh = linesNewSince(before, textOf(view.root));
  const areFew = fresh.length * 2 < textOf(view.root).split("\n").length;
  return (piece) => areFew && fresh.some((line) => line.includes(textOf(piece)));
}

const MOST_LEVELS = 10;

/** Something round a piece, short of what wraps the whole page, is marked with the noun or is a link to one. */
function isInMarked(piece: Thing, noun: string, levels: number, isMarked: typeof isMarkedPlaceOf): boolean {
  const isWrapper = (thing: Thing) => textOf(thing).length > textOf(rootOf(thing)).length * 0.8;
  return lineage(piece)
    .slice(0, levels)
    .some(
      (each) => (isMarked(each, noun) || markupMentions(each.hints?.href?.split("/").at(-2), noun)) && !isWrapper(each),
    );
}

export const isInMarkupOf = (piece: Thing, noun: string, levels = MOST_LEVELS) =>
  isInMarked(piece, noun, levels, ({ hints }) => markupMentions(hints?.words, noun));

export const isInPlaceOf = (piece: Thing, noun: string, levels = MOST_LEVELS) =>
  isInMarked(piece, noun, levels, isMarkedPlaceOf);

/** The form for a comment is not among the comments. */
export const isInFormFor = (piece: Thing, noun: string) => isInMarkupOf(piece, `${noun} form`);

/**
 * "The timeline", "the file list": a noun of the tester's own, for a part of the page that has no title. Its pieces are those
 * whose markup speaks of it or, where the page has no other use for the noun, those that came up as it says.
 */
export function nounPlace(query: Query): Candidate[] {
  const description = descriptionOf(query.target, true);
  if (!description?.topic) return [];
  const { topic } = description;
  const { view, scope } = query;
  const isFresh = isNamedElsewhere(query, topic) ? () => false : freshIn(query);
  const isUntitled = (piece: Thing) =>
    titlesOver(piece).every((title) => mainHeadings(view.root).includes(title) || isFresh(title));
  const isLabelled = (piece: Thing) =>
    siblingsBefore(wrapperOf(piece))
      .slice(0, 1)
      .some((each) => each.role === "label" || textOf(each).endsWith(":"));
  const all = piecesOf(query).filter(
    (piece) => !isField(piece) && isInFront(view, piece) && !isTransient(piece, topic),
  );
  const marked = all.filter(
    (piece) => isInPlaceOf(piece, topic) && (markupMentions(description.words, "form") || !isInFormFor(piece, topic)),
  );
  // A button that only opens the place, or adds to it, does not say where it is.
  const isPlaced = marked.some((piece) => !closest(piece, isControl));
  const isBroughtUp = (piece: Thing) =>
    isFresh(piece) &&
    !isChrome(piece) &&
    isUntitled(piece) &&
    !isLabelled(piece) &&
    cameUpAsDescribed(query, description, piece);
  const pieces = isPlaced ? marked : all.filter((piece) => marked.includes(piece) || isBroughtUp(piece));
  const found = pieces.length > 0 ? candidate(asArea(scope, pieces), "description", "position") : [];
  return found.map((each) => ({ ...each, wider: [scope] }));
}
