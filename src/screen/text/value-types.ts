// What a value looks like, whatever its column.

import type { NOUNS_OF_FORM } from "../../locales/markup-words.ts";
import { isAmount, numberIn, readsAsTime } from "./quantities.ts";

export const isFigure = (text: string) => /^\P{L}*\d\P{L}*\p{L}{0,3}$/u.test(text);

/** What a figure is by the way that it is written. */
export function formOfFigure(text: string): keyof typeof NOUNS_OF_FORM | undefined {
  if (!/\d/.test(text)) return /\p{L}/u.test(text) && readsAsTime(text) ? "time" : undefined;
  if (/^\+?\d{7,}$|^[+(][\d ()-]{9,}$|^\d{3}([ -]\d{3,4}){1,2}$/.test(text)) return "digits";
  if (isFigure(text)) {
    if (/\p{Sc}|\d ?[A-Z]{3}$/u.test(text) || (isAmount(text) && /\.\d\d$|\D$/.test(text))) return "money";
    if (/[%％]$/.test(text)) return "share";
    if (numberIn(text) !== undefined && !(/\p{L}/u.test(text) && readsAsTime(text))) return "count";
  }
  return readsAsTime(text) ? "time" : undefined;
}

/** Values of one type can be mistaken for each other: two people's names, but not a name and a date. */
export function valueTypeOf(text: string): string {
  if (/^\S+@\S+$/.test(text)) return "address";
  if (isFigure(text) || readsAsTime(text)) return "figure";
  if (/^[\w#./-]*\d[\w#./-]*$/.test(text)) return "code";
  if (/\p{Script=Han}/u.test(text)) return text.length > 8 ? "sentence" : "name";
  if (/^\p{Ll}\S*$/u.test(text)) return "handle";
  return text.split(" ").filter((word) => /^\p{Ll}/u.test(word)).length > 1 ? "sentence" : "name";
}
