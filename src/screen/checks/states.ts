import type { CheckOf, State } from "../../core/op/check.ts";
import type { Target } from "../../core/op/target.ts";
import { message } from "../../locales/messages.ts";
import { bind, bindAll } from "../bind/bind.ts";
import { allBy } from "../bind/candidate.ts";
import { controls } from "../bind/controls.ts";
import { Name } from "../bind/names.ts";
import { selectorsOf } from "../bind/row-boxes.ts";
import { nameThing } from "../describe.ts";
import { liesOn } from "../geometry.ts";
import { isInFront } from "../model/notices.ts";
import { read } from "../model/values.ts";
import type { PageState } from "../page-state.ts";
import { excerpt } from "../text/words.ts";
import type { View } from "../things.ts";
import {
  closest,
  collect,
  holds,
  isControl,
  isField,
  isInside,
  isPressable,
  isPressed,
  isTickable,
  seenInside,
  type Thing,
} from "../things.ts";
import { goneList, isEmpty } from "./emptiness.ts";
import { about, agreed, covering, decided, type Finding, unknown } from "./finding.ts";
import { shown } from "./shown.ts";

const STARRED = /^\s*[*＊](?![.*])|[*＊][\s:：]*$/;

function controlsOf(thing: Thing, state: State): Thing[] {
  if (isControl(thing)) return [thing];
  const around = closest(thing, (each) => isPressed(each) || each.selected !== undefined);
  if (state === "checked" || state === "selected") {
    const boxes = selectorsOf(thing);
    if (boxes.length > 0) return boxes;
  }
  const inside = thing.role === "cell" ? seenInside(thing, isControl) : [];
  return inside.length > 0 ? inside : [around ?? thing];
}

function stateOf(thing: Thing, state: State): boolean | undefined {
  switch (state) {
    case "checked":
    case "selected":
      if (isTickable(thing)) return thing.mixed ? undefined : thing.checked;
      // A page that marks what is selected only by its look tells us nothing.
      return thing.checked ?? thing.selected ?? (hasSelectedPeer(thing) ? false : undefined);
    case "clickable":
    case "enabled":
      return (isControl(thing) || thing.clickable) && !thing.looksDisabled ? !thing.disabled : undefined;
    case "editable":
      if (!isField(thing) || thing.looksDisabled) return undefined;
      if (thing.disabled) return false;
      // A picker that takes no typing may or may not take a choice.
      return thing.readonly && thing.role !== "textbox" ? undefined : !thing.readonly;
    case "focused":
      return collect(thing, (each) => each.focused === true).length > 0;
    case "empty":
      return isEmpty(thing);
    case "expanded":
      return thing.expanded;
    case "required":
      return thing.required || STARRED.test(thing.hints?.label ?? "") || undefined;
    case "invalid":
      if (thing.invalid || closest(thing, (each) => each.tone === "error")) return true;
      // A note under the field may be an error that is not marked as one.
      return isField(thing) && thing.hints?.description === undefined ? false : undefined;
  }
}

/** A later box with a ground of its own, such as a veil, lies over its middle. Whether that takes the click is not known. */
function isOverlaid({ root }: View, thing: Thing): boolean {
  const isOver = (each: Thing) =>
    each.order > thing.order && (each.floats || each.framed) === true && liesOn(thing, each);
  return holds(root, (each) => isOver(each) && !isInside(each, thing));
}

const hasSelectedPeer = (thing: Thing) => {
  const group = thing.parent?.parent ?? thing.parent;
  return group !== undefined && collect(group, (peer) => peer.role === thing.role && peer.selected === true).length > 0;
};

/** An option of a closed dropdown is not on the screen, but whether it is chosen is. */
function chosenInDropdown(page: PageState, { target, state }: CheckOf<"state">): Finding | undefined {
  if (!target.name || (state !== "selected" && state !== "checked")) return undefined;
  const name = new Name(target.name);
  const scopes = target.within ? bind(page, target.within, "scope").things : [page.view.root];
  const dropdowns = scopes.flatMap((scope) =>
    controls(
      seenInside(scope, () => true),
      "look",
      "dropdown",
    ),
  );
  const isChosen = (dropdown: Thing) =>
    dropdown.value?.split("\n").some((value) => name.fit(value) !== undefined) === true;
  const [dropdown, other] = dropdowns.filter(
    (each) =>
      isChosen(each) ||
      each.children.some((option) => name.fit(option.name) !== undefined) ||
      (target.within && dropdowns.length === 1),
  );
  return dropdown && !other ? decided(isChosen(dropdown), dropdown.value, dropdown) : undefined;
}

