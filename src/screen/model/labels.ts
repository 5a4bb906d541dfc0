import { closest, isPressed, isShort, seenInside, type Thing, textOf } from "../things.ts";

/** Every short text that something on the page goes by, and whether that thing can be pressed. */
export function labelsIn(root: Thing, longest: number): [label: string, isPressed: boolean][] {
  return seenInside(root, () => true).flatMap((thing) => {
    const { name, text, value, breaks, hints = {} } = thing;
    const line = (breaks || isPressed(thing)) && isShort(thing, longest) ? textOf(thing) : undefined;
    const options = thing.children.flatMap((child) => (child.native ? (child.name ?? []) : []));
    const labels = [text, line, name, hints.label, hints.placeholder, hints.title, value, ...options];
    const fitting = labels.filter((label): label is string => !!label && label.length <= longest);
    const isOffered = fitting.length > 0 && closest(thing, isPressed) !== undefined;
    return fitting.map((label): [string, boolean] => [label, isOffered]);
  });
}
