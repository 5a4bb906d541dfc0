// A toast, a banner, a drawer and a tooltip have a shape, which not every message or box has.

import type { Target, Words } from "../../core/op/target.ts";
import { message } from "../../locales/messages.ts";
import { BANNER, DRAWER, TOAST } from "../../locales/page-words.ts";
import type { PageState } from "../page-state.ts";
import { containsWords, fold } from "../text/words.ts";
import type { Thing, View } from "../things.ts";
import { closest, hasWord, holds, isMarkedMessage, seenInside, textOf } from "../things.ts";
import type { Finding } from "./finding.ts";
import { unknown } from "./finding.ts";

const isCalled = (sort: RegExp, noun?: Words) => noun !== undefined && sort.test(fold(noun.text));
export const namesMessageShape = (noun?: Words) => isCalled(TOAST, noun) || isCalled(BANNER, noun);

const isBanner = (thing: Thing) =>
  isMarkedMessage(thing) || thing.role === "header" || hasWord(thing, /\b(banner|hero|callout|announcement)\b/);

/** Whether a box has the shape of the message that the step speaks of. Any box will do for a plain "message". */
export function hasMessageShape(box: Thing, noun?: Words): boolean {
  if (isCalled(TOAST, noun)) return closest(box, ({ toast }) => toast === true) !== undefined;
  return !isCalled(BANNER, noun) || closest(box, isBanner) !== undefined;
}

/** The same, of the messages that the last action raised. */
export const raisedWithShape = ({ messages }: View, noun?: Words) =>
  messages.filter(({ toast, alert, native }) =>
    isCalled(TOAST, noun) ? toast : !isCalled(BANNER, noun) || (alert && !native),
  );

export const otherSort = (noun: string, { subject, seen }: Partial<Finding>) =>
  unknown(message("doubt.otherSort", noun), subject, seen);

/** Whether words that were found are in a toast or a banner. */
export function inMessageShape({ view }: PageState, words: string, noun: Words, finding: Finding): Finding {
  const isThere =
    raisedWithShape(view, noun).some(({ text }) => containsWords(text, words)) ||
    seenInside(view.root, (box) => hasMessageShape(box, noun) && containsWords(textOf(box), words)).length > 0;
  return isThere ? finding : otherSort(noun.text, finding);
}

function isAtEdge({ root }: View, { box: [x, y, width, height] = [0, 0, 0, 0] }: Thing): boolean {
  const [, , across = 0, down = 0] = root.box ?? [];
  return [x, y, across - x - width, down - y - height].filter((gap) => gap < 24).length === 3;
}

/** The word of the step that none of the things lives up to, if there is one. */
export function unmetShape(view: View, { kind, noun }: Target, things: Thing[]): string | undefined {
  const isTip = (each: Thing) =>
    each.role === "tooltip" || each.floats === true || each.toast === true || hasWord(each, /tip\b|\bpop/);
  if (kind === "tooltip" && !things.some((thing) => closest(thing, isTip))) return kind;
  const isDrawer = (each: Thing) => isAtEdge(view, each) || hasWord(each, /\bdrawer\b/);
  return isCalled(DRAWER, noun) && !things.some((thing) => isDrawer(thing) || holds(thing, isDrawer))
    ? noun?.text
    : undefined;
}
