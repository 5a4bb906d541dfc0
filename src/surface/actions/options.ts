import type { Words } from "../../core/op/target.ts";
import type { Outcome } from "../../core/run/outcome.ts";
import { CHOICE_COUNT } from "../../locales/action-words.ts";
import { because, message, seeing } from "../../locales/messages.ts";
import { NO_CHOICE } from "../../locales/page-words.ts";
import { Name } from "../../screen/bind/names.ts";
import { nameThing } from "../../screen/describe.ts";
import { containsWords, excerpt, fold } from "../../screen/text/words.ts";
import { closest, collect, isInside, type Thing, textOf, type View } from "../../screen/things.ts";
import { listNearby } from "../explain.ts";
import type { Act } from "./act.ts";
import { contradicted, requireOutcome, type Shortfall, unproven } from "./outcomes.ts";
import { asksToConfirm, hasReacted, newError } from "./reactions.ts";
import { weigh } from "./refusals.ts";
import { sameControl } from "./same-control.ts";

export function noSuchOption(option: Words, control: Thing, offered: string[]): Outcome {
  const similar = offered.filter((text) => containsWords(text, option.text));
  return {
    status: option.literal ? "failed" : "unverifiable",
    ...because(message("act.noSuchOption", nameThing(control), option.text)),
    ...seeing(excerpt(offered.join(", "), 300) || message("seen.noOptions")),
    ...listNearby(similar.map((text) => message("thing", message("role", "option"), text))),
    box: control.box,
  };
}

interface Choice {
  /** As it was before it was opened. */
  dropdown: Thing;
  /** In the open list. */
  option: Thing;
  before: View;
}

const labelOf = (option: Thing) => (option.native ? undefined : textOf(option)) || (option.name ?? "");
const shownBy = (dropdown: Thing) => (dropdown.value ?? textOf(dropdown)).split("\n").filter(Boolean);
const isSame = (label: string, shown: string) =>
  [label, label.split("\n")[0] ?? ""].some((text) => new Name({ text, literal: true }).fit(shown) !== undefined);

/** The other entries of the list that an option is in. */
function othersBeside(option: Thing): Thing[] {
  const alike = (list: Thing) => collect(list, (each) => each.role === option.role && each.breaks === option.breaks);
  const list = closest(option.parent, (around) => alike(around).length > 1);
  return list ? alike(list).filter((each) => !isInside(each, option) && !isInside(option, each)) : [];
}

function unchosen({ dropdown, option, before }: Choice, now: Thing, after: View): Shortfall {
  const [label, shown, earlier] = [labelOf(option), shownBy(now), shownBy(dropdown)];
  if (shown.some((text) => isSame(label, text))) return undefined;
  const isOther = (text: string) => othersBeside(option).some((other) => isSame(labelOf(other), text));
  const added = shown.filter((text) => !earlier.includes(text));
  const seen = shown.join(", ");
  const why = (code: "act.otherChoice" | "act.choiceUndone" | "act.choiceUnclear") =>
    message(code, label, nameThing(dropdown), seen);
  const isPrompt = (text: string) =>
    text === now.hints?.placeholder || NO_CHOICE.test(fold(text)) || /(\.{3}|[…:：])$/.test(text);
  if (added.some((text) => isOther(text) && !isPrompt(text))) return contradicted(why("act.otherChoice"), seen);
  // A menu's button does not show what was chosen from it.
  if (now.role !== "combobox" && !earlier.some(isOther)) return undefined;
  if (shown.every(isPrompt)) {
    // A menu of commands acts, and goes back to its prompt.
    const hasActed = hasReacted(before, after, dropdown) && !newError(before, after);
    return hasActed ? undefined : contradicted(why("act.choiceUndone"), seen);
  }
  const { selected, checked } = after.byId.get(option.id) ?? {};
  const isRewritten = (text: string) =>
    containsWords(text, label) || containsWords(label, text) || CHOICE_COUNT.test(text);
  if (added.some(isRewritten) || (!dropdown.native && (checked || (selected && added.length > 0)))) return undefined;
  if (added.length > 0) return unproven(why("act.choiceUnclear"), seen);
  // It may have been the choice all along, in other words: "Sort: Price".
  return !shown.some(isOther) && shown.some(isRewritten) ? undefined : contradicted(why("act.choiceUndone"), seen);
}

export async function confirmChoice(act: Act, choice: Choice): Promise<void> {
  await requireOutcome(act, (page) => {
    const now = sameControl(page, choice.dropdown);
    act.readBack(now?.value);
    const { before, dropdown } = choice;
    if (asksToConfirm(before, page.view) && page.view.modal?.id !== before.modal?.id) return undefined;
    // A dropdown that navigates has gone.
    if (!now) return weigh(act, dropdown, before, page.view, "sign");
    const shortfall = unchosen(choice, now, page.view);
    return shortfall && { ...shortfall, expected: labelOf(choice.option) };
  });
}
