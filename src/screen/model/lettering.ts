// How text is set, by which a person tells a title or a label from what goes with it.
import type { Thing } from "../things.ts";
import { hasText, isShort, textOf } from "../things.ts";

const DEFAULT_SIZE = 16;

export function firstTextIn(thing: Thing): Thing | undefined {
  if (thing.unseen) return undefined;
  if (thing.text !== undefined) return /[\p{L}\p{N}]/u.test(thing.text) ? thing : undefined;
  for (const child of thing.children) {
    const text = firstTextIn(child);
    if (text) return text;
  }
  return undefined;
}

/** How much a thing's first words stand out. Two texts with the same figure look alike. */
export function prominenceOf(thing: Thing): number {
  const { size = DEFAULT_SIZE, bold } = firstTextIn(thing) ?? {};
  return size + (bold ? 2.5 : 0);
}

export const isOneLine = (thing: Thing, longest = 60) =>
  isShort(thing, longest) && hasText(thing) && textOf(thing).length <= longest && !textOf(thing).includes("\n");
