// What shows that something was opened, added, toggled or moved.

import type { Target } from "../../core/op/target.ts";
import { HOME, OF_CART, REFUSED, TAKES_BACK } from "../../locales/action-words.ts";
import { message } from "../../locales/messages.ts";
import { ADD_TO_CART, REASSURANCE } from "../../locales/page-words.ts";
import { nameThing } from "../../screen/describe.ts";
import { liesOn } from "../../screen/geometry.ts";
import { rowAround } from "../../screen/model/collections.ts";
import { mainHeadings, subjectsOf } from "../../screen/model/identity.ts";
import { firstTextIn } from "../../screen/model/lettering.ts";
import type { PageState } from "../../screen/page-state.ts";
import { mentions } from "../../screen/text/nouns.ts";
import { containsWords, fold } from "../../screen/text/words.ts";
import {
  closest,
  dialogOf,
  isControl,
  isInside,
  isTickable,
  seenInside,
  type Thing,
  textOf,
  type View,
  wrapperOf,
} from "../../screen/things.ts";
import type { Act } from "./act.ts";
import { contradicted, type Shortfall, unproven } from "./outcomes.ts";
import { appeared, asksToConfirm, hasReacted, isShownIn, newError, newTexts, obstacleNote } from "./reactions.ts";
import { type Evidence, isAnswerChecked, notVouchedFor, objection, reassures, turnedAway, weigh } from "./refusals.ts";
import { sameControl } from "./same-control.ts";
import { showsOpened, stemsOf } from "./vouching.ts";

export const noEffect = (thing: Thing) => unproven(message("act.noEffect", nameThing(thing)));

/** The control that says whether a thing is the open one: a tab's words may be a part of it. */
export const markOf = (thing: Thing) =>
  closest(thing, (each) => (each.selected ?? each.expanded) !== undefined && textOf(each) === textOf(thing)) ?? thing;

const figureIn = (text: string) => Number(text.replace(/\D/g, ""));
const withoutFigures = (text: string) => text.replace(/[\d.,]+/g, "#");

/** A figure that stands alone, speaks of the cart or has gone up. What is left in stock does none of these. */
function countsGoods(text: string, before: View): boolean {
  if (figureIn(text) === 0) return false;
  const wasLess = ({ text: old }: Thing) =>
    !!old && withoutFigures(old.trim()) === withoutFigures(text) && figureIn(old) < figureIn(text);
  return !/\p{L}/u.test(text) || OF_CART.test(text) || seenInside(before.root, wasLess).length > 0;
}

/** The goods are named in a new place, the button offers to take them out again, or the cart's figure has changed. */
function isAdded(target: Target, before: View, after: View): boolean {
  const goods = (target.near ?? target.within)?.name?.text;
  // A dialog that comes up and is not the cart asks for options.
  const isOfOptions = (thing: Thing) => {
    const dialog = dialogOf(thing);
    const isOfCart = ({ text = "" }: Thing) =>
      (OF_CART.test(text) || REASSURANCE.test(fold(text))) && !ADD_TO_CART.test(fold(text));
    return dialog && !isShownIn(before, dialog) && seenInside(dialog, isOfCart).length === 0;
  };
  const things = newTexts(before, after).filter((thing) => !isOfOptions(thing));
  const texts = things.map(textOf);
  const saysSo = (text: string) =>
    (goods && containsWords(text, goods)) || [TAKES_BACK, REASSURANCE].some((words) => words.test(fold(text)));
  if (texts.some(saysSo)) return true;
  const isOtherLine = (thing: Thing) => {
    const line = closest(thing, ({ role }) => role === "listitem" || role === "row");
    const words = line && !isShownIn(before, line) ? textOf(line) : "";
    return goods && /\p{L}/u.test(words) && !OF_CART.test(words) && !textOf(before.root).includes(words);
  };
  return !things.some(isOtherLine) && texts.some((text) => countsGoods(text, before));
}

