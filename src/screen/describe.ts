// What to call a thing in a message or a receipt.

import type { Message } from "../core/message.ts";
import type { Role } from "../core/screen.ts";
import { message, render } from "../locales/messages.ts";
import { looseLabel } from "./model/fields.ts";
import { cellsOf } from "./model/tables.ts";
import { asWritten } from "./text/as-written.ts";
import { excerpt } from "./text/words.ts";
import type { Thing } from "./things.ts";
import { closest, collect, isField, textOf, wordsAsWritten } from "./things.ts";

export function labelOf(thing: Thing): string {
  const { label, placeholder, title } = thing.hints ?? {};
  if (isField(thing)) return label ?? thing.name ?? looseLabel(thing) ?? placeholder ?? title ?? "";
  if (thing.column) return thing.name ?? "";
  const cells = thing.role === "row" ? cellsOf(thing).map(textOf).filter(Boolean) : [];
  if (cells.length > 1) return cells.join(" | ");
  return textOf(thing) || (thing.name ?? title ?? collect(thing, (part) => part.name !== undefined)[0]?.name ?? "");
}

/** `button "Save"`. */
export function nameThing(thing: Thing): Message {
  const label = asWritten(excerpt(labelOf(thing), thing.role === "row" ? 80 : 60), () => wordsAsWritten(thing));
  const role = message("role", thing.column ? "column" : thing.role);
  return label ? message("thing", role, label) : role;
}

const PLACES = new Set<Role>(["row", "listitem", "dialog", "form", "navigation", "header", "footer", "sidebar"]);

/** With the record or part of the page that it is in, to tell it from its twins. */
export function nameInPlace(thing: Thing): Message {
  const place = thing.column
    ? undefined
    : closest(thing.parent, ({ role, repeats }) => PLACES.has(role) || (repeats === true && !thing.gathered));
  return place ? message("thingIn", nameThing(thing), nameThing(place)) : nameThing(thing);
}

export const describeThing = (thing: Thing) => render(nameThing(thing));
export const describeInPlace = (thing: Thing) => render(nameInPlace(thing));
