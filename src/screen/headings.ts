// Signs that a list or a table belongs to some other section than the one that a noun names.

import { EMPTINESS, LACK } from "../locales/page-words.ts";
import { mentions } from "./areas.ts";
import { fold } from "./text/words.ts";
import { seenInside, type Thing, textOf, type View } from "./things.ts";

const headingsOf = (view: View) => seenInside(view.root, ({ role }) => role === "heading");
const lastBefore = (headings: Thing[], thing: Thing) => headings.findLast(({ order }) => order < thing.order);
const isAbout = (thing: Thing | undefined, noun: string) => thing !== undefined && mentions(textOf(thing), noun);
const rankOf = ({ level = 2 }: Thing) => level;

/** Its own heading says something else, and the noun's heading is not of a higher rank. */
export function isUnderPeer(view: View, collection: Thing, noun: string): boolean {
  const headings = headingsOf(view);
  const own = lastBefore(headings, collection);
  const named = headings.filter((heading) => isAbout(heading, noun));
  return own !== undefined && named.length > 0 && named.every((each) => each !== own && rankOf(each) >= rankOf(own));
}

function emptyNotesOf(view: View, headings: Thing[], noun: string): Thing[] {
  return seenInside(view.root, ({ text }) => text !== undefined).filter((note) => {
    const words = fold(textOf(note));
    if (mentions(LACK.exec(words)?.[1], noun)) return true;
    return EMPTINESS.test(words) && (isAbout(note, noun) || isAbout(lastBefore(headings, note), noun));
  });
}

/** Tests for "Your cart is empty", then "You may also like" and a list. It reads the page once, however many lists it has. */
export function emptyNoteTest(view: View, noun: string): (collection: Thing) => boolean {
  const headings = headingsOf(view);
  let notes: Thing[] | undefined;
  return (collection) => {
    const own = lastBefore(headings, collection);
    if (!own || isAbout(own, noun)) return false;
    notes ??= emptyNotesOf(view, headings, noun);
    return notes.some(({ order }) => order < own.order);
  };
}