/** Of a click that is to toggle, add, send or turn something. */
export function effectOf(thing: Thing, target: Target, before: View, now: PageState): Evidence {
  const { view } = now;
  const was = markOf(thing);
  const is = sameControl(now, was);
  if (is && (["checked", "selected", "expanded"] as const).some((state) => was[state] !== is[state])) return "proof";
  const addsToCart = [target.name?.text ?? "", textOf(thing)].some((name) => ADD_TO_CART.test(fold(name)));
  if (!addsToCart && asksToConfirm(before, view)) return "sign";
  if (!addsToCart && is?.role === "button" && is.selected !== undefined && textOf(is) === textOf(was))
    return noEffect(thing);
  if (is && isTickable(is) && is.checked !== undefined) return noEffect(thing);
  const label = is && textOf(is) !== textOf(was) ? textOf(is) : "";
  if (REFUSED.test(label)) return unproven(message("act.refused", nameThing(thing)), label);
  if (reassures(view) || view.downloads.some(({ byLastAction }) => byLastAction)) return "sign";
  const isShown = addsToCart
    ? isAdded(target, before, view)
    : was.name !== is?.name || hasReacted(before, view) || appeared(before, view).length > 0;
  return isShown ? "sign" : noEffect(thing);
}

/** The page's heading is what another link, beside the one that was followed, is called. */
function isElsewhere(thing: Thing, name: string, before: View, after: View): boolean {
  const headings = mainHeadings(after.root).map((heading) => fold(textOf(heading)));
  if (headings.some((heading) => mentions(heading, name))) return false;
  const own = closest(thing, ({ role }) => role === "link")?.hints?.href;
  const isOther = (link: Thing) => link.role === "link" && ![own, after.url].includes(link.hints?.href);
  const bar = closest(thing, ({ role }) => ["navigation", "sidebar", "menu"].includes(role)) ?? before.root;
  // A site's name is often both a heading and a link.
  const isLogo = (link: Thing) => closest(firstTextIn(link), ({ role }) => role === "heading") !== undefined;
  return seenInside(bar, isOther).some((link) => !isLogo(link) && headings.includes(fold(textOf(link))));
}

