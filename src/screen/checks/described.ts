// A check whose unquoted subject is no label on the page. The words may only describe the thing.

import type { CheckOf } from "../../core/op/check.ts";
import type { Words } from "../../core/op/target.ts";
import { message } from "../../locales/messages.ts";
import { NAMING } from "../../locales/page-words.ts";
import { COUNT_OF, COUNTER, PIECE_NOUN, TOTAL_OF_PAGER } from "../../locales/place-words.ts";
import { bind, bindAll } from "../bind/bind.ts";
import type { Miss } from "../bind/binding.ts";
import { candidate } from "../bind/candidate.ts";
import { isMarkedAs, unmarkedPieces } from "../bind/conditions.ts";
import { descriptionOf, isInFormFor, isInMarkupOf, isInPlaceOf } from "../bind/described-places.ts";
import { Name } from "../bind/names.ts";
import { signOfRow } from "../bind/row-names.ts";
import { isNew } from "../model/changes.ts";
import { collectionOfRow, isListed } from "../model/collections.ts";
import { failureOf } from "../model/coverage.ts";
import { isChrome } from "../model/incidental.ts";
import { totalsIn } from "../model/paging.ts";
import { detailsOf } from "../model/records.ts";
import type { PageState } from "../page-state.ts";
import { inSingular, isNoun } from "../text/nouns.ts";
import { valueTypeOf } from "../text/value-types.ts";
import { containsWords, excerpt, fold, isSameText } from "../text/words.ts";
import type { Thing } from "../things.ts";
import {
  allTextOf,
  closest,
  holds,
  innermost,
  isControl,
  isInside,
  isShort,
  seenInside,
  textOf,
  textsIn,
} from "../things.ts";
import { compareShown } from "./compare.ts";
import type { Finding } from "./finding.ts";
import { covering, decided, unknown } from "./finding.ts";

type Reads = CheckOf<"reads">;

/** In a record that labels nothing, a piece is known by being the record's name, by its class, or by standing alone. */
function inRecord(page: PageState, row: Thing, noun: Words, value: Words): Finding | undefined {
  // "The first row's product" is what that row is called, where the rows are products.
  const isItsName = () =>
    NAMING.test(fold(noun.text)) ||
    bindAll(page, { kind: "list", name: noun }, "scope").things.some((list) => isInside(row, list));
  if (signOfRow(row, new Name(value)) === "key" && isItsName()) return decided(true, excerpt(textOf(row)), row);
  const piece = textsIn(row).find((text) => new Name(value).fit(textOf(text)) !== undefined);
  // A piece that has a label of its own is what that label says.
  const hasLabel = detailsOf(row).some(
    ({ text, label }) => isSameText(text, value.text) && containsWords(textOf(row), `${label}:`),
  );
  const isKnown =
    piece &&
    collectionOfRow(row)?.headers.length === 0 &&
    (isMarkedAs(piece, fold(noun.text)) || (!hasLabel && unmarkedPieces(row, noun.text).includes(piece)));
  return isKnown ? decided(true, textOf(piece), piece) : undefined;
}

/** "The counter" and "the status line" are whichever text says the words, of those that may be in such a place. */
function asPlainText(page: PageState, { target, value, compare: comparison }: Reads): Finding | undefined {
  const says = (text: string) => compareShown(text, comparison, value).truth === "true";
  const place =
    target.kind === "message" && !target.name
      ? { name: { text: "text", literal: false }, within: target.within }
      : target;
  const { things, candidates } = descriptionOf(place) ? bind(page, place, "scope") : { things: [], candidates: [] };
  const lines = innermost(
    things.flatMap((area) => seenInside(area, (thing) => isShort(thing, 200) && says(textOf(thing)))),
  );
  const line = lines.find((thing) => !closest(thing, isControl) && (place === target || isNew(page, thing)));
  return line && { ...decided(true, excerpt(textOf(line)), line), candidates };
}

/** The value stands by itself in markup that speaks of the noun, and is no button's caption. */
function asMarkedPiece(
  page: PageState,
  { target, value, compare: comparison }: Reads,
  scope: Thing,
): Finding | undefined {
  const noun = descriptionOf({ name: target.name }, true)?.words.replace(PIECE_NOUN, "").trim();
  if (!noun) return undefined;
  const says = (text: Thing) => compareShown(textOf(text), comparison, value).truth === "true";
  const isOwn = (text: Thing) => !isChrome(text) && (scope !== page.view.root || !isListed(text));
  // "The status" may be marked "status-open", but "the comments" are a place.
  const isMarked = inSingular(noun) === noun ? isInMarkupOf : isInPlaceOf;
  const pieces = textsIn(scope).filter(
    (text) =>
      isOwn(text) &&
      !closest(text, ({ role }) => role === "button") &&
      isMarked(text, noun, 3) &&
      !isInFormFor(text, noun),
  );
  const piece = pieces.find(says);
  // An old price and a new one are both marked as prices.
  const isRival = (other: Thing) =>
    !says(other) &&
    !other.struck &&
    !isNoun(textOf(other), noun) &&
    !!piece &&
    valueTypeOf(textOf(other)) === valueTypeOf(textOf(piece)) &&
    isInMarkupOf(other, noun, 2);
  if (!piece || (comparison === "is" && pieces.some(isRival))) return undefined;
  return { ...decided(true, textOf(piece), piece), candidates: candidate(piece, "class", "value") };
}

