import type { CheckOf } from "../../core/op/check.ts";
import type { Words } from "../../core/op/target.ts";
import { message } from "../../locales/messages.ts";
import { prefer } from "../../util/lists.ts";
import { Name, textsNamed } from "../bind/names.ts";
import { recordOfAnchor } from "../bind/nearness.ts";
import { signOfRow } from "../bind/row-names.ts";
import { asDrawn, comesBefore } from "../geometry.ts";
import { collectionOfRow } from "../model/collections.ts";
import { isChrome } from "../model/incidental.ts";
import type { PageState } from "../page-state.ts";
import { containsWords, fold, occurrences } from "../text/words.ts";
import { closest, innermost, isShort, seenInside, type Thing, textOf } from "../things.ts";
import { covering, decided, type Finding, inScope, listed, unknown } from "./finding.ts";

interface Place {
  thing: Thing;
  words: Words;
  /** Absent outside any record. */
  isOwnRow?: boolean;
}

/** Where a text stands: as the whole of something if it does anywhere, else as a part. */
function placesOf(scope: Thing, words: Words): Place[] {
  const name = new Name(words);
  const pool = seenInside(scope, (thing) => !closest(thing, ({ role }) => role === "alert" || role === "combobox"));
  const whole = textsNamed(pool, name);
  const things =
    whole.length > 0
      ? whole
      : innermost(pool.filter((thing) => isShort(thing, 200) && containsWords(textOf(thing), words.text)));
  const signed = things.map((thing) => {
    const row = recordOfAnchor(thing);
    return {
      thing,
      sign: row && collectionOfRow(row) && !isChrome(row) ? (signOfRow(row, name) ?? "mention") : undefined,
    };
  });
  // A record stands where its own row does, and not where another mentions it.
  const best = prefer(
    prefer(signed, ({ sign }) => sign === "key" || sign === "value"),
    ({ sign }) => sign === "key",
  );
  return best.map(({ thing, sign }) => ({ thing, words, isOwnRow: sign && sign !== "mention" }));
}

function precedes(one: Place, other: Place): boolean {
  const startOf = ({ thing, words }: Place) => occurrences(fold(textOf(thing)), fold(words.text))[0]?.start ?? 0;
  return one.thing === other.thing ? startOf(one) < startOf(other) : comesBefore(one.thing, other.thing);
}

export function order(page: PageState, { texts, within }: CheckOf<"order">): Finding {
  return inScope(page, within, (scope) => {
    const places = texts.map((words) => placesOf(scope, words));
    const absent = texts.find((_, index) => places[index]?.length === 0);
    if (absent) {
      const { text, literal } = absent;
      const seen = message("seen.lacks", text);
      return covering(scope, { truth: literal ? "missing" : "unmatched", seen, sought: text, subject: scope }, text);
    }
    const all = places.flat();
    const mention = all.find(({ isOwnRow }) => isOwnRow === false);
    if (mention && all.some(({ isOwnRow }) => isOwnRow)) return unknown(message("doubt.otherColumn"), mention.thing);

    const pairs = places
      .slice(1)
      .map((later, index) => (places[index] ?? []).flatMap((one) => later.map((other) => precedes(one, other))));
    const drawn = asDrawn(all.map(({ thing }) => thing));
    const seen = listed(drawn.map(textOf));
    if (pairs.some((pair) => pair.every((before) => !before))) return decided(false, seen, drawn[0]);
    return pairs.flat().every(Boolean)
      ? decided(true, seen, drawn[0])
      : unknown(message("doubt.repeated"), drawn[0], seen);
  });
}