/** A link of the site's navigation has led to a page with a heading, and nothing there recalls the link's name. */
function isUnrelated(thing: Thing, name: string, before: View, after: View): boolean {
  if (!closest(thing, ({ role }) => role === "navigation") || HOME.test(fold(name))) return false;
  if (mainHeadings(after.root).length === 0 || /^\w+:\/\/[^/]*[/#]*$/.test(after.url)) return false;
  const titles = newTexts(before, after).filter((each) => closest(each, ({ role }) => role === "heading"));
  const said = fold([...subjectsOf(after), ...titles.map(textOf), after.url.replace(/^\w+:\/\/[^/]*/, "")].join("\n"));
  const stems = stemsOf(name);
  return stems.length > 0 && !stems.some((stem) => said.includes(stem));
}

const firstLineOf = (thing: Thing) => textOf(thing).split("\n")[0] || (thing.name ?? "");

function openingOf({ expected }: Act, thing: Thing, before: View, after: View): Evidence {
  const name = firstLineOf(thing);
  const href = closest(thing, ({ role }) => role === "link")?.hints?.href;
  if ((href === before.url && href === after.url && !href.endsWith("#")) || after.tabs > before.tabs) return "proof";
  const texts = newTexts(before, after).map(textOf);
  const hasControls = appeared(before, after).some(
    (each) =>
      (isControl(each) || each.clickable || each.role === "dialog") && !closest(each, ({ role }) => role === "alert"),
  );
  const unseen = unproven(message("act.notOpened", nameThing(thing)));
  if (texts.length === 0 && !hasControls) return unseen;
  // A link that became the selected one, on the same page, is a tab.
  if (
    after.root.id === before.root.id &&
    !thing.selected &&
    after.byId.get(thing.id)?.selected &&
    new URL(after.url).pathname.startsWith(new URL(before.url).pathname)
  )
    return "sign";
  if (after.url.replace(/#$/, "") !== before.url.replace(/#$/, "")) {
    const isPageChecked = expected.some(({ check, not }) => check === "onPage" && !not);
    return isElsewhere(thing, name, before, after) || (!isPageChecked && isUnrelated(thing, name, before, after))
      ? unseen
      : "proof";
  }
  return hasControls || (texts.some((text) => mentions(text, name)) && !obstacleNote(before, after)) ? "sign" : unseen;
}

/** A tab, a menu, a record or a page was to be opened. Once it is, it may have errors of its own to tell of. */
export function unopened(act: Act, thing: Thing, before: View, now: PageState): Shortfall {
  const { view } = now;
  const mark = markOf(thing);
  const current = sameControl(now, mark);
  if (current?.role === "tab" && current.selected === false) {
    const why = message("act.stillUnselected", nameThing(mark));
    const isIdle = !hasReacted(before, view) && view.messages.length === 0;
    return weigh(act, thing, before, view, (isIdle ? contradicted : unproven)(why, newError(before, view)));
  }
  const isMarked = current?.expanded || (current?.selected && current.role !== "link") || thing.native;
  const evidence = isMarked ? "proof" : openingOf(act, thing, before, view);
  const isQuiet = !view.messages.some(({ alert, native }) => alert || native);
  const shortfall =
    evidence === "proof" || (evidence === "sign" && isQuiet)
      ? turnedAway(act, thing, before, view)
      : weigh(act, thing, before, view, evidence);
  if (shortfall || !act.isUntested || thing.native || mark.selected || view.tabs > before.tabs) return shortfall;
  // What is only drawn anew is no news.
  const sizeOf = ({ root }: View) => seenInside(root, () => true).length;
  const isShown = isMarked
    ? (hasReacted(before, view) || sizeOf(view) !== sizeOf(before)) && !objection(before, view)
    : [firstLineOf(thing), ...act.words].some((name) => showsOpened(name, before, view));
  return isShown ? undefined : notVouchedFor(thing);
}

/** A title stands for the box that it heads. */
const areaOf = (destination: Thing, dragged: Thing) =>
  (["heading", "text"].includes(destination.role) &&
    closest(
      destination,
      (each) => !isInside(dragged, each) && (each.framed === true || textOf(each) !== textOf(destination)),
    )) ||
  destination;

/** How many places after the other an entry stands, in a list that they share. */
function placesApart(one: Thing, other: Thing): number | undefined {
  const [first, second] = [one, other].map((each) => rowAround(each) ?? wrapperOf(each));
  const entries = first?.parent?.children.filter((each) => textOf(each) !== "") ?? [];
  return first && second && entries.includes(second) ? entries.indexOf(first) - entries.indexOf(second) : undefined;
}

/** What was dragged lies on its destination or has come next to it, or else the destination has taken it in. */
export function landingOf(act: Act, thing: Thing, destination: Thing, before: View, now: PageState): Evidence {
  const target = before.byId.get(destination.id) ?? destination;
  const area = areaOf(target, thing);
  const find = (old: Thing) =>
    [now.view.byId.get(old.id), ...seenInside(now.view.root, ({ role }) => role === old.role)].find(
      (each) => each && !each.unseen && textOf(each) === textOf(old),
    );
  const [moved, neighbour, areaNow] = [find(thing), find(target), sameControl(now, area)];
  const isOn = (one: Thing, other: Thing) => isInside(one, other) || liesOn(one, other);
  if (moved && areaNow && isOn(moved, areaNow) && !isOn(thing, area)) return "proof";
  const apart = moved && neighbour && placesApart(moved, neighbour);
  if (apart && Math.abs(apart) === 1 && apart !== placesApart(thing, target)) return "proof";
  const isTakenIn = !moved || (areaNow && textOf(areaNow) !== textOf(area));
  return (isTakenIn && (!act.isUntested || reassures(now.view))) ||
    isAnswerChecked(act, before, now.view, textOf(thing)) ||
    asksToConfirm(before, now.view)
    ? "sign"
    : unproven(message("act.notLanded", nameThing(thing), nameThing(destination)));
}