/** "The star count" is the figure before that noun, or one that is a link to what it counts. */
function figureCalled({ view }: PageState, { target, value, compare: comparison }: Reads): Finding | undefined {
  const name = fold(target.name?.text ?? "");
  const noun = COUNT_OF.test(name) && !target.within ? name.replace(COUNT_OF, "") : undefined;
  const counts = (link: Thing) => {
    const [, figure, words] = /^(\d+)\s*(\D*)$/.exec(textOf(link)) ?? [];
    const said = words || link.name || link.hints?.title || link.hints?.href?.split("/").at(-1);
    return noun && figure && said && isNoun(said, noun) ? figure : [];
  };
  const links = seenInside(view.root, (thing) => thing.role === "link" && isShort(thing, 30) && !isListed(thing));
  const [figure, other] = new Set(links.flatMap(counts));
  return figure && !other ? compareShown(figure, comparison, value) : undefined;
}

/** Words that are nowhere in an area are not its value, whichever part of it is meant. */
export function notAnywhere({ view }: PageState, area: Thing, words: string): Finding | undefined {
  const isSaid = ({ value, name, hints }: Thing) =>
    [value, name, hints?.title].some((text) => text && containsWords(text, words));
  if (containsWords(allTextOf(area), words) || holds(area, isSaid) || failureOf(view, [])) return undefined;
  return covering(area, { truth: "false", subject: area, sought: words }, words);
}

/** "The unread count" of a link or a tab is the figure that it shows beside its name. */
function badgeOf(
  page: PageState,
  { target: { name, within }, value, compare: comparison }: Reads,
): Finding | undefined {
  const isCount = within?.name && COUNTER.test(fold(name?.text ?? ""));
  const [entry, rival] = isCount
    ? bind(page, { kind: "link", name: within.name, within: within.within }, "look").things
    : [];
  const figure = entry && !rival ? /(?<=\D)[([]?(\d+)[)\]]?$/.exec(textOf(entry))?.[1] : undefined;
  return figure && !within?.name?.text.includes(figure) ? compareShown(figure, comparison, value, entry) : undefined;
}

/** A pager's total is the figure in "Total 42" or 共 42 条. */
function totalOfPager(
  { target: { name, within }, value, compare: comparison }: Reads,
  miss: Miss,
): Finding | undefined {
  const isAsked = within?.kind === "pagination" && !miss.isScope && TOTAL_OF_PAGER.test(fold(name?.text ?? ""));
  const [total, other] = isAsked ? totalsIn(miss.scope) : [];
  return total !== undefined && other === undefined && /^\d+$/.test(value.text)
    ? compareShown(String(total), comparison, value, miss.scope)
    : undefined;
}

export function describedValue(page: PageState, check: Reads, miss: Miss): Finding | undefined {
  const { target, value } = check;
  const count = badgeOf(page, check) ?? figureCalled(page, check) ?? totalOfPager(check, miss);
  if (count) return count;
  const isPlain = miss.part === target && !miss.doubt && (!target.kind || target.kind === "message") && value.literal;
  if (
    !isPlain ||
    !/\p{L}{2}|\d\S/u.test(value.text) ||
    !["is", "contains", "startsWith", "endsWith"].includes(check.compare)
  )
    return undefined;
  const { scope } = miss;
  // "Its status" may be said of the page's record, of which the row before was only one line.
  const area = target.within?.ref && !target.within.kind ? page.view.root : scope;
  if (target.name && collectionOfRow(scope))
    return inRecord(page, scope, target.name, value) ?? notAnywhere(page, area, value.text);
  return asPlainText(page, check) ?? asMarkedPiece(page, check, scope) ?? notAnywhere(page, page.view.root, value.text);
}

/** A value that was read from a guess, and differs. If the page has the words elsewhere, the guess may be wrong. */
export function doubtGuessedValue(page: PageState, check: Reads, finding: Finding): Finding | undefined {
  const { target, value } = check;
  const [scope] = target.within ? bind(page, target.within, "scope").things : [page.view.root];
  const isThere = (text: Thing) => !isInside(text, finding.subject ?? text) && isSameText(textOf(text), value.text);
  if (!scope || check.not || !/\p{L}/u.test(value.text) || !textsIn(scope).some(isThere)) return undefined;
  return asMarkedPiece(page, check, scope) ?? unknown(message("doubt.outsideScope"), finding.subject, finding.seen);
}
