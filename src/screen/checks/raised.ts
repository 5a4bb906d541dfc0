// A message that a step expects was raised by the action before it. What stood there already vouches for nothing.

import type { CheckOf } from "../../core/op/check.ts";
import type { Target } from "../../core/op/target.ts";
import type { Notice } from "../../core/screen.ts";
import { OBSTACLE } from "../../locales/action-words.ts";
import { message } from "../../locales/messages.ts";
import { COMPLAINT, REASSURANCE, REFUSAL } from "../../locales/page-words.ts";
import { labelOf } from "../describe.ts";
import { linesNewSince } from "../model/changes.ts";
import { mainHeadings } from "../model/identity.ts";
import { isStale } from "../model/notices.ts";
import { runAround } from "../model/records.ts";
import { withoutControls } from "../model/values.ts";
import type { PageState } from "../page-state.ts";
import { affirms, affirmsWords, bareKey, containsWords, excerpt, fold, isSameText } from "../text/words.ts";
import type { Thing, View } from "../things.ts";
import {
  closest,
  holds,
  innermost,
  isField,
  isMarkedMessage,
  isPressable,
  isSeen,
  isShort,
  lineage,
  rootOf,
  seenInside,
  textOf,
} from "../things.ts";
import type { Finding } from "./finding.ts";
import { unknown } from "./finding.ts";

type See = CheckOf<"see">;

/** The messages of the last action that a scope could have shown. */
export function noticesFor({ view }: PageState, scope?: Target): Notice[] {
  if (!scope) return view.messages;
  if (scope.name || scope.within || scope.part) return [];
  if (scope.kind === "message") return view.messages;
  if (scope.kind === "dialog" || scope.kind === "popup") return view.messages.filter(({ native }) => native);
  return view.messages.filter(({ tone }) => tone !== undefined && tone === scope.kind);
}

/** The words, in a message that may have gone again. */
export function inNotices(page: PageState, { text, within, near }: See): Finding | undefined {
  const raised = near ? [] : noticesFor(page, within).filter((notice) => containsWords(notice.text, text.text));
  const notice = raised.find((each) => affirmsWords(each.text, text.text));
  if (!notice) return undefined;
  const isExcused = ({ text: said, progress }: Notice) =>
    progress === true || page.acknowledged.some((seen) => containsWords(said, seen));
  return { truth: "true", seen: message("seen.raised", excerpt(notice.text)), fleeting: raised.every(isExcused) };
}

function stoodIn(view: View, thing: Thing): boolean {
  const was = view.byId.get(thing.id);
  return was !== undefined && isSeen(was) && textOf(was) === textOf(thing);
}

/** The page was seen without it, so some action brought it up. */
const cameLater = ({ view, earlier }: PageState, thing: Thing) =>
  earlier((each) => each.view.root.id === view.root.id && !stoodIn(each.view, thing));

function isErrorOfForm(box: Thing): boolean {
  const isForm = (each: Thing) => each.parent?.role !== "page" && holds(each, isField);
  return closest(box, ({ tone }) => tone === "error") !== undefined && lineage(box).slice(0, 5).some(isForm);
}

/** A marked message that was there before the last action. A form's errors stay until they are put right. */
export function isStanding(page: PageState, box: Thing): boolean {
  const { view, before } = page;
  if (!before || before.root.id !== view.root.id || !stoodIn(before, box)) return false;
  if (view.messages.some(({ text }) => containsWords(textOf(box), text))) return false;
  return !(isErrorOfForm(box) && cameLater(page, box));
}

const linesOf = (thing: Thing) => textOf(thing).split("\n");

/** Lines that the page did not have before the last action. Absent if there has been none. */
export function newLines({ view, before }: PageState): string[] | undefined {
  if (!before) return undefined;
  return [...linesNewSince(before, textOf(view.root)), ...view.messages.map(({ text }) => text)];
}

export const complains = (text: string) => COMPLAINT.test(fold(text));
export const reassures = (text: string) => REASSURANCE.test(fold(text));
/** It says that something went well, and neither denies that nor complains. */
export const reportsSuccess = (text: string) => affirms(text, REASSURANCE) && !complains(text);
const saysOnly = (text: string, words: string) => bareKey(fold(text)) === bareKey(fold(words));
const isMessageBox = (thing: Thing) => isMarkedMessage(thing) || thing.role === "dialog" || thing.role === "tooltip";
const isCaption = (thing: Thing) => isPressable(thing) || thing.role === "navigation" || thing.role === "columnheader";

function holdersOf({ root }: View, words: string): Thing[] {
  const hasWords = (thing: Thing) =>
    isShort(thing, words.length + 200) && !isStale(thing) && affirmsWords(textOf(thing), words);
  return innermost(seenInside(root, hasWords));
}

/** A note that a form has always had is its help. An error is marked as one, or the form was seen without it. */
function isHelp({ earlier }: PageState, { tone, near }: See, note: Thing): boolean {
  if (tone !== "error" || !near || closest(note, (each) => each.tone === "error")) return false;
  const labels = new Set(seenInside(rootOf(note), isField).map(labelOf));
  const hasForm = ({ root }: View) => seenInside(root, isField).some((field) => labels.has(labelOf(field)));
  return !earlier(({ view }) => hasForm(view) && !containsWords(textOf(view.root), textOf(note)));
}

