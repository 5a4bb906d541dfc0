import { bestOf, type Name } from "../../screen/bind/names.ts";
import { describeThing } from "../../screen/describe.ts";
import { excerpt } from "../../screen/text/words.ts";
import type { Thing } from "../../screen/things.ts";
import { type Attempt, blockedBy } from "../surface.ts";
import { confirmChoice, noSuchOption } from "./options.ts";
import type { Act } from "./reach.ts";

export const nativeOptions = (dropdown: Thing, name: Name) =>
  bestOf(
    dropdown.children.filter(({ role }) => role === "option"),
    (option) => name.fit(option.name),
  );

export async function chooseNative(act: Act, dropdown: Thing, name: Name): Promise<Attempt> {
  if (dropdown.disabled) return blockedBy("is disabled");
  const offered = dropdown.children.flatMap((option) => option.name ?? []);
  const [option, twin] = nativeOptions(dropdown, name);
  if (!option && !name.words.literal)
    return act.haltWith({ ...noSuchOption(name.words, dropdown, offered), paraphrase: true });
  if (!option) return blockedBy(`has no option "${name.words.text}", only ${excerpt(offered.join(", "), 200)}`);
  if (twin)
    return act.halt("unverifiable", `The ${describeThing(dropdown)} has several options called "${name.words.text}".`);
  if (option.disabled) return blockedBy(`has the option "${option.name}" disabled`);
  const attempt = await act.send(dropdown, () => act.surface.choose(dropdown, option));
  if (attempt.dispatch === "completed") await confirmChoice(act, dropdown, option.name ?? "", dropdown.value);
  return attempt;
}
