// "The top row" is at one end of its list. "The latest" may be at either, unless the list's dates show which.
import type { Check } from "../../../core/op/check.ts";
import { message } from "../../../locales/messages.ts";
import { ENDS, NEWEST, OLDEST } from "../../../locales/model-words.ts";
import { bind } from "../../../screen/bind/bind.ts";
import { collectionOfRow } from "../../../screen/model/collections.ts";
import type { PageState } from "../../../screen/page-state.ts";
import { momentIn } from "../../../screen/text/quantities.ts";
import { type Thing, textOf, textsIn } from "../../../screen/things.ts";
import { refuse } from "../refusal.ts";
import { targetsOf } from "./check-parts.ts";

/** The ordinals that the words may mean. */
export function endsIn(said: string): number[] {
  const ends = ENDS.flatMap(([ordinal, words]) => (words.test(said) ? ordinal : []));
  return ends.length === 0 && (NEWEST.test(said) || OLDEST.test(said)) ? [1, -1] : ends;
}

/** For each date by which the rows are in order, the ordinal of the newest. */
function newestEnds(rows: Thing[]): number[] {
  const moments = rows.map((row) => textsIn(row).flatMap((text) => momentIn(textOf(text)) ?? []));
  return (moments[0] ?? []).flatMap((_, at) => {
    const column = moments.map((each) => each[at] ?? Number.NaN);
    const steps = column.slice(1).map((moment, row) => moment - (column[row] ?? Number.NaN));
    const [rises, falls] = [steps.every((step) => step >= 0), steps.every((step) => step <= 0)];
    return rises === falls ? [] : rises ? -1 : 1;
  });
}

/** Throws a Refusal. */
export function requireEndByDate(said: string, check: Check, page: PageState): void {
  const age = Number(NEWEST.test(said)) - Number(OLDEST.test(said));
  for (const target of targetsOf(check)) {
    if (age === 0 || target.kind !== "row" || Math.abs(target.ordinal ?? 0) !== 1) continue;
    const [row] = bind(page, target, "scope").things;
    const ends = newestEnds((row && collectionOfRow(row)?.rows) ?? []);
    if (ends.length > 0 && !ends.some((end) => end * age === target.ordinal)) refuse(message("fit.otherEnd"));
  }
}
