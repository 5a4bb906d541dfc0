// Chooses an option: in a native dropdown, a custom one, or a group of radio buttons.
import type { ActionOf } from "../../core/action.ts";
import type { Outcome } from "../../core/outcome.ts";
import type { Words } from "../../core/target.ts";
import type { Context } from "../../screen/checks/finding.ts";
import { controls } from "../../screen/controls.ts";
import { find } from "../../screen/find.ts";
import { bestOf, Name, textsNamed } from "../../screen/names.ts";
import { describeThing } from "../../screen/near-misses.ts";
import { containsWords, excerpt } from "../../screen/text.ts";
import {
  closest,
  collect,
  hasText,
  innermost,
  isField,
  isInside,
  isTickable,
  seenInside,
  type Thing,
  textOf,
  type View,
} from "../../screen/things.ts";
import { ambiguousTarget, missedTarget } from "../explain.ts";
import type { Attempt } from "../surface.ts";
import type { Act } from "./reach.ts";
import { sameControl, setTick } from "./ticking.ts";

function noSuchOption(option: Words, control: Thing, offered: string[]): Outcome {
  return {
    status: option.literal ? "failed" : "unverifiable",
    message: `The ${describeThing(control)} has no option "${option.text}".`,
    seen: excerpt(offered.join(", "), 300) || "no options",
    nearMisses: offered.filter((text) => containsWords(text, option.text)).map((text) => `option "${text}"`),
    box: control.box,
  };
}

const nativeOptions = (dropdown: Thing, name: Name) =>
  bestOf(
    dropdown.children.filter(({ role }) => role === "option"),
    (option) => name.fit(option.name),
  );

async function confirmChoice(act: Act, dropdown: Thing, label: string, before: string | undefined): Promise<void> {
  let value: string | undefined;
  const refused = await act.confirm((context) => {
    const now = sameControl(context, dropdown);
    value = now?.value;
    // A dropdown that navigates has gone. One that is not native may show its choice in other words: "+2 more".
    if (
      value === undefined ||
      value.split("\n").some((shown) => new Name({ text: label, literal: true }).fit(shown) !== undefined)
    )
      return true;
    return !dropdown.native && value !== before && value !== "";
  });
  act.readBack(value);
  if (refused)
    act.halt("failed", `"${label}" was chosen, but the ${describeThing(dropdown)} went back to "${value}".`, {
      expected: label,
      seen: value,
    });
}

async function chooseNative(act: Act, dropdown: Thing, name: Name): Promise<Attempt> {
  if (dropdown.disabled) return { dispatch: "not-dispatched", obstacle: "is disabled" };
  const offered = dropdown.children.flatMap((option) => option.name ?? []);
  const [option, twin] = nativeOptions(dropdown, name);
  if (!option && !name.words.literal)
    return act.halt("unverifiable", "", { ...noSuchOption(name.words, dropdown, offered), paraphrase: true });
  if (!option)
    return {
      dispatch: "not-dispatched",
      obstacle: `has no option "${name.words.text}", only ${excerpt(offered.join(", "), 200)}`,
    };
  if (twin)
    return act.halt("unverifiable", `The ${describeThing(dropdown)} has several options called "${name.words.text}".`);
  if (option.disabled) return { dispatch: "not-dispatched", obstacle: `has the option "${option.name}" disabled` };
  const attempt = await act.send(dropdown, () => act.surface.choose(dropdown, option));
  if (attempt.dispatch === "completed") await confirmChoice(act, dropdown, option.name ?? "", dropdown.value);
  return attempt;
}

/** What an open dropdown offers: its own listbox's options, else whatever has appeared since it was opened. */
function offeredBy(view: View, dropdown: Thing, closed: View): Thing[] {
  const list = view.byId.get(view.byId.get(dropdown.id)?.controls ?? "");
  const isOption = ({ role }: Thing) => role === "option" || role === "menuitem";
  const own = list ? seenInside(list, isOption) : [];
  if (own.length > 0) return own;
  const appeared = seenInside(
    view.root,
    (thing) =>
      closed.byId.get(thing.id)?.unseen !== undefined ||
      !closed.byId.has(thing.id) ||
      (dropdown.expanded === true && isOption(thing)),
  );
  const options = appeared.filter(isOption);
  return options.length > 0
    ? options
    : innermost(appeared.filter((thing) => thing.breaks !== undefined && hasText(thing)));
}

function optionsNamed(offered: Thing[], name: Name): Thing[] {
  return bestOf(
    offered,
    (option) =>
      name.fitOf(option) ??
      (option.role === "option"
        ? undefined
        : textsNamed(
              collect(option, () => true),
              name,
            ).length > 0
          ? 2
          : undefined),
  );
}

