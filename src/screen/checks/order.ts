import type { CheckOf } from "../../core/op/check.ts";
import type { Words } from "../../core/op/target.ts";
import { message } from "../../locales/messages.ts";
import { bestOf } from "../../util/lists.ts";
import { Name, textsNamed } from "../bind/names.ts";
import { recordOfAnchor } from "../bind/nearness.ts";
import { signOfRow } from "../bind/rows.ts";
import { asDrawn, comesBefore } from "../geometry.ts";
import { collectionOfRow, isChrome } from "../model/collections.ts";
import type { PageState } from "../page-state.ts";
import { containsWords, fold, occurrences } from "../text/words.ts";
import { closest, collect, innermost, isSeen, isShort, type Thing, textOf } from "../things.ts";
import { covering, decided, type Finding, inScope, listed, unknown } from "./finding.ts";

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
  const name = new Name(words);
  const signs = places.map(
    (place) =>
      [recordOfAnchor(place)].map(
        (row) => row && collectionOfRow(row) && !isChrome(row) && (signOfRow(row, name) ?? "other"),
      )[0],
  );
  // A record stands where its own row does, and not where another mentions it.
  return bestOf(places, (place) => ["key", "value"].indexOf(String(signs[places.indexOf(place)])) + 1 || 3);
}

export function order(page: PageState, { texts, within }: CheckOf<"order">): Finding {
  return inScope(page, within, (scope) => {
    const places = texts.map((words) => placesOf(scope, words));
    const absent = texts.find((_, index) => places[index]?.length === 0);
    if (absent)
      return covering(
        scope,
        {
          truth: absent.literal ? "missing" : "unmatched",
          seen: message("seen.lacks", absent.text),
          sought: absent.text,
          subject: scope,
        },
        absent.text,
      );
    const isMention = (place: Thing, index: number) => {
      const row = recordOfAnchor(place);
      const sign =
        row && collectionOfRow(row) && !isChrome(row)
          ? signOfRow(row, new Name(texts[index] ?? { text: "", literal: true }))
          : "value";
      return sign !== "key" && sign !== "value";
    };
    const isRecord = (place: Thing, index: number) => recordOfAnchor(place) !== undefined && !isMention(place, index);
    const mention = places.flatMap((each, index) => each.filter((place) => isMention(place, index)))[0];
    if (mention && places.some((each, index) => each.some((place) => isRecord(place, index))))
      return unknown(message("doubt.otherColumn"), mention);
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
      : unknown(message("doubt.repeated"), drawn[0], seen);
  });
}
