// What a value looks like, whatever its column.

import { readsAsTime } from "./quantities.ts";

export const isFigure = (text: string) => /^\P{L}*\d\P{L}*\p{L}{0,3}$/u.test(text);

/** Values of one type can be mistaken for each other: two people's names, but not a name and a date. */
export function valueTypeOf(text: string): string {
  if (/^\S+@\S+$/.test(text)) return "address";
  if (isFigure(text) || readsAsTime(text)) return "figure";
  if (/^[\w#./-]*\d[\w#./-]*$/.test(text)) return "code";
  if (/\p{Script=Han}/u.test(text)) return text.length > 8 ? "sentence" : "name";
  if (/^\p{Ll}\S*$/u.test(text)) return "handle";
  return text.split(" ").filter((word) => /^\p{Ll}/u.test(word)).length > 1 ? "sentence" : "name";
}
