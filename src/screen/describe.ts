import { looseLabel } from "./model/fields.ts";
import { cellsOf } from "./model/tables.ts";
import { excerpt } from "./text/words.ts";
import { closest, collect, isField, type Thing, textOf } from "./things.ts";

export function labelOf(thing: Thing): string {
  const { label, placeholder, title } = thing.hints ?? {};
  if (isField(thing)) return label ?? thing.name ?? looseLabel(thing) ?? placeholder ?? title ?? "";
  return textOf(thing) || (thing.name ?? title ?? collect(thing, (part) => part.name !== undefined)[0]?.name ?? "");
}

/** `button "Save"`, for messages and receipts. */
export function describeThing(thing: Thing): string {
  const label = excerpt(labelOf(thing), 60);
  const role = thing.role === "group" ? "element" : thing.role;
  return label ? `${role} "${label}"` : role;
}

/** With the row or part of the page that it is in, to tell it from its twins. */
export function describeInPlace(thing: Thing): string {
  const place = closest(thing.parent, ({ role }) =>
    ["row", "listitem", "dialog", "form", "navigation", "header", "footer", "sidebar"].includes(role),
  );
  const cells = place?.role === "row" ? cellsOf(place).map(textOf).filter(Boolean) : [];
  if (cells.length > 1) return `${describeThing(thing)} in row "${excerpt(cells.join(" | "), 80)}"`;
  return place ? `${describeThing(thing)} in ${describeThing(place)}` : describeThing(thing);
}
