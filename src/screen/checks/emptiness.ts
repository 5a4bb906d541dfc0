import { MAYBE_NO_DATA, NO_CHOICE } from "../../locales/page-words.ts";
import { itemsOf } from "../model/collections.ts";
import { isUntold, read } from "../model/values.ts";
import { fold } from "../text/words.ts";
import { closest, hasText, isField, isTickable, seenInside, type Thing, textOf } from "../things.ts";

const LONGEST_NOTE = 120;

const readsAsNote = (text: string) => text.length < LONGEST_NOTE && MAYBE_NO_DATA.test(fold(text));

/** A list's one entry may be its way of saying that it has none. A row of several cells is not. */
export const mayBeOnlyANote = ([only, other]: Thing[]) =>
  only !== undefined &&
  !other &&
  seenInside(only, (part) => part.role === "cell").length < 2 &&
  seenInside(only, isTickable).length === 0 &&
  readsAsNote(textOf(only));

/** One card has no others to be known by, so a section in which no rows were found may still hold one. */
export function mayHoldOneCard(section: Thing): boolean {
  if (section.role === "table" || section.role === "list") return false;
  const [title] = seenInside(section, ({ role }) => role === "heading");
  const isAside = (thing: Thing) =>
    isField(thing) || ["button", "table", "label"].includes(thing.role) || thing === title;
  const texts = seenInside(section, (thing) => thing.role === "text" && hasText(thing) && !closest(thing, isAside));
  return texts.length > 0 && !textOf(section).split("\n").some(readsAsNote);
}

/** Absent where it cannot be told. */
export function isEmpty(thing: Thing): boolean | undefined {
  if (thing.column) {
    const answers = new Set(thing.children.map(isEmpty));
    return answers.size === 0 || (answers.size === 1 ? [...answers][0] : undefined);
  }
  if (thing.role === "table" || thing.role === "list") {
    const items = itemsOf(thing);
    return mayBeOnlyANote(items) ? undefined : items.length === 0;
  }
  const reading = read(thing);
  const { text, field } = reading;
  if (isUntold(reading) || (field && isTickable(field))) return undefined;
  if (text.trim() === "") {
    const showsSomething = (part: Thing) => part.role === "image" || Boolean(part.value);
    return field || seenInside(thing, showsSomething).length === 0 ? true : undefined;
  }
  if (field?.role !== "combobox") return !field && readsAsNote(text) ? undefined : false;
  return text === field.hints?.placeholder || (NO_CHOICE.test(fold(text)) ? undefined : false);
}
