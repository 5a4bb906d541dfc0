import type { CheckOf } from "../../core/op/check.ts";
import type { Side, Target, Words } from "../../core/op/target.ts";
import { RECORD_NOUNS } from "../../locales/markup-words.ts";
import { message } from "../../locales/messages.ts";
import { RELATED_TO } from "../../locales/page-words.ts";
import { PIECE_NOUN } from "../../locales/place-words.ts";
import type { Search } from "../bind/bind.ts";
import { anchorsOf, bind, bindAll, placeOfNoun } from "../bind/bind.ts";
import type { Candidate } from "../bind/candidate.ts";
import { headersNamed } from "../bind/columns.ts";
import { isOfOtherSort } from "../bind/lists.ts";
import { Name, textsNamed } from "../bind/names.ts";
import { nearest, recordOfAnchor } from "../bind/nearness.ts";
import { signOfRow } from "../bind/row-names.ts";
import { labelOf } from "../describe.ts";
import { isOnSide, onSameLine } from "../geometry.ts";
import { loneCardAround } from "../model/cards.ts";
import { asCollection, collectionOfRow, collectionsIn, rowAround } from "../model/collections.ts";
import { areaAround, fieldArea, isSearchBox } from "../model/fields.ts";
import { isMessageKind } from "../model/notices.ts";
import { detailsOf, namesOfRow, titlesOfCard } from "../model/records.ts";
import { read, withoutControls } from "../model/values.ts";
import type { PageState } from "../page-state.ts";
import { markupMentions } from "../text/nouns.ts";
import { affirmsWords, containsWords, excerpt, fold, isSameText } from "../text/words.ts";
import type { Thing } from "../things.ts";
import {
  allTextOf,
  closest,
  dialogOf,
  holds,
  isEntry,
  isField,
  isInside,
  rootOf,
  seenInside,
  textOf,
  textsIn,
  textWithout,
  wrapperOf,
} from "../things.ts";
import { notAnywhere } from "./described.ts";
import { isEmptiedList } from "./emptiness.ts";
import type { Finding } from "./finding.ts";
import { about, agreed, covering, decided, inScope, isGuessed, missing, unknown } from "./finding.ts";
import { asNotice, asWhole, inNotices, inTone } from "./raised.ts";
import { holderOf, isOtherValue, sightingsIn } from "./sightings.ts";
import { inSort, isSortOfMessage, otherSort } from "./sorts.ts";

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

