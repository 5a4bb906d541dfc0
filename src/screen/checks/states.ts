import type { CheckOf, State } from "../../core/op/check.ts";
import type { Target } from "../../core/op/target.ts";
import { bind, bindAll } from "../bind/bind.ts";
import { controls } from "../bind/controls.ts";
import { Name } from "../bind/names.ts";
import { describeThing } from "../describe.ts";
import { read } from "../model/values.ts";
import type { PageState } from "../page-state.ts";
import { excerpt } from "../text/words.ts";
import {
  closest,
  collect,
  isControl,
  isField,
  isInside,
  isPressable,
  isTickable,
  seenInside,
  type Thing,
} from "../things.ts";
import { selectorsOf } from "../ways/in-tables.ts";
import { isEmpty } from "./emptiness.ts";
import { about, agreed, decided, type Finding, goneList, unknown } from "./finding.ts";
import { shown } from "./shown.ts";

function controlsOf(thing: Thing, state: State): Thing[] {
  if (isControl(thing)) return [thing];
  const around = closest(thing, (each) => isPressable(each) || each.clickable === true || each.selected !== undefined);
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
      if (isTickable(thing)) return thing.checked;
      // A page that marks what is selected only by its look tells us nothing.
      return thing.checked ?? thing.selected ?? (hasSelectedPeer(thing) ? false : undefined);
    case "enabled":
      return isControl(thing) || thing.clickable ? !thing.disabled : undefined;
    case "editable":
      return isField(thing) ? !thing.disabled && !(thing.readonly && thing.role === "textbox") : undefined;
    case "focused":
      return collect(thing, (each) => each.focused === true).length > 0;
    case "empty":
      return isEmpty(thing);
    case "expanded":
      return thing.expanded;
    case "required":
      return thing.required || thing.hints?.label?.includes("*") || undefined;
    case "invalid":
      if (thing.invalid || closest(thing, (each) => each.tone === "error")) return true;
      // A note under the field may be an error that is not marked as one.
      return isField(thing) && thing.hints?.description === undefined ? false : undefined;
  }
}

const hasSelectedPeer = (thing: Thing) => {
  const group = thing.parent?.parent ?? thing.parent;
  return group !== undefined && collect(group, (peer) => peer.role === thing.role && peer.selected === true).length > 0;
};

const OPPOSITES: Partial<Record<State, string>> = {
  enabled: "disabled",
  checked: "unchecked",
  editable: "read-only",
  expanded: "collapsed",
};

/** An option of a closed dropdown is not on the screen, but whether it is chosen is. */
function chosenInDropdown(context: PageState, { target, state }: CheckOf<"state">): Finding | undefined {
  if (!target.name || (state !== "selected" && state !== "checked")) return undefined;
  const name = new Name(target.name);
  const scopes = target.within ? bind(context, target.within, "scope").things : [context.view.root];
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
function openSection(context: PageState, target: Target): Finding {
  const titles = bindAll(context, { ...target, kind: undefined }, "state").things;
  const toggles = titles.flatMap((title) => closest(title, ({ expanded }) => expanded !== undefined) ?? []);
  if (toggles.length > 0)
    return agreed(toggles, (toggle) =>
      decided(toggle.expanded === true, toggle.expanded ? "open" : "collapsed", toggle),
    );
  const finding = shown(context, { check: "shown", target });
  const { truth, subject } = finding;
  const isOnlyTitled =
    truth === "true" &&
    subject &&
    (context.view.byId.get(subject.id) !== subject ||
      titles.some((title) => isPressable(title) && isInside(title, subject)));
  return isOnlyTitled
    ? unknown("The page does not say whether it is open. Check for its text instead.", subject)
    : finding;
}

export function state(context: PageState, check: CheckOf<"state">): Finding {
  if (check.state === "expanded" && check.target.kind === "region" && check.target.name)
    return openSection(context, check.target);
  const ticks = check.state === "checked" && !bind(context, check.target, "tick").miss;
  const use = ticks ? "tick" : check.state === "empty" ? "read" : "state";
  const finding = about(context, check.target, use, (found) => {
    const [thing, other] = check.state === "empty" ? [found] : controlsOf(found, check.state);
    if (!thing || other) return unknown(`${describeThing(found)} holds several controls. Say which one.`, found);
    const holds = stateOf(thing, check.state);
    if (holds === undefined)
      return unknown(`The page does not say whether ${describeThing(thing)} is ${check.state}.`, thing);
    const seen =
      check.state === "empty" && !holds
        ? excerpt(read(thing).text)
        : holds
          ? check.state
          : (OPPOSITES[check.state] ?? `not ${check.state}`);
    return decided(holds, seen, thing);
  });
  if (finding.truth === "true" || finding.truth === "false") return finding;
  if (check.state === "empty") return goneList(context, finding.miss, decided(true, "the list has gone")) ?? finding;
  return chosenInDropdown(context, check) ?? finding;
}
