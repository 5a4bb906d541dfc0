import type { CheckOf } from "../../core/op/check.ts";
import { message } from "../../locales/messages.ts";
import { fieldArea } from "../model/fields.ts";
import { panelOf } from "../model/sections.ts";
import { containsWords } from "../text/words.ts";
import { isField, isMarkedMessage, seenInside, type Thing, textOf } from "../things.ts";
import { compareShown } from "./compare.ts";
import { type Finding, unknown } from "./finding.ts";

/** Words that a tab's label or a field's value lacks may be in its panel, its error or its options. */
export function containedBeyondValue(thing: Thing, { value, not }: CheckOf<"reads">): Finding | undefined {
  if (thing.role === "tab") {
    const panel = panelOf(thing);
    return panel ? compareShown(textOf(panel), "contains", value, panel) : unknown(message("doubt.closedTab"), thing);
  }
  // Its buttons and what is struck through are no part of its value, and can still be read in it.
  if (!isField(thing))
    return containsWords(textOf(thing), value.text) ? unknown(message("doubt.amongOthers"), thing) : undefined;
  const says = (text?: string) => text !== undefined && containsWords(text, value.text);
  const notes = seenInside(fieldArea(thing), isMarkedMessage).map(textOf);
  if ([thing.hints?.description, ...notes].some(says)) return unknown(message("doubt.inNote"), thing);
  return not && thing.children.some(({ role, name }) => role === "option" && says(name))
    ? unknown(message("doubt.isOption"), thing)
    : undefined;
}
