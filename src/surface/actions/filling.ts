import type { ActionOf } from "../../core/op/action.ts";
import { message } from "../../locales/messages.ts";
import { NO, YES } from "../../locales/page-words.ts";
import { describeThing } from "../../screen/describe.ts";
import type { PageState } from "../../screen/page-state.ts";
import { fold } from "../../screen/text/words.ts";
import { isField, isTickable, seenInside, type Thing } from "../../screen/things.ts";
import type { Attempt } from "../surface.ts";
import { chooseIn } from "./choosing.ts";
import { takeSuggestion } from "./custom-dropdown.ts";
import type { Act } from "./reach.ts";
import { slide } from "./sliding.ts";
import { setTick } from "./ticking.ts";
import { typeInto } from "./typing.ts";

export async function setValue(
  act: Act,
  thing: Thing,
  { value, append, whole }: Omit<ActionOf<"fill">, "do" | "target">,
  context: PageState,
): Promise<Attempt | undefined> {
  const inside = isField(thing) ? [] : seenInside(thing, isField);
  const [field = thing] = inside.length === 1 ? inside : [];
  if (isTickable(field)) {
    const word = fold(value);
    if (YES.test(word) || NO.test(word)) return setTick(act, field, YES.test(word));
    return act.halt("unverifiable", message("act.takesYesOrNo", describeThing(field), value));
  }
  if (field.role === "file") return act.halt("unverifiable", message("act.takesFile", describeThing(field), value));
  if (field.role === "slider" && field.hints?.type !== "range") return slide(act, field, value);
  const takesKeys =
    field.role === "textbox" ||
    field.role === "slider" ||
    (field.role === "combobox" && field.hints?.type !== "select");
  if (takesKeys) {
    const attempt = await typeInto(act, field, value, append);
    if (whole && field.role === "combobox" && attempt.dispatch === "completed")
      await takeSuggestion(act, field, value, context.view);
    return attempt;
  }
  if (value !== "") return chooseIn(act, field, { text: value, literal: true }, context);
  if (!field.value || field.value === field.hints?.placeholder) return undefined;
  return act.halt("unverifiable", message("act.cannotClear", describeThing(field)));
}

export async function fill(act: Act, action: ActionOf<"fill">): Promise<void> {
  await act.on(action.target, "fill", (thing, context) => setValue(act, thing, action, context));
}
