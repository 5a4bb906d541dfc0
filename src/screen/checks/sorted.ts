import type { CheckOf } from "../../core/op/check.ts";
import { message } from "../../locales/messages.ts";
import { RANKED } from "../../locales/page-words.ts";
import { asCollection } from "../model/collections.ts";
import type { PageState } from "../page-state.ts";
import { momentIn, numberIn, readsAsTime } from "../text/quantities.ts";
import { fold } from "../text/words.ts";
import { entriesOf, entryText } from "./contents.ts";
import type { Finding } from "./finding.ts";
import { about, covering, decided, listed, unknown } from "./finding.ts";

const MEASURE = /^[(-]?(?:[A-Z]{0,3}\p{Sc}|[A-Z]{3} )? ?-?\d[\d.,]* ?(?:[%\p{Sc}]|\p{L}{1,3})?\)?$/u;

const LEADS_WITH_FIGURE = /^[(-]?\p{Sc}? ?\d/u;

type Ordering = (one: string, other: string) => number;

/** "From $300" and "Q1 2026" have an order that is not that of their letters, as "SO-12" and "Sales 2024" have not. */
function mayHideQuantities(values: string[]): boolean {
  if (values.filter((value) => /\d/.test(value)).length * 2 < values.length) return false;
  const isNumbered = new Set(values.map((value) => value.replace(/\d+/, ""))).size === 1;
  const leads = values.map((value) => /^\p{L}*/u.exec(fold(value))?.[0] ?? "");
  const isWorded = new Set(leads).size * 2 > values.length + 1 || (values.length === 2 && leads[0] !== leads[1]);
  return !isNumbered && (!isWorded || leads.some((lead) => RANKED.test(lead) || readsAsTime(lead)));
}

/** Numbers and dates have one order. Text has several fair ones, and apps differ in which they use. */
function orderingsFor(values: string[]): Ordering[] {
  // Version 1.10 comes after 1.9.
  const fractions = values.map((value) => /^\d+\.(\d+)$/.exec(value)?.[1]);
  // No decimal is written "1.10" beside "1.9".
  const isVersions =
    fractions.every(Boolean) &&
    new Set(fractions.map((each) => each?.length)).size > 1 &&
    fractions.some((each) => /.0$/.test(each ?? ""));
  if (isVersions || values.every((value) => /^v\d+(\.\d+)+$|^\d{1,2}\.\d+\.\d{1,2}$/i.test(value)))
    return [new Intl.Collator("en", { numeric: true }).compare];
  for (const measure of [momentIn, numberIn]) {
    const shapes = new Set(values.map((value) => value.replace(/[-\d.,()]+|s\b/g, "")));
    const comparable =
      values.every((value) => measure(value) !== undefined) && (measure === momentIn || shapes.size === 1);
    if (comparable) return [(one, other) => (measure(one) ?? 0) - (measure(other) ?? 0)];
  }
  if (values.every((value) => /^[\d\s/.:-]+$|^[\d.,]+ ?\p{L}{1,8}( ago)?$/u.test(value))) return [];
  // Among prices, one "Free" or "–" must not let 1,200 come before 90 as text does; nor may April come before January.
  const measured = values.filter(
    (value) =>
      MEASURE.test(value) ||
      readsAsTime(value) ||
      LEADS_WITH_FIGURE.test(value) ||
      momentIn(value.split(/\n| by /)[0] ?? "") !== undefined ||
      RANKED.test(fold(value)),
  );
  if (measured.length * 2 >= values.length) return [];
  if (mayHideQuantities(values)) return [];
  const byCode: Ordering = (one, other) => (one < other ? -1 : one > other ? 1 : 0);
  return [
    new Intl.Collator("en").compare,
    new Intl.Collator("en", { numeric: true }).compare,
    new Intl.Collator("zh").compare,
    byCode,
    (one, other) => byCode(fold(one), fold(other)),
  ];
}

export function sorted(page: PageState, { target, direction }: CheckOf<"sorted">): Finding {
  return about(page, target, "scope", (list) => {
    if (asCollection(list)?.form === "table") return unknown(message("doubt.whichColumn"), list);
    const values = entriesOf(list)
      .map(entryText)
      .filter((value) => value !== "");
    const seen = listed(values);
    if (new Set(values).size < 2) return unknown(message("doubt.tooFewValues"), list, seen);
    const orderings = orderingsFor(values);
    if (orderings.length === 0) return unknown(message("doubt.noOrdering"), list, seen);
    const signs = direction === "ascending" ? [1] : direction === "descending" ? [-1] : [1, -1];
    const follows = (ordering: Ordering, sign: number) =>
      values.slice(1).every((value, index) => sign * ordering(values[index] ?? "", value) <= 0);
    const isSorted = orderings.some((ordering) => signs.some((sign) => follows(ordering, sign)));
    return isSorted ? covering(list, decided(true, seen, list)) : decided(false, seen, list);
  });
}
