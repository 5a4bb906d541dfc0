import { fold, isSameText, tidy } from "../text/words.ts";
import {
  hasText,
  hasWord,
  holds,
  isField,
  isPressable,
  isRow,
  isTickable,
  seenInside,
  siblingsAfter,
  type Thing,
  textOf,
  textsIn,
  textWithout,
  wrapperOf,
} from "../things.ts";
import { looseLabel } from "./fields.ts";

/** What a thing says when it is read as a value. */
export interface Value {
  text: string;
  /** It is what a field holds, whose letter case counts. */
  typed: boolean;
  /** The field that it came from. */
  field?: Thing;
}

function readField(field: Thing): Value {
  if (isTickable(field)) return { text: field.checked ? "checked" : "unchecked", typed: false, field };
  if (field.value !== undefined) return { text: field.value, typed: field.role === "textbox", field };
  return { ...readChoices(field), field };
}

const labelOfChoice = (choice: Thing) =>
  choice.hints?.label ?? choice.name ?? (textOf(choice) || looseLabel(choice) || "");

function readChoices(group: Thing): Value {
  const chosen = seenInside(group, (part) =>
    isTickable(part) ? part.checked === true : part.role === "option" && part.selected === true,
  );
  return {
    text: chosen.map(labelOfChoice).join("\n"),
    typed: false,
  };
}

/** A group of choices says nothing but their labels. A list of ticked tasks, or a form, says more. */
function isOnlyChoices(group: Thing, choices: Thing[]): boolean {
  const letters = (text: string) => text.replace(/\s/g, "");
  return (
    choices.every(({ role }) => role !== "checkbox" && role !== "switch") ||
    (group.role !== "list" && letters(choices.map(labelOfChoice).join("")) === letters(textOf(group)))
  );
}

/** Some platforms do not tell even whether a password field holds anything. */
export const isUntold = ({ field }: Value) => field?.hints?.type === "password" && field.value === undefined;

/** A field's value; for a cell or the like, its one field's value, else its text, else what its icon is called. */
export function read(thing: Thing): Value {
  if (isField(thing)) return readField(thing);
  // A switch may hold a checkbox of its own.
  const fields = seenInside(thing, (each) => isField(each) && !(each.parent && isTickable(each.parent)));
  const [field] = fields;
  const text = textOf(thing);
  if (
    fields.length > 1 &&
    fields.every((each) => isTickable(each) || each.role === "radiogroup") &&
    !isRow(thing) &&
    isOnlyChoices(thing, fields)
  )
    return readChoices(thing);
  if (field && fields.length === 1 && !isRow(thing) && (text === "" || (!isTickable(field) && thing.role === "cell")))
    return readField(field);
  if (text)
    return { text: isRow(thing) || thing.role === "alert" ? withoutControls(thing) : currentText(thing), typed: false };
  const names = seenInside(thing, (part) => part.name !== undefined && part.role === "image").map(({ name }) => name);
  return { text: tidy(names.join(" ")), typed: false };
}

/** A close mark, or the name by which an icon font draws its picture. */
const isGlyph = (thing: Thing) =>
  (hasWord(thing, /\bclose\b/) && /^[×✕✖x]$/.test(textOf(thing))) ||
  (hasWord(thing, /\bmaterial (icons|symbols)\b/) && /^[a-z_\d]+$/.test(textOf(thing)));

/** A list item's or a message's own words, without those of its buttons. */
export const withoutControls = (row: Thing): string =>
  textWithout(row, (part) => part.role === "button" || isGlyph(part) || isInitials(part)) || textOf(row);

const isStepper = (part: Thing) => (part.role === "button" || part.clickable === true) && /^[-+–]$/.test(textOf(part));

/** Beside a value that is not struck through, one that is no longer holds. */
function currentText(thing: Thing): string {
  const isLeftOut = (part: Thing) =>
    part.struck === true ||
    isInitials(part) ||
    isStepper(part) ||
    (part.role === "button" && (thing.role === "cell" || thing.gathered === true));
  return (holds(thing, isLeftOut) && textWithout(thing, isLeftOut)) || textOf(thing);
}

/** An avatar: a letter or two of the name after it, in a small square. */
export function isInitials(thing: Thing): boolean {
  const [, , width = 0, height = 0] = thing.box ?? [];
  if (!thing.breaks || width > 64 || Math.abs(width - height) > 8 || !/^\p{L}{1,2}$/u.test(textOf(thing))) return false;
  const next = siblingsAfter(thing).find(hasText);
  return (
    next !== undefined &&
    textOf(next).length > textOf(thing).length &&
    [...fold(textOf(thing))].every((letter) => fold(textOf(next)).includes(letter))
  );
}

/** The words are one of several pieces that stand apart in a value, as a name does from its avatar's initials. */
export const isOnePiece = (thing: Thing, words: string) =>
  !isField(thing) &&
  textsIn(thing).length > 1 &&
  textsIn(thing).some(
    (text) =>
      isSameText(textOf(text), words) &&
      (wrapperOf(text).breaks !== undefined ||
        wrapperOf(text).role === "link" ||
        textWithout(thing, isPressable) === textOf(text) ||
        textsIn(thing).some((other) => wrapperOf(other).breaks)),
  );

/** What a cell is known by: its text without its buttons, or what its one field holds. */
export const cellText = (cell: Thing) =>
  holds(cell, (part) => part.role === "textbox") ? read(cell).text : withoutControls(cell);
