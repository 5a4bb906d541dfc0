// Good news vouches for an action only if it is news of that action.

import { DEED_REPORTS, OF_CART, PLAIN_NEWS, SOME_DEED } from "../../locales/action-words.ts";
import { ADD_TO_CART } from "../../locales/page-words.ts";
import { rowAround } from "../../screen/model/collections.ts";
import { namesOfRow } from "../../screen/model/records.ts";
import { affirms, containsWords, fold } from "../../screen/text/words.ts";
import { type Thing, textOf, type View } from "../../screen/things.ts";
import type { Act } from "./act.ts";
import { soundsWell } from "./reactions.ts";

export const goodNews = ({ messages }: View) =>
  messages.filter(({ text, tone }) => tone === "success" || soundsWell(text)).map(({ text }) => text);

/** It names a neighbour of the record that was acted on, and not that record. */
export function isOfAnother(news: string, control: Thing): boolean {
  const row = rowAround(control);
  const isNamed = (record: Thing) =>
    namesOfRow(record).some((name) => /\p{L}/u.test(name) && containsWords(news, name));
  return (
    !!row?.parent && !isNamed(row) && row.parent.children.some((each) => rowAround(each) === each && isNamed(each))
  );
}

/** It reports the deed that the step asks for, or none in particular. */
export function isOfDeed({ words, purpose }: Act, control: Thing, news: string): boolean {
  const [said, label] = [fold(news), fold(textOf(control))];
  if ([label, ...words].some((name) => ADD_TO_CART.test(fold(name)))) {
    const rest = words.reduce((text, name) => text.replace(fold(name), ""), said).replace(PLAIN_NEWS, "");
    return !/\b0 \p{L}/u.test(said) && (OF_CART.test(said) || !/\p{L}{2}/u.test(rest));
  }
  const deeds = DEED_REPORTS.filter(([asks]) => asks.test(fold(purpose)) || asks.test(label));
  return deeds.length === 0 || !SOME_DEED.test(said) || deeds.some(([, reports]) => affirms(said, reports));
}
