import { looseLabel } from "./labels.ts";
import { cellsOf } from "./tables.ts";
import { excerpt, fold } from "./text.ts";
import { closest, collect, isControl, isField, isShort, seenInside, type Thing, textOf } from "./things.ts";

const MOST_MISSES = 5;
const MOST_COMPARED = 5000;

function labelOf(thing: Thing): string {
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

function pairsOf(text: string): Set<string> {
  const characters = [...` ${fold(text)} `];
  return new Set(characters.slice(1).map((character, index) => characters[index] + character));
}

/** What the screen shows that most resembles the words, best first. */
export function nearMisses(scope: Thing, words: string): string[] {
  const wanted = pairsOf(words);
  const isLine = (thing: Thing) =>
    thing.children.some((child) => child.role === "text" && child.text?.trim()) && !closest(thing, isControl);
  const scored = seenInside(scope, (thing) => isControl(thing) || (isShort(thing, words.length) && isLine(thing)))
    .slice(0, MOST_COMPARED)
    .map((thing) => {
      const pairs = pairsOf(labelOf(thing));
      const shared = [...wanted].filter((pair) => pairs.has(pair)).length;
      return { thing, likeness: (2 * shared) / (wanted.size + pairs.size) + (shared === wanted.size ? 0.3 : 0) };
    });
  const best = scored.filter(({ likeness }) => likeness >= 0.3).sort((one, other) => other.likeness - one.likeness);
  const described = best
    .slice(0, 50)
    .map(({ thing }) => describeThing(isControl(thing) ? thing : { ...thing, role: "text" }));
  return [...new Set(described)].slice(0, MOST_MISSES);
}
