import { hasText, isPressable, isTickable, seenInside, type Thing, textOf } from "../../screen/things.ts";

/** A title may be as wide as the page, with only its words a link. */
function soleControlOf(thing: Thing): Thing | undefined {
  const [control, other] = isPressable(thing) || !hasText(thing) ? [] : seenInside(thing, isPressable);
  return control && !other && textOf(control) === textOf(thing) ? control : undefined;
}

/** The middle of a header or a row may be a sort arrow or a button, so these are pressed on their words. */
export function spotOn(thing: Thing): Thing {
  if (!["columnheader", "row", "listitem", "cell"].includes(thing.role)) return soleControlOf(thing) ?? thing;
  const words = seenInside(thing, (part) => part.role === "text" && /\p{L}|\d/u.test(textOf(part)));
  const inControl = new Set(seenInside(thing, isPressable).flatMap((control) => seenInside(control, () => true)));
  const spot =
    thing.role === "columnheader"
      ? words.find((part) => /\p{L}/u.test(textOf(part)))
      : words.find((part) => !inControl.has(part));
  return spot ?? words[0] ?? seenInside(thing, isTickable)[0] ?? thing;
}
