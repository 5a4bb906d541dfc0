// What a page has now that it did not have on an earlier Screen.

import type { Thing, View } from "../things.ts";
import { textOf } from "../things.ts";

/** It has come up on this page since `before`. */
export function isNew({ view, before }: { view: View; before?: View }, thing: Thing): boolean {
  if (before?.root.id !== view.root.id) return false;
  const was = before.byId.get(thing.id);
  return !was || was.unseen !== undefined;
}

/** The lines of a text that an earlier page did not have. */
export function linesNewSince(earlier: View, text: string): string[] {
  const known = new Set(textOf(earlier.root).split("\n"));
  return text.split("\n").filter((line) => !known.has(line));
}

export const isSamePath = (one: View, other: View) => one.url.split(/[?#]/)[0] === other.url.split(/[?#]/)[0];
