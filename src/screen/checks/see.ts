import type { CheckOf } from "../../core/op/check.ts";
import type { Words } from "../../core/op/target.ts";
import { RECORD_NOUNS } from "../../locales/markup-words.ts";
import { message } from "../../locales/messages.ts";
import { PIECE_NOUN } from "../../locales/place-words.ts";
import { bindAll, binderOf } from "../bind/bind.ts";
import { placeOfNoun } from "../bind/fallbacks.ts";
import { isOfOtherSort } from "../bind/lists.ts";
import { Name } from "../bind/names.ts";
import { signOfRow } from "../bind/row-names.ts";
import { collectionOfRow, rowAround } from "../model/collections.ts";
import { isMessageKind } from "../model/notices.ts";
import { read, withoutControls } from "../model/values.ts";
import type { PageState } from "../page-state.ts";
import { markupMentions } from "../text/nouns.ts";
import { affirmsWords, containsWords, excerpt, fold, isSameText } from "../text/words.ts";
import type { Thing } from "../things.ts";
import { allTextOf, closest, textOf, wrapperOf } from "../things.ts";
import { notAnywhere } from "./described.ts";
import { isEmptiedList } from "./emptiness.ts";
import type { Finding } from "./finding.ts";
import { decided, inScope, isGuessed, unknown } from "./finding.ts";
import { asNotice, asWhole, inNotices, inTone } from "./raised.ts";
import { inMessageShape, namesMessageShape, otherSort } from "./shapes.ts";
import { nearTarget } from "./text-by-anchor.ts";
import { inText } from "./text-in-area.ts";

type See = CheckOf<"see">;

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
  const [place] = within && !near ? placeOfNoun(binderOf(page), within) : [];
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

/** The words were found. This is the doubt, if any, that they are what the step calls them: `the status "Paid"`. */
function doubtOfNoun(page: PageState, check: See, noun: Words, finding: Finding): Finding | undefined {
  const { text, tone, notice, within } = check;
  const { subject, seen } = finding;
  // The page may have a label or a column of that name.
  const values = bindAll(page, { name: noun, within }, "read").candidates.filter(({ signs }) =>
    ["label", "header", "wordsBeside"].includes(signs[0]),
  );
  if (values.length > 0 && !values.some(({ thing }) => containsWords(read(thing).text, text.text)))
    return unknown(message("doubt.otherColumn"), subject, seen);
  if (!subject) return undefined;
  if (values.length === 0 && namesOtherSort(check, subject)) return otherSort(noun.text, finding);
  // In a table, a noun that is no badge or the like would be a column's name.
  const isUnderHeaders = within?.kind === "row" && collectionOfRow(rowAround(subject) ?? subject)?.headers.length;
  if (isUnderHeaders && values.length === 0 && !PIECE_NOUN.test(fold(noun.text)))
    return unknown(message("miss.noColumn", noun.text), subject, seen);
  if (namesMessageShape(noun) || tone || notice) return undefined;
  // A badge or a chip says its words and no others, whatever it is made of.
  if (new Name(text).fit(withoutControls(wrapperOf(subject))) === undefined)
    return unknown(message("doubt.notWhole"), subject, seen);
  // A badge is set beside a title or a column's name, and is not the whole of one.
  const title = closest(subject, ({ role }) => role === "heading" || role === "columnheader");
  const isWholeTitle = title !== undefined && isSameText(textOf(title), text.text);
  return isWholeTitle && markupMentions("badge", noun.text) ? otherSort(noun.text, finding) : undefined;
}

export function see(page: PageState, check: See): Finding {
  const { text, noun, whole, tone, notice } = check;
  let finding = anywhere(page, check);
  const doubt = noun && finding.truth === "true" ? doubtOfNoun(page, check, noun, finding) : undefined;
  if (doubt) return doubt;
  if ((tone || notice || whole) && finding.truth === "true") finding = asNotice(page, check, finding);
  const sort = [check.noun, check.within?.noun].find(namesMessageShape);
  if (sort && finding.truth === "true") finding = inMessageShape(page, text.text, sort, finding);
  if (whole && finding.truth === "true") finding = asWhole(page, text.text, finding);
  if (tone && finding.truth === "true") finding = inTone(page, text.text, tone, finding);
  const isMarked = () =>
    closest(finding.subject, (each) => each.tone === tone) ??
    page.view.messages.find((each) => each.tone === tone && containsWords(each.text, text.text));
  return check.styled && finding.truth === "true" && !isMarked()
    ? unknown(message("doubt.unmarked"), finding.subject, finding.seen)
    : finding;
}
