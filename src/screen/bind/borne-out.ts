// The second sign for a noun that only describes: something that the page itself says of the thing.

import { NEUTRAL } from "../../locales/place-words.ts";
import { labelOf } from "../describe.ts";
import { collectionsIn } from "../model/collections.ts";
import { subjectsOf } from "../model/identity.ts";
import { titlesOver } from "../model/sections.ts";
import { markupMentions, markupNames, mentions } from "../text/nouns.ts";
import { fold } from "../text/words.ts";
import type { Thing, View } from "../things.ts";
import { holds, isShort, textOf } from "../things.ts";

/** The words of a description that tell one thing from another. "The main search box" has none but its kind. */
export const topicOf = (words: string) => fold(words).replace(NEUTRAL, "").trim();

export const isPageAbout = (view: View, noun: string) =>
  subjectsOf(view, view.modal).some((subject) => mentions(subject, noun));

/** The thing's own words, or its markup, have the noun in them. */
export function speaksOf(thing: Thing, noun: string): boolean {
  const { name, value, hints = {} } = thing;
  const label = isShort(thing, noun.length) ? labelOf(thing) : undefined;
  return (
    [label, name, value, hints.placeholder, hints.title].some((words) => mentions(words, noun)) ||
    [hints.words, ...(hints.ids ?? [])].some((words) => markupMentions(words, noun))
  );
}

/**
 * Whether the markup makes a thing the place of a noun. A name that is of something else, as "comment-help" is, needs a
 * second sign: the thing holds a list or more of that noun, or is one of several alike.
 */
export function isMarkedPlaceOf(thing: Thing, noun: string): boolean {
  const { words, names = words } = thing.hints ?? {};
  if (!markupMentions(words, noun)) return false;
  return (
    names?.split(",").some((name) => markupNames(name, noun)) ||
    thing.children.some((child) => holds(child, ({ hints }) => markupMentions(hints?.words, noun))) ||
    thing.parent?.children.some((other) => other !== thing && other.hints?.words === words) ||
    collectionsIn(thing).length > 0
  );
}

/** Whether a field is what some words describe, by itself, by its options or by the title over it. */
export function fitsDescription(field: Thing, words: string): boolean {
  const topic = topicOf(words);
  return (
    topic === "" ||
    [field, ...field.children].some((part) => speaksOf(part, topic)) ||
    titlesOver(field)
      .slice(0, 1)
      .some((title) => mentions(textOf(title), topic))
  );
}
