// Chooses an option: in a native dropdown, a custom one, or a group of radio buttons.

import type { ActionOf } from "../../core/op/action.ts";
import type { Words } from "../../core/op/target.ts";
import type { Outcome } from "../../core/run/outcome.ts";
import { because, message } from "../../locales/messages.ts";
import { bind } from "../../screen/bind/bind.ts";
import { controls } from "../../screen/bind/controls.ts";
import { Name } from "../../screen/bind/names.ts";
import { nameThing } from "../../screen/describe.ts";
import type { PageState } from "../../screen/page-state.ts";
import { isoDate } from "../../screen/text/quantities.ts";
import {
  closest,
  isField,
  isInside,
  isTickable,
  outermost,
  seenInside,
  type Thing,
  textOf,
} from "../../screen/things.ts";
import { ambiguousTarget, missedTarget } from "../explain.ts";
import type { Attempt } from "../surface.ts";
import type { Act } from "./act.ts";
import { chooseCustom } from "./custom-dropdown.ts";
import { endsIn, rangeFor, setRange } from "./date-range.ts";
import { unopened } from "./effects.ts";
import { chooseNative, nativeOptions } from "./native-dropdown.ts";
import { confirmChoice, noSuchOption } from "./options.ts";
import { clickExpecting, contradicted } from "./outcomes.ts";
import { hasReacted, isShownIn } from "./reactions.ts";
import { turnedAway, weigh } from "./refusals.ts";
import { sameControl } from "./same-control.ts";
import { setTick } from "./ticking.ts";
import { requireKeptOnLeaving, typeInto } from "./typing.ts";

/** Chooses something that is on show. Where it says whether it is chosen, it must come to say so, or have some effect. */
async function chooseShown(act: Act, choice: Thing, { view: before }: PageState): Promise<Attempt | undefined> {
  if (isTickable(choice)) return setTick(act, choice, true, before);
  let hasGone = false;
  const attempt = await clickExpecting(act, choice, (page) => {
    const { view } = page;
    if (choice.role === "tab") return unopened(act, choice, before, page);
    hasGone = !isShownIn(view, choice);
    const selected = sameControl(page, choice)?.selected;
    if (selected !== false) return turnedAway(act, choice, before, view);
    const why = message("act.stillUnselected", nameThing(choice));
    return weigh(act, choice, before, view, hasReacted(before, view) ? "sign" : contradicted(why));
  });
  // A suggestion belongs to the field that raised it, which must now show it.
  const [dropdown] = seenInside(
    before.root,
    ({ role, focused, native }) => role === "combobox" && !!focused && !native,
  );
  if (hasGone && dropdown && choice.role === "option") await confirmChoice(act, { dropdown, option: choice, before });
  return attempt;
}

/** Chooses in a control, or in the group of choices that it stands for. */
export function chooseIn(act: Act, control: Thing, words: Words, page: PageState): Promise<Attempt | undefined> {
  const name = new Name(words);
  const dropdowns = seenInside(control, ({ role }) => role === "combobox");
  const parts = seenInside(control, (part) => part !== control);
  const [choice, twin] = control.role === "combobox" ? [] : controls(parts, "click", "option", name);
  if (choice && twin) return act.haltWith(ambiguousTarget({ kind: "option", name: words }, [choice, twin]));
  if (choice) return chooseShown(act, choice, page);
  const shownChoices = parts.filter((part) => isTickable(part) || part.role === "option");
  // A date's day, month and year may be three dropdowns under one label.
  const offering = dropdowns.filter((each) => !each.native || nativeOptions(each, name).length > 0);
  const [dropdown = control, rival] = offering.length > 0 ? outermost(offering) : dropdowns.slice(0, 1);
  if (rival) return act.haltWith(ambiguousTarget({ kind: "option", name: words }, offering));
  if (dropdowns.length === 0 && shownChoices.length > 0) {
    const offered = shownChoices.map((part) => part.hints?.label ?? textOf(part));
    return act.haltWith(noSuchOption(words, control, offered));
  }
  return dropdown.native ? chooseNative(act, dropdown, name, page.view) : chooseCustom(act, dropdown, name, page);
}

/** With no control named, the option may be on show, or in the one native dropdown that has it. */
export async function chooseAnywhere(act: Act, words: Words): Promise<Thing> {
  const name = new Name(words);
  const target = { kind: "option", name: words } as const;
  const pick = (page: PageState) => {
    const shown = bind(page, target, "click");
    const isChoice = (thing: Thing) => isTickable(thing) || thing.role === "option" || thing.role === "menuitem";
    const { modal, root } = page.view;
    const dropdowns = seenInside(
      modal ?? root,
      (thing) => thing.role === "combobox" && nativeOptions(thing, name).length > 0,
    );
    const pressable = bind(page, { name: words }, "click").things.filter((thing) =>
      closest(thing, (each) => each.clickable === true || ["button", "link", "tab"].includes(each.role)),
    );
    const things = shown.things.some(isChoice)
      ? shown.things
      : dropdowns.length > 0
        ? dropdowns
        : pressable.filter((thing) => !dropdowns.some((dropdown) => isInside(thing, dropdown)));
    if (things[0]) return things.length === 1 ? things[0] : ambiguousTarget(target, things);
    const closedDropdowns = seenInside(
      modal ?? root,
      (thing) => thing.role === "combobox" && !thing.native && !thing.expanded,
    );
    if (closedDropdowns.length === 0) return missedTarget(shown.miss ?? { part: target, scope: root });
    return {
      status: "unverifiable",
      ...because(message("act.whichDropdown", words.text)),
      paraphrase: true,
    } satisfies Outcome;
  };
  const chosen = await act.persist(pick, (thing, page) =>
    thing.role === "combobox" ? chooseNative(act, thing, name, page.view) : chooseShown(act, thing, page),
  );
  act.session.setSubject(chosen);
  return chosen;
}

async function setDate(act: Act, field: Thing, text: string, page: PageState): Promise<Attempt | undefined> {
  if (field.readonly) return chooseIn(act, field, { text, literal: true }, page);
  const attempt = await typeInto(act, field, text);
  if (attempt.dispatch === "completed") await requireKeptOnLeaving(act, field, text, page);
  return attempt;
}

export async function select(act: Act, { option, target }: ActionOf<"select">): Promise<void> {
  if (target)
    await act.on(target, "choose", (control, page) => {
      const range = rangeFor(control, option.text);
      if (range) return setRange(act, range, page);
      // A date is "chosen" from a calendar, but its field takes it typed.
      return (isoDate(option.text) || endsIn(option.text)) && isField(control) && control.hints?.type !== "select"
        ? setDate(act, control, option.text, page)
        : chooseIn(act, control, option, page);
    });
  else await chooseAnywhere(act, option);
}
