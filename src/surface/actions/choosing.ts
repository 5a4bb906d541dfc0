// Chooses an option: in a native dropdown, a custom one, or a group of radio buttons.

import type { ActionOf } from "../../core/op/action.ts";
import type { Words } from "../../core/op/target.ts";
import type { Outcome } from "../../core/run/outcome.ts";
import { because, message } from "../../locales/messages.ts";
import { bind } from "../../screen/bind/bind.ts";
import { controls } from "../../screen/bind/controls.ts";
import { Name } from "../../screen/bind/names.ts";
import type { PageState } from "../../screen/page-state.ts";
import { isoDate } from "../../screen/text/quantities.ts";
import { closest, isField, isInside, isTickable, seenInside, type Thing, textOf } from "../../screen/things.ts";
import { ambiguousTarget, missedTarget } from "../explain.ts";
import type { Attempt } from "../surface.ts";
import { chooseCustom } from "./custom-dropdown.ts";
import { chooseNative, nativeOptions } from "./native-dropdown.ts";
import { noSuchOption } from "./options.ts";
import type { Act } from "./reach.ts";
import { setTick } from "./ticking.ts";
import { typeInto } from "./typing.ts";

/** Chooses in a control, or in the group of choices that it stands for. */
export function chooseIn(act: Act, control: Thing, words: Words, context: PageState): Promise<Attempt | undefined> {
  const name = new Name(words);
  const dropdowns = seenInside(control, ({ role }) => role === "combobox");
  const parts = seenInside(control, (part) => part !== control);
  const [choice, twin] = control.role === "combobox" ? [] : controls(parts, "click", "option", name);
  if (choice && twin) return act.haltWith(ambiguousTarget({ kind: "option", name: words }, [choice, twin]));
  if (choice) return isTickable(choice) ? setTick(act, choice, true) : act.click(choice);
  const shownChoices = parts.filter((part) => isTickable(part) || part.role === "option");
  const [dropdown = control] = dropdowns;
  if (dropdowns.length === 0 && shownChoices.length > 0) {
    const offered = shownChoices.map((part) => part.hints?.label ?? textOf(part));
    return act.haltWith(noSuchOption(words, control, offered));
  }
  return dropdown.native ? chooseNative(act, dropdown, name) : chooseCustom(act, dropdown, name, context);
}

/** With no control named, the option may be on show, or in the one native dropdown that has it. */
async function chooseAnywhere(act: Act, words: Words): Promise<void> {
  const name = new Name(words);
  const target = { kind: "option", name: words } as const;
  const pick = (context: PageState) => {
    const shown = bind(context, target, "click");
    const isChoice = (thing: Thing) => isTickable(thing) || thing.role === "option" || thing.role === "menuitem";
    const { modal, root } = context.view;
    const dropdowns = seenInside(
      modal ?? root,
      (thing) => thing.role === "combobox" && nativeOptions(thing, name).length > 0,
    );
    const pressable = bind(context, { name: words }, "click").things.filter((thing) =>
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
  act.session.attend(
    await act.persist(pick, (thing) =>
      thing.role === "combobox"
        ? chooseNative(act, thing, name)
        : isTickable(thing)
          ? setTick(act, thing, true)
          : act.click(thing),
    ),
  );
}

export async function select(act: Act, { option, target }: ActionOf<"select">): Promise<void> {
  if (target)
    await act.on(target, "choose", (control, context) =>
      // A date is "chosen" from a calendar, but its field takes it typed.
      isoDate(option.text) && isField(control) && !control.readonly && control.hints?.type !== "select"
        ? typeInto(act, control, option.text)
        : chooseIn(act, control, option, context),
    );
  else await chooseAnywhere(act, option);
}