async function chooseCustom(
  act: Act,
  dropdown: Thing,
  name: Name,
  { view: closed }: Context,
): Promise<Attempt | undefined> {
  const opener = isField(dropdown)
    ? dropdown
    : (seenInside(dropdown, (part) => isField(part) || part.role === "button" || part.clickable === true)[0] ??
      dropdown.children[0] ??
      dropdown);
  // Clicking a choice that a multiple dropdown already has would take it away.
  if (
    opener.hints?.type === "select" &&
    opener.value?.split("\n").some((shown) => name.fit(shown) !== undefined) &&
    !opener.disabled
  ) {
    act.receipts.push({
      dispatch: "not-dispatched",
      target: describeThing(opener),
      readBack: `already ${name.words.text}`,
    });
    return undefined;
  }
  const opened = opener.expanded ? undefined : await act.click(opener);
  if (opened?.dispatch === "not-dispatched") return opened;

  let searched = false;
  let tries = 0;
  const pick = async ({ view }: Context) => {
    const offered = offeredBy(view, opener, closed);
    const [option, twin] = optionsNamed(offered, name);
    if (option) return twin ? ambiguousTarget({ kind: "option", name: name.words }, [option, twin]) : option;
    // A long list shows its other options once it is filtered or scrolled.
    const filter = seenInside(
      view.root,
      (thing) => thing.focused === true && (thing.role === "textbox" || thing.role === "combobox") && !thing.readonly,
    )[0];
    if (filter && !searched && ++tries > 1) {
      searched = true;
      await act.send(filter, () => act.surface.type(filter, name.words.text, false));
    } else if (!filter && offered[0]) await act.surface.scroll("down", offered[0]);
    return noSuchOption(name.words, dropdown, offered.map(textOf));
  };
  const option = await act.persist(pick, (thing) =>
    closest(thing, (each) => each.disabled === true)
      ? Promise.resolve({ dispatch: "not-dispatched", obstacle: "is disabled" })
      : act.click(thing),
  );
  act.subject = dropdown;
  if (opener.role === "combobox") await confirmChoice(act, opener, textOf(option), opener.value);
  const { view } = await act.look();
  const stillOpen = view.byId.get(option.id);
  if (stillOpen && !stillOpen.unseen && view.byId.get(opener.id)?.expanded)
    await act.sendOnce(undefined, () => act.surface.press("Tab"));
  return { dispatch: "completed" };
}

/** Chooses in a control, or in the group of choices that it stands for. */
export function chooseIn(act: Act, control: Thing, words: Words, context: Context): Promise<Attempt | undefined> {
  const name = new Name(words);
  const dropdowns = seenInside(control, ({ role }) => role === "combobox");
  const parts = seenInside(control, (part) => part !== control);
  const [choice, twin] = control.role === "combobox" ? [] : controls(parts, "click", "option", name);
  if (choice && twin)
    return act.halt("unverifiable", "", ambiguousTarget({ kind: "option", name: words }, [choice, twin]));
  if (choice) return isTickable(choice) ? setTick(act, choice, true) : act.click(choice);
  const shownChoices = parts.filter((part) => isTickable(part) || part.role === "option");
  const [dropdown = control] = dropdowns;
  if (dropdowns.length === 0 && shownChoices.length > 0) {
    const {
      status,
      message = "",
      ...more
    } = noSuchOption(
      words,
      control,
      shownChoices.map((part) => part.hints?.label ?? textOf(part)),
    );
    return act.halt(status === "failed" ? status : "unverifiable", message, more);
  }
  return dropdown.native ? chooseNative(act, dropdown, name) : chooseCustom(act, dropdown, name, context);
}

/** With no control named, the option may be on show, or in the one native dropdown that has it. */
async function chooseAnywhere(act: Act, words: Words): Promise<void> {
  const name = new Name(words);
  const target = { kind: "option", name: words } as const;
  const pick = (context: Context) => {
    const shown = find(context, target, "click");
    const isChoice = (thing: Thing) => isTickable(thing) || thing.role === "option" || thing.role === "menuitem";
    const { modal, root } = context.view;
    const dropdowns = seenInside(
      modal ?? root,
      (thing) => thing.role === "combobox" && nativeOptions(thing, name).length > 0,
    );
    const pressable = find(context, { name: words }, "click").things.filter((thing) =>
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
      message: `No option "${words.text}" is on show. Say which dropdown has it: I select "${words.text}" from "…".`,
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
  if (target) await act.on(target, "choose", (control, context) => chooseIn(act, control, option, context));
  else await chooseAnywhere(act, option);
}
