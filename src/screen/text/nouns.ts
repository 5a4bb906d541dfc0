// Whether a title, a header or a class name speaks of a noun.

import { LIST_WORD, markupWords, RUNS_ON } from "../../locales/markup-words.ts";
import { AFTER_SUBJECT } from "../../locales/page-words.ts";
import { CONTENT_NOUN, SHAPE_NOUN } from "../../locales/place-words.ts";
import { containsWords, fold, looseKey, nameKey, occurrences } from "./words.ts";

const singular = (word: string) =>
  word
    .replace(/^people$/, "person")
    .replace(/ies$/, "y")
    .replace(/(?<=ss|x|ch|sh|us)es$/, "")
    .replace(/(?<![su])s$/, "");

export const inSingular = (text: string) => fold(text).replace(/[a-z]+/g, singular);

/** Anywhere in the words, in the singular or the plural. */
export const mentions = (words: string | undefined, noun: string) =>
  words !== undefined && containsWords(inSingular(words), inSingular(noun));

export const isNoun = (words: string, noun: string) =>
  looseKey(nameKey(inSingular(words))) === looseKey(inSingular(noun));

/** The noun is what the words are about: "Recent orders" and "Order history" are of orders, "Customer orders" too. */
export function isAbout(words: string | undefined, noun: string): boolean {
  if (words === undefined) return false;
  const text = inSingular(words);
  return occurrences(text, inSingular(noun)).some(({ end }) => AFTER_SUBJECT.test(text.slice(end)));
}

/** A bar is written as one word or as two. */
const joined = (words: string) => words.replace(/ (?=bar\b)/g, "");

/** Whether the words of a class name or an id speak of a noun, in any language. */
export function markupMentions(words: string | undefined, noun: string): boolean {
  if (words === undefined) return false;
  const said = `${words} ${words.replace(RUNS_ON, "")} ${joined(words)}`;
  return [noun, joined(noun), ...(markupWords(inSingular(noun)) ?? markupWords(fold(noun)) ?? [])].some((each) =>
    mentions(said, each),
  );
}

/** Whether one class name or id is the name of a noun's place. Its last word says what it is, unless that is only a shape. */
export function markupNames(name: string, noun: string): boolean {
  if (!markupMentions(name, noun)) return false;
  const cut = name.lastIndexOf(" ");
  const [rest, last] = [name.slice(0, Math.max(cut, 0)), name.slice(cut + 1)];
  if (markupMentions(last, noun) || !markupMentions(rest, noun)) return true;
  const isShape = SHAPE_NOUN.test(last) || CONTENT_NOUN.test(last) || LIST_WORD.test(last);
  return isShape && markupNames(rest, noun);
}
