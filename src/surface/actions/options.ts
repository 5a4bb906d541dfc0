import type { Words } from "../../core/op/target.ts";
import type { Outcome } from "../../core/run/outcome.ts";
import { because, message } from "../../locales/messages.ts";
import { Name } from "../../screen/bind/names.ts";
import { describeThing } from "../../screen/describe.ts";
import { containsWords, excerpt } from "../../screen/text/words.ts";
import type { Thing } from "../../screen/things.ts";
import type { Act } from "./reach.ts";
import { sameControl } from "./same-control.ts";

export function noSuchOption(option: Words, control: Thing, offered: string[]): Outcome {
  return {
    status: option.literal ? "failed" : "unverifiable",
    ...because(message("act.noSuchOption", describeThing(control), option.text)),
    seen: excerpt(offered.join(", "), 300) || "no options",
    nearMisses: offered.filter((text) => containsWords(text, option.text)).map((text) => `option "${text}"`),
    box: control.box,
  };
}

export async function confirmChoice(
  act: Act,
  dropdown: Thing,
  label: string,
  before: string | undefined,
): Promise<void> {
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
    act.halt("failed", message("act.choiceUndone", label, describeThing(dropdown), value ?? ""), {
      expected: label,
      seen: value,
    });
}
