import type { CheckOf } from "../../core/op/check.ts";
import type { Words } from "../../core/op/target.ts";
import { Name, textsNamed } from "../bind/names.ts";
import type { PageState } from "../page-state.ts";
import { momentIn, numberIn, readsAsTime } from "../text/quantities.ts";
import { containsWords, fold, occurrences } from "../text/words.ts";
import { asDrawn, closest, collect, comesBefore, innermost, isSeen, isShort, type Thing, textOf } from "../things.ts";
import { entriesOf, entryText, listed } from "./contents.ts";
import { about, decided, type Finding, inScope, unknown } from "./finding.ts";

/** Where a text stands: as the whole of something if it does anywhere, else as a part. */
function placesOf(scope: Thing, words: Words): Thing[] {
  const pool = collect(scope, isSeen).filter(
    (thing) => !closest(thing, ({ role }) => role === "alert" || role === "combobox"),
  );
  const whole = textsNamed(pool, new Name(words));
  const places =
    whole.length > 0
      ? whole
      : innermost(pool.filter((thing) => isShort(thing, 200) && containsWords(textOf(thing), words.text)));
  const inRows = places.filter((place) => closest(place, ({ role }) => role === "row"));
  return inRows.length > 0 ? inRows : places;
}

export function order(context: PageState, { texts, within }: CheckOf<"order">): Finding {
  return inScope(context, within, (scope) => {
    const places = texts.map((words) => placesOf(scope, words));
    const absent = texts.find((_, index) => places[index]?.length === 0);
    if (absent)
      return {
        truth: absent.literal ? "missing" : "unmatched",
        seen: `"${absent.text}" is not there`,
        sought: absent.text,
        subject: scope,
      };
    const startOf = (place: Thing, index: number) =>
      occurrences(fold(textOf(place)), fold(texts[index]?.text ?? ""))[0]?.start ?? 0;
    const precedes = (one: Thing, other: Thing, index: number) =>
      one === other ? startOf(one, index) < startOf(one, index + 1) : comesBefore(one, other);
    const pairs = places
      .slice(1)
      .map((later, index) => (places[index] ?? []).flatMap((one) => later.map((other) => precedes(one, other, index))));
    const drawn = asDrawn(places.flat());
    const seen = listed(drawn.map(textOf));
    if (pairs.some((pair) => pair.every((before) => !before))) return decided(false, seen, drawn[0]);
    return pairs.flat().every(Boolean)
      ? decided(true, seen, drawn[0])
      : unknown("Some of them are there more than once. Say in which list or column.", drawn[0], seen);
  });
}

const MEASURE = /^[(-]?(?:[A-Z]{0,3}\p{Sc}|[A-Z]{3} )? ?-?\d[\d.,]* ?(?:[%\p{Sc}]|\p{L}{1,3})?\)?$/u;

type Ordering = (one: string, other: string) => number;

/** Numbers and dates have one order. Text has several fair ones, and apps differ in which they use. */
function orderingsFor(values: string[]): Ordering[] {
  // Version 1.10 comes after 1.9.
  if (values.every((value) => /^v\d+(\.\d+)+$/i.test(value)))
    return [new Intl.Collator("en", { numeric: true }).compare];
  for (const measure of [momentIn, numberIn]) {
    const shapes = new Set(values.map((value) => value.replace(/[-\d.,()]+|s\b/g, "")));
    const comparable =
      values.every((value) => measure(value) !== undefined) && (measure === momentIn || shapes.size === 1);
    if (comparable) return [(one, other) => (measure(one) ?? 0) - (measure(other) ?? 0)];
  }
  if (values.every((value) => /^[\d\s/.:-]+$|^[\d.,]+ ?\p{L}{1,8}( ago)?$/u.test(value))) return [];
  // Among prices, one "Free" or "–" must not let 1,200 come before 90 as text does; nor may April come before January.
  const measured = values.filter((value) => MEASURE.test(value) || readsAsTime(value));
  if (measured.length * 2 >= values.length) return [];
  const byCode: Ordering = (one, other) => (one < other ? -1 : one > other ? 1 : 0);
  return [
    new Intl.Collator("en").compare,
    new Intl.Collator("en", { numeric: true }).compare,
    new Intl.Collator("zh").compare,
    byCode,
    (one, other) => byCode(fold(one), fold(other)),
  ];
}

export function sorted(context: PageState, { target, direction }: CheckOf<"sorted">): Finding {
  return about(context, target, "scope", (list) => {
    if (list.role === "table") return unknown("Say by which column.", list);
    const values = entriesOf(list)
      .map(entryText)
      .filter((value) => value !== "");
    const seen = listed(values);
    if (new Set(values).size < 2)
      return unknown("With fewer than two different values, any order would do.", list, seen);
    const orderings = orderingsFor(values);
    if (orderings.length === 0) return unknown("Sayso cannot tell how these values are ordered.", list, seen);
    const signs = direction === "ascending" ? [1] : direction === "descending" ? [-1] : [1, -1];
    const follows = (ordering: Ordering, sign: number) =>
      values.slice(1).every((value, index) => sign * ordering(values[index] ?? "", value) <= 0);
    return decided(
      orderings.some((ordering) => signs.some((sign) => follows(ordering, sign))),
      seen,
      list,
    );
  });
}