/** Good news that is only a part of a complaint: "Deleted 2, but 3 failed". */
const isOutweighed = (said: string, words: string) => reassures(words) && !complains(words) && complains(said);

/** A page's heading names it, unless it tells of an outcome or is a sentence. */
function isPageName({ view }: PageState, holder: Thing): boolean {
  const heading = mainHeadings(view.root).find((each) => closest(holder, (part) => part === each));
  if (!heading) return false;
  const text = fold(textOf(heading));
  const isSentence = /[.!?,。]|\p{Script=Han}{7}/u.test(text) || text.split(" ").length > 2;
  return !isSentence && !complains(text) && !reassures(text) && !REFUSAL.test(text);
}

/** Words in no marked box are a message if they are new, or are a whole note that may rightly have stayed. */
function asPlainNotice(page: PageState, { text, near }: See, holders: Thing[], finding: Finding): Finding {
  const fresh = newLines(page);
  const lineOf = (holder: Thing) => runAround(holder, page.view.root);
  const isNew = (holder: Thing) => !fresh || linesOf(lineOf(holder)).some((line) => fresh.includes(line));
  // Filling in a field raises nothing of its own, and leaves an earlier hint standing.
  const onlyTyped = page.previous !== undefined && isField(page.previous);
  const mayStay = (holder: Thing) => near !== undefined || (onlyTyped && cameLater(page, holder));
  const prose = holders.filter((holder) => !closest(holder, isCaption));
  const whole = prose.filter((holder) => saysOnly(textOf(lineOf(holder)), text.text));
  const cameWithPage = page.before?.root.id !== page.view.root.id;
  if (cameWithPage && prose.length > 0 && prose.every((holder) => isPageName(page, holder)))
    return unknown(message("doubt.onlyHeading"), prose[0], finding.seen);
  if (prose.some(isNew) || whole.some(mayStay)) return finding;
  if (whole.length > 0) return unknown(message("doubt.standing"), whole[0], finding.seen);
  return { truth: "false", seen: message("seen.standing"), subject: holders[0] };
}

/** Whether words that were found are a message: marked as one, or new. */
export function asNotice(page: PageState, check: See, finding: Finding): Finding {
  const words = check.text.text;
  const raised = page.view.messages.map(({ text }) => text).filter((text) => affirmsWords(text, words));
  if (raised.some((text) => !isOutweighed(text, words))) return finding;
  if (raised.length > 0 && check.tone !== "error")
    return unknown(message("doubt.notWhole"), finding.subject, raised[0]);
  const holders = holdersOf(page.view, words);
  if (holders.length === 0) return finding;
  if (holders.every((holder) => isHelp(page, check, holder)))
    return unknown(message("doubt.help"), holders[0], finding.seen);
  const boxes = holders.flatMap((holder) => closest(holder, isMessageBox) ?? []);
  if (boxes.length === 0) return asPlainNotice(page, check, holders, finding);
  const counts = check.near !== undefined || boxes.some((box) => !isStanding(page, box));
  return counts ? finding : unknown(message("doubt.standing"), boxes[0], finding.seen);
}

/** Whether a message that has the words says nothing else. */
export function asWhole({ view }: PageState, words: string, finding: Finding): Finding {
  const marked = seenInside(
    view.root,
    (thing) => isMarkedMessage(thing) && !thing.stale && containsWords(textOf(thing), words),
  );
  const line = closest(finding.subject, ({ breaks }) => breaks === "line");
  const holders = marked.length === 0 && line ? [line] : marked;
  const raised = view.messages.map(({ text }) => text).filter((text) => containsWords(text, words));
  const lines = [...holders.map(withoutControls), ...raised].flatMap((text) => [text, ...text.split("\n")]);
  if (lines.some((text) => isSameText(text, words))) return finding;
  const withoutHeading = (text: string) => text.replace(/^[^:]{1,8}: ?/, "");
  const isOnlyMarks = [...lines, ...lines.map(withoutHeading)].some((text) => saysOnly(text, words));
  return marked.length + raised.length > 0 && !isOnlyMarks
    ? { ...finding, truth: "false" }
    : unknown(message("doubt.notWhole"), finding.subject, finding.seen);
}

/** A message is what it says, however the page has styled it, short of marking it as the very opposite. */
export function inTone({ view }: PageState, words: string, wanted: See["tone"], finding: Finding): Finding {
  const notice = view.messages.find(({ text }) => containsWords(text, words));
  const tone = (notice ?? closest(finding.subject, (each) => each.tone !== undefined))?.tone;
  const said = notice?.text ?? (finding.subject ? textOf(finding.subject) : "");
  const hidesComplaint = !tone && wanted === "success" && complains(said) && !complains(words);
  if (hidesComplaint) return unknown(message("doubt.notWhole"), finding.subject, finding.seen);
  if (!tone && wanted === "success" && (complains(said) || OBSTACLE.test(fold(said))))
    return unknown(message("doubt.unmarked"), finding.subject, finding.seen);
  if (!tone || tone === wanted) return finding;
  return unknown(
    message(tone === "error" ? "doubt.markedError" : "doubt.markedSuccess"),
    finding.subject,
    finding.seen,
  );
}
