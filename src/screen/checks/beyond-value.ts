import type { CheckOf } from "../../core/op/check.ts";
import { panelOf } from "../areas.ts";
import { fieldArea } from "../model/fields.ts";
import { containsWords } from "../text/words.ts";
import { isField, isMarkedMessage, seenInside, type Thing, textOf } from "../things.ts";
import { compare } from "./compare.ts";
import { type Finding, unknown } from "./finding.ts";

/** Words that a tab's label or a field's value lacks may be in its panel, its error or its options. */
export function containedBeyondValue(thing: Thing, { value, not }: CheckOf<"reads">): Finding | undefined {
  if (thing.role === "tab") {
    const panel = panelOf(thing);
    return panel
      ? compare({ text: textOf(panel), typed: false }, "contains", value, panel)
      : unknown("Its label does not say so, and its panel is not open or cannot be told from the page.", thing);
  }
  if (!isField(thing)) return undefined;
  const says = (text?: string) => text !== undefined && containsWords(text, value.text);
  const notes = seenInside(fieldArea(thing), isMarkedMessage).map(textOf);
  if ([thing.hints?.description, ...notes].some(says))
    return unknown('It is not its value, but a note by it. For that, write: the field shows the error "…".', thing);
  return not && thing.children.some(({ role, name }) => role === "option" && says(name))
    ? unknown('It is not chosen, but it is an option. Write "is not" for the choice, or "does not offer".', thing)
    : undefined;
}