function inText(page: PageState, check: See, scope: Candidate): Finding {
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

/** What stands over or under a table is outside the box that holds it. */
function besideList({ view }: PageState, list: Thing, { text, side }: See): Finding | undefined {
  const holders = textsIn(view.root).filter((each) => affirmsWords(textOf(each), text.text));
  const [holder] = [...nearest(holders, list, side), ...nearest(holders, list)];
  return holder && decided(true, excerpt(textOf(holder)), holder);
}

function onItsSide(finding: Finding, anchor: Thing, side?: Side): Finding {
  const words = finding.subject;
  const isLevel = words && onSameLine(words, anchor) && (side === "above" || side === "below") && isField(anchor);
  if (!side || !words || isLevel || isOnSide(words, side, anchor)) return finding;
  return unknown(message("doubt.otherSide"), words, finding.seen);
}

function byAnchor(page: PageState, check: See, anchor: Thing): Finding {
  const words = check.text.text;
  const isOfForm = isField(anchor) || closest(anchor, ({ role }) => role === "label") !== undefined;
  const row = isOfForm || check.side === "above" || check.side === "below" ? undefined : recordOfAnchor(anchor);
  const area = row ?? (isField(anchor) ? fieldArea(anchor) : areaAround(anchor, undefined));
  const bubbles = anchor.focused && anchor.invalid ? page.view.messages.filter(({ tone }) => tone === "error") : [];
  const notes = [anchor.hints?.description ?? "", ...bubbles.map(({ text }) => text)];
  const finding =
    (asCollection(anchor) && besideList(page, anchor, check)) ||
    inText(page, check, { thing: area, signs: ["position"] });
  if (finding.truth === "true") return onItsSide(finding, anchor, check.side);
  const note = notes.find((text) => containsWords(text, words));
  if (note)
    return affirmsWords(note, words) ? decided(true, note, anchor) : unknown(message("doubt.misleading"), anchor, note);
  if (finding.truth === "unknown") return finding;
  // Words by some other field or in another row are surely not by this one; anywhere else, they might be meant.
  const fields = isField(anchor)
    ? seenInside(page.view.root, (thing) => isField(thing) && !isInside(thing, anchor))
    : [];
  const rows = (row && collectionOfRow(row)?.rows) ?? [];
  const claimed = new Set(
    [...fields.map(fieldArea), ...rows].flatMap((each) => (each.gathered ? each.children : each)),
  );
  const rest = textWithout(
    row ? (collectionOfRow(row)?.thing ?? row) : page.view.root,
    (part) => claimed.has(part),
    "\n",
  );
  return containsWords(rest, words)
    ? unknown(message("doubt.notByField"), anchor)
    : { ...finding, seen: excerpt(textOf(area)) };
}

function nearTarget(page: PageState, check: See, near: Target): Finding {
  const target = { within: check.within, ...near };
  if (!bind(page, target, "fill").miss) return about(page, target, "fill", (anchor) => byAnchor(page, check, anchor));
  return inScope(page, check.within, (_, scope) => {
    const { candidates, miss } = anchorsOf(page, [scope], near);
    return miss ? missing(miss) : agreed(candidates, (anchor) => byAnchor(page, check, anchor));
  });
}

/** "The milestone has been created" is what a message says but for the name that it quotes. */
function withoutItsName({ view }: PageState, { text, tone, notice, within, near }: See): Finding | undefined {
  const isOfMessage = !text.literal && (tone || notice) && !within && !near;
  const said = view.messages.find(
    (each) =>
      isOfMessage &&
      each.tone === (tone ?? each.tone) &&
      affirmsWords(each.text.replace(/ ?["“][^"”]*["”]/g, ""), text.text),
  );
  return said && decided(true, excerpt(said.text));
}

/** The place that a step names is not known, or is only guessed and lacks the words. Its noun may describe another. */
function inDescribed(page: PageState, check: See, named: Finding): Finding | undefined {
  const { within, near, text, not } = check;
  const isUnknown = named.truth === "unmatched" && named.miss !== undefined;
  if (!text.literal || !(isUnknown || (named.truth !== "true" && isGuessed(named)))) return undefined;
  const [place] = within && !near ? placeOfNoun(page, within) : [];
  const there = place && { ...inText(page, check, place), candidates: [place] };
  if (there && (there.truth === "true" || isUnknown)) return there;
  const isOnPage = containsWords(textOf(page.view.root), text.text);
  if (!isUnknown) return isOnPage && !not ? unknown(message("doubt.outsideScope"), named.subject) : undefined;
  return not ? undefined : notAnywhere(page, page.view.root, text.text);
}

function anywhere(page: PageState, check: See): Finding {
  const words = check.text.text;
  if (fold(words) === "") return unknown(message("doubt.noText"));
  const named = check.near
    ? nearTarget(page, check, check.near)
    : inScope(page, check.within, (_, scope) => inText(page, check, scope));
  const onScreen = inDescribed(page, check, named) ?? named;
  const hasGone = onScreen.sought !== undefined && inNotices(page, check) !== undefined;
  if (check.times !== undefined && hasGone) return unknown(message("doubt.uncountable"));
  if (check.times !== undefined)
    return check.times === 0 && onScreen.truth === "false" && onScreen.sought ? decided(true) : onScreen;
  const notice = inNotices(page, check) ?? withoutItsName(page, check);
  if (onScreen.truth === "true") return { ...onScreen, fleeting: notice?.fleeting };
  if (notice) return notice;
  const { miss } = onScreen;
  const isEmptied = isEmptiedList(page, miss);
  if (isEmptied && miss?.unseen && containsWords(allTextOf(miss.unseen), words))
    return unknown(message("doubt.hiddenList"));
  // A list or a message that has gone holds nothing, if the words are nowhere else either.
  if (!isEmptied && !isMessageKind(miss?.part.kind)) return onScreen;
  const onPage = inScope(page, undefined, (_, scope) => inText(page, { ...check, within: undefined }, scope));
  return onPage.truth === "true" || onPage.truth === "unknown" ? onScreen : onPage;
}

/** The product "SO-2" is not the order of that name. */
function namesOtherSort({ noun, text }: See, holder?: Thing): boolean {
  const row = holder && rowAround(holder);
  const list = row && collectionOfRow(row);
  if (!list || !noun || !RECORD_NOUNS.includes(fold(noun.text))) return false;
  return signOfRow(row, new Name(text)) === "key" && isOfOtherSort(list, noun.text);
}

export function see(page: PageState, check: See): Finding {
  const { text, whole, tone, notice } = check;
  let finding = anywhere(page, check);
  // In 'the status "Paid"', the page may have a label or a column of that name.
  const labelled =
    finding.truth === "true" && check.noun
      ? bindAll(page, { name: check.noun, within: check.within }, "read")
      : undefined;
  const values =
    labelled?.candidates.filter(({ signs }) => ["label", "header", "wordsBeside"].includes(signs[0])) ?? [];
  if (values.length > 0 && !values.some(({ thing }) => containsWords(read(thing).text, text.text)))
    return unknown(message("doubt.otherColumn"), finding.subject, finding.seen);
  if (finding.truth === "true" && values.length === 0 && namesOtherSort(check, finding.subject))
    return otherSort(check.noun?.text ?? "", finding);
  // In a table, a noun that is no badge or the like would be a column's name.
  const isUnderHeaders =
    check.noun &&
    finding.truth === "true" &&
    check.within?.kind === "row" &&
    finding.subject &&
    collectionOfRow(rowAround(finding.subject) ?? finding.subject)?.headers.length;
  if (isUnderHeaders && values.length === 0 && check.noun && !PIECE_NOUN.test(fold(check.noun.text)))
    return unknown(message("miss.noColumn", check.noun.text), finding.subject, finding.seen);
  // A badge or a chip says its words and no others, whatever it is made of.
  const holder =
    finding.truth === "true" && check.noun && !isSortOfMessage(check.noun) && !tone && !notice
      ? finding.subject
      : undefined;
  if (holder && new Name(text).fit(withoutControls(wrapperOf(holder))) === undefined)
    return unknown(message("doubt.notWhole"), holder, finding.seen);
  // It is set beside a title or a column's name, and is not the whole of one.
  const title = holder && closest(holder, ({ role }) => role === "heading" || role === "columnheader");
  if (title && check.noun && isSameText(textOf(title), text.text) && markupMentions("badge", check.noun.text))
    return otherSort(check.noun.text, finding);
  if ((tone || notice || whole) && finding.truth === "true") finding = asNotice(page, check, finding);
  const sort = [check.noun, check.within?.noun].find(isSortOfMessage);
  if (sort && finding.truth === "true") finding = inSort(page, text.text, sort, finding);
  if (whole && finding.truth === "true") finding = asWhole(page, text.text, finding);
  if (tone && finding.truth === "true") finding = inTone(page, text.text, tone, finding);
  const isMarked = () =>
    closest(finding.subject, (each) => each.tone === tone) ??
    page.view.messages.find((each) => each.tone === tone && containsWords(each.text, text.text));
  return check.styled && finding.truth === "true" && !isMarked()
    ? unknown(message("doubt.unmarked"), finding.subject, finding.seen)
    : finding;
}
