// Widgets that take what is typed out of their field: an editor, a tag input, a code with a box for each digit.
import { boxesIn } from "../../screen/model/fields.ts";
import { fold } from "../../screen/text/words.ts";
import { closest, isField, lineage, seenInside, type Thing, textOf } from "../../screen/things.ts";

const wordsIn = (text: string): string[] => fold(text).match(/\p{Script=Han}|[^\P{L}\p{Script=Han}]+|\d+/gu) ?? [];

/** What is left of some words once each of the others has been taken out once. */
function without(words: string[], others: string[]): string[] {
  const left = [...others];
  return words.filter((word) => !left.includes(word) || !left.splice(left.indexOf(word), 1));
}

/** The words of a widget, without those of the buttons that remove its tags. */
const wordsShownIn = (widget: Thing) =>
  without(
    wordsIn(textOf(widget)),
    seenInside(widget, ({ role }) => role === "button").flatMap((button) => wordsIn(textOf(button))),
  );

/**
 * The text is now drawn around the field, but for the `rest` that is still in it. `before` is the field as it was.
 * Line numbers may come with it, and no other words: a complaint that quotes the text has not taken it.
 */
export function isDrawnAround(field: Thing, text: string, rest: string, before: Thing): boolean {
  const typed = without(wordsIn(text), wordsIn(rest));
  if (typed.length === 0 || !fold(text).endsWith(fold(rest))) return false;
  return lineage(field)
    .slice(1, 5)
    .filter((widget) => seenInside(widget, isField).length === 1)
    .some((widget) => {
      const earlier = closest(before, ({ id }) => id === widget.id);
      const shown = wordsShownIn(widget);
      const added = earlier ? without(shown, wordsShownIn(earlier)) : [];
      const isOnlyTyped = without(added, typed).every((word) => /^\d+$/.test(word));
      return added.length > 0 && isOnlyTyped && without(typed, shown).length === 0;
    });
}

/** The field and the boxes after it, to which a page moves the keys on as each one fills. */
export function boxesFrom(field: Thing): Thing[] {
  const group = lineage(field)
    .slice(1, 4)
    .find((around) => seenInside(around, isField).length > 1);
  return group ? boxesIn(group).filter(({ order }) => order >= field.order) : [];
}
