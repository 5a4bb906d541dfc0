// Whether some words are seen in one area, and what makes their absence there doubtful.

import type { CheckOf } from "../../core/op/check.ts";
import type { Words } from "../../core/op/target.ts";
import { message } from "../../locales/messages.ts";
import { RELATED_TO } from "../../locales/page-words.ts";
import type { Search } from "../bind/binding.ts";
import type { Candidate } from "../bind/candidate.ts";
import { headersNamed } from "../bind/columns.ts";
import { Name, textsNamed } from "../bind/names.ts";
import { signOfRow } from "../bind/row-names.ts";
import { labelOf } from "../describe.ts";
import { loneCardAround } from "../model/cards.ts";
import { asCollection, collectionsIn, rowAround } from "../model/collections.ts";
import { isSearchBox } from "../model/fields.ts";
import { detailsOf, namesOfRow, titlesOfCard } from "../model/records.ts";
import type { PageState } from "../page-state.ts";
import { affirmsWords, containsWords, excerpt, fold } from "../text/words.ts";
import type { Thing } from "../things.ts";
import { allTextOf, closest, dialogOf, holds, isEntry, isInside, rootOf, seenInside, textOf } from "../things.ts";
import type { Finding } from "./finding.ts";
import { covering, decided, unknown } from "./finding.ts";
import { holderOf, isOtherValue, sightingsIn } from "./sightings.ts";

type See = CheckOf<"see">;

/** A field that the test has typed in, on this page or to get to it. */
function wasTypedIn({ earlier }: PageState, field: Thing): boolean {
  const hadOtherValue = ({ view }: Search) => [view.byId.get(field.id)].some((was) => was && was.value !== field.value);
  return field.focused === true || earlier(hadOtherValue);
}

/** A form that is refused comes back as a new page, with what was typed in it. */
function isFilledByApp(page: PageState, field: Thing, words: string): boolean {
  const isItsTwin = (each: Thing) =>
    isEntry(each) && labelOf(each) === labelOf(field) && !containsWords(each.value ?? "", words);
  return !wasTypedIn(page, field) && !page.earlier(({ view }) => holds(view.root, isItsTwin));
}

/** What is in a search box or a filter is the question, and no part of the answer. */
export function isQuery(field: Thing): boolean {
  const label = new Name({ text: labelOf(field), literal: true });
  return (
    isSearchBox(field) ||
    (!dialogOf(field) &&
      !rowAround(field) &&
      collectionsIn(rootOf(field)).some(({ headers }) => headersNamed(headers, label).length > 0))
  );
}

/** Words that are not among an area's text may still be somewhere that makes their absence doubtful. */
function notSeen(page: PageState, { text, within, times }: See, { thing: area, wider = [] }: Candidate): Finding {
  const says = (words?: string) => words !== undefined && containsWords(words, text.text);
  if (holds(area, (thing) => thing.stale === true && says(textOf(thing)))) return unknown(message("doubt.stale"), area);
  const [prompt] = seenInside(area, (thing) => says(thing.hints?.placeholder) && !thing.value);
  if (prompt) return unknown(message("doubt.placeholder"), prompt);
  const fields = seenInside(area, (thing) => isEntry(thing) && says(thing.value) && !isQuery(thing));
  const [field] = fields;
  if (field && !within && fields.every((each) => wasTypedIn(page, each)))
    return { truth: "typed", seen: message("seen.typed"), doubt: message("doubt.fieldValue"), subject: field };
  const given = fields.find(
    (each) =>
      each.role === "textbox" && affirmsWords(each.value ?? "", text.text) && isFilledByApp(page, each, text.text),
  );
  if (given && within && times === undefined) return decided(true, excerpt(given.value ?? ""), given);
  if (field) return unknown(message("doubt.fieldValue"), field);
  if (wider.some((other) => sightingsIn(other, text.text).plain > 0))
    return unknown(message("doubt.outsideScope"), area);

  const isHidden = says(allTextOf(area)) && !says(textOf(area));
  const seen = isHidden ? message("seen.hidden") : within && excerpt(textOf(area));
  const isKnown = () => isHidden || page.earlier(({ view }) => says(textOf(view.root)));
  const truth = text.literal ? "false" : isKnown() ? "absent" : "unmatched";
  return covering(area, { truth, subject: area, sought: text.text, seen }, text.text);
}

/** "Blocked by Launch" does not put Launch in this column, nor "for Blue mug" that mug in the cart. */
function isRecordElsewhere(holder: Thing, words: Words, scope: Thing): boolean {
  const row = scope.role === "page" ? undefined : rowAround(holder);
  const name = new Name(words);
  if (
    !row ||
    row.role === "row" ||
    signOfRow(row, name) === "key" ||
    detailsOf(row).some(({ text }) => name.fit(text) !== undefined)
  )
    return false;
  if (
    RELATED_TO.test(fold(textOf(holder)).split(fold(words.text))[0] ?? "") &&
    !namesOfRow(row).some((each) => containsWords(each, words.text))
  )
    return true;
  const cards = textsNamed(
    seenInside(rootOf(scope), (thing) => !isInside(thing, scope)),
    name,
  ).flatMap((text) => loneCardAround(text) ?? []);
  return cards.some((card) => titlesOfCard(card).some((title) => name.fit(title) !== undefined));
}

export function inText(page: PageState, check: See, scope: Candidate): Finding {
  const { plain, misleading } = sightingsIn(scope.thing, check.text.text);
  if (plain === 0 && !misleading) return notSeen(page, check, scope);
  const holder = holderOf(scope.thing, check.text.text);
  const seen = excerpt(textOf(closest(holder, (each) => each.breaks !== undefined) ?? holder));
  if (plain === 0) return unknown(message("doubt.misleading"), holder, seen);
  const isOfOneRow =
    scope.thing.role !== "page" &&
    rowAround(scope.thing.children[0] ?? scope.thing) !== undefined &&
    !asCollection(scope.thing) &&
    !scope.thing.column;
  if (isOfOneRow && plain === 1 && isOtherValue(holder, check.text.text))
    return unknown(message("doubt.otherValue"), holder, seen);
  if (plain === 1 && !isOfOneRow && isRecordElsewhere(holder, check.text, scope.thing))
    return unknown(message("doubt.otherColumn"), holder, seen);
  if (check.times === undefined) return decided(true, seen, holder);
  return covering(scope.thing, decided(plain === check.times, message("seen.times", plain), holder), check.text.text);
}
