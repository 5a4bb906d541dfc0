import { tidy } from "./text.ts";
import { isField, isTickable, seenInside, type Thing, textOf } from "./things.ts";

/** What a thing says when it is read as a value. */
export interface Reading {
  text: string;
  /** It is what a field holds, whose letter case counts. */
  typed: boolean;
  /** The field that it came from. */
  field?: Thing;
}

function readField(field: Thing): Reading {
  if (isTickable(field)) return { text: field.checked ? "checked" : "unchecked", typed: false, field };
  if (field.value !== undefined) return { text: field.value, typed: field.role === "textbox", field };
  return { ...readChoices(field), field };
}

function readChoices(group: Thing): Reading {
  const chosen = seenInside(group, (part) =>
    isTickable(part) ? part.checked === true : part.role === "option" && part.selected === true,
  );
  return {
    text: chosen.map((part) => part.hints?.label ?? part.name ?? textOf(part.parent ?? part)).join("\n"),
    typed: false,
  };
}

/** A field's value; for a cell or the like, its one field's value, else its text, else what its icon is called. */
export function read(thing: Thing): Reading {
  if (isField(thing)) return readField(thing);
  const fields = seenInside(thing, isField);
  const [field] = fields;
  const text = textOf(thing);
  if (fields.length > 1 && fields.every(({ role }) => role === "radio" || role === "radiogroup"))
    return readChoices(thing);
  const isRow = thing.role === "row" || thing.role === "listitem";
  if (field && fields.length === 1 && !isRow && (text === "" || (!isTickable(field) && thing.role === "cell")))
    return readField(field);
  if (text) return { text: isRow ? withoutControls(thing) : text, typed: false };
  const names = seenInside(thing, (part) => part.name !== undefined && part.role === "image").map(({ name }) => name);
  return { text: tidy(names.join(" ")), typed: false };
}

/** A list item's own words, without those of its buttons. */
function withoutControls(row: Thing): string {
  const strip = (thing: Thing): Thing => ({
    ...thing,
    rawText: undefined,
    children: thing.children.filter(({ role }) => role !== "button").map(strip),
  });
  return textOf(strip(row)) || textOf(row);
}