/** An accordion's section is open if its title says so, and a panel of its own if it is shown. */
function openSection(page: PageState, target: Target): Finding {
  const titles = bindAll(page, { ...target, kind: undefined }, "state").things;
  const toggles = titles.flatMap((title) => closest(title, ({ expanded }) => expanded !== undefined) ?? []);
  if (toggles.length > 0)
    return agreed(allBy("title", toggles), (toggle) =>
      decided(toggle.expanded === true, message(toggle.expanded ? "state" : "notState", "expanded"), toggle),
    );
  const finding = shown(page, { check: "shown", target });
  const { truth, subject } = finding;
  const isOnlyTitled =
    truth === "true" &&
    subject &&
    (subject.gathered || titles.some((title) => isPressable(title) && isInside(title, subject)));
  return isOnlyTitled
    ? unknown(message("doubt.stateUntold", nameThing(subject), message("state", "expanded")), subject)
    : finding;
}

/** A menu goes by the name of its button, which is shown whether the menu is or not. */
function openMenu(page: PageState, target: Target): Finding {
  const { things } = bindAll(page, target, "look");
  if (things.length === 0 || things.some(({ role }) => role === "menu" || role === "navigation"))
    return shown(page, { check: "shown", target });
  return about(page, target, "state", (found) => {
    const [toggle = found] = controlsOf(found, "expanded");
    const isOpen = toggle.expanded ?? isListOpen(page, toggle);
    return isOpen === undefined
      ? unknown(message("doubt.stateUntold", nameThing(toggle), message("state", "expanded")), toggle)
      : decided(isOpen, message(isOpen ? "state" : "notState", "expanded"), toggle);
  });
}

/** Where the button does not say, the list that follows it does, unless a menu is open somewhere else. */
function isListOpen({ view, before }: PageState, toggle: Thing): boolean | undefined {
  const list = toggle.parent?.children.find(({ order, role }) => order > toggle.order && role !== "text");
  if (!list || collect(list, (each) => isPressable(each) || each.role === "listitem").length < 2) return undefined;
  if (list.unseen) return seenInside(view.root, ({ role }) => role === "menu").length > 0 ? undefined : false;
  const wasShown = !before || (before.byId.has(list.id) && !before.byId.get(list.id)?.unseen);
  return list.role === "menu" || !wasShown || undefined;
}

export function state(page: PageState, check: CheckOf<"state">): Finding {
  if (check.state === "expanded" && check.target.kind === "menu") return openMenu(page, check.target);
  if (check.state === "expanded" && check.target.kind === "region" && check.target.name)
    return openSection(page, check.target);
  const ticks = check.state === "checked" && !bind(page, check.target, "tick").miss;
  const use = ticks ? "tick" : check.state === "empty" ? "read" : "state";
  const finding = about(page, check.target, use, (value, { section }) => {
    // What stands under a title is empty or not as a whole.
    const found = check.state === "empty" ? (section ?? value) : value;
    const [thing, other] = check.state === "empty" ? [found] : controlsOf(found, check.state);
    if (!thing || other) return unknown(message("doubt.severalControls", nameThing(found)), found);
    const isBlocked = check.state === "clickable" && !isInFront(page.view, thing);
    if (check.state === "clickable" && !isBlocked && !thing.disabled && isOverlaid(page.view, thing))
      return unknown(message("doubt.overlaid", nameThing(thing)), thing);
    const isSo = !isBlocked && stateOf(thing, check.state);
    if (isSo === undefined)
      return unknown(message("doubt.stateUntold", nameThing(thing), message("state", check.state)), thing);
    const seen =
      check.state === "empty" && !isSo ? excerpt(read(thing).text) : message(isSo ? "state" : "notState", check.state);
    return isSo && check.state === "empty" ? covering(thing, decided(true, seen, thing)) : decided(isSo, seen, thing);
  });
  if (finding.truth === "true" || finding.truth === "false") return finding;
  if (check.state === "empty") return goneList(page, finding.miss, decided(true, message("seen.listGone"))) ?? finding;
  return (finding.miss?.doubt ? undefined : chosenInDropdown(page, check)) ?? finding;
}
