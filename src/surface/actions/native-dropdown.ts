import { message } from "../../locales/messages.ts";
import type { Name } from "../../screen/bind/names.ts";
import { nameThing } from "../../screen/describe.ts";
import { excerpt } from "../../screen/text/words.ts";
import type { Thing, View } from "../../screen/things.ts";
import { bestOf } from "../../util/lists.ts";
import { type Attempt, blockedBy } from "../surface.ts";
import type { Act } from "./act.ts";
import { confirmChoice, noSuchOption } from "./options.ts";

export const nativeOptions = (dropdown: Thing, name: Name) =>
  bestOf(
    dropdown.children.filter(({ role }) => role === "option"),
    (option) => name.fit(option.name),
  );

export async function chooseNative(act: Act, dropdown: Thing, name: Name, before: View): Promise<Attempt> {
  if (dropdown.disabled) return blockedBy("disabled");
  const offered = dropdown.children.flatMap((option) => option.name ?? []);
  const [option, twin] = nativeOptions(dropdown, name);
  if (!option && !name.words.literal)
    return act.haltWith({ ...noSuchOption(name.words, dropdown, offered), paraphrase: true });
  if (!option) return blockedBy("noOption", name.words.text, excerpt(offered.join(", "), 200));
  if (twin) return act.halt("unverifiable", message("act.twinOptions", nameThing(dropdown), name.words.text));
  if (option.disabled) return blockedBy("optionDisabled", option.name ?? "");
  const attempt = await act.send(dropdown, () => act.surface.choose(dropdown, option));
  if (attempt.dispatch === "completed") await confirmChoice(act, { dropdown, option, before });
  return attempt;
}
