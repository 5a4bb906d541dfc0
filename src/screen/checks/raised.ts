// A message that a step expects was raised by the action before it. What stood there already vouches for nothing.

import type { CheckOf } from "../../core/op/check.ts";
import type { Target } from "../../core/op/target.ts";
import type { Notice } from "../../core/screen.ts";
import { message } from "../../locales/messages.ts";
import { isStale } from "../model/notices.ts";
import { runAround } from "../model/records.ts";
import { withoutControls } from "../model/values.ts";
import type { PageState } from "../page-state.ts";
import { affirmsWords, bareKey, containsWords, excerpt, fold, isSameText } from "../text/words.ts";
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

const stoodIn = (view: View, thing: Thing) =>
  [view.byId.get(thing.id)].some((was) => was && isSeen(was) && textOf(was) === textOf(thing));

/** A marked message that was there before the last action. A form's errors stay until they are put right. */
export function isStanding({ view, before, earlier }: PageState, box: Thing): boolean {
  if (!before || before.root.id !== view.root.id || !stoodIn(before, box)) return false;
  if (view.messages.some(({ text }) => containsWords(textOf(box), text))) return false;
  const cameLater = earlier((each) => each.view.root.id === view.root.id && !stoodIn(each.view, box));
  const isOfForm = lineage(box)
    .slice(0, 5)
    .some((each) => each.parent?.role !== "page" && holds(each, isField));
  return !(cameLater && isOfForm && closest(box, ({ tone }) => tone === "error"));
}

/** Lines that the page did not have before the last action. Absent if there has been none. */
export function newLines({ view, before }: PageState): string[] | undefined {
  const known = before && new Set(textOf(before.root).split("\n"));
  return (
    known && [
      ...textOf(view.root)
        .split("\n")
        .filter((line) => !known.has(line)),
      ...view.messages.map(({ text }) => text),
    ]
  );
}

/** Whether words that were found are a message: marked as one, or new. */
export function asNotice(page: PageState, { text: { text: words }, near }: See, finding: Finding): Finding {
  const { view } = page;
  if (view.messages.some(({ text }) => affirmsWords(text, words))) return finding;
  const holders = innermost(
    seenInside(
      view.root,
      (thing) => isShort(thing, words.length + 200) && !isStale(thing) && affirmsWords(textOf(thing), words),
    ),
  );
  const boxes = holders.flatMap(
    (holder) =>
      closest(holder, (each) => isMarkedMessage(each) || each.role === "dialog" || each.role === "tooltip") ?? [],
  );
  if (holders.length === 0 || (boxes.length > 0 && (near || boxes.some((box) => !isStanding(page, box)))))
    return finding;
  if (boxes.length > 0) return unknown(message("doubt.standing"), boxes[0], finding.seen);
  const fresh = newLines(page);
  const prose = holders.filter(
    (holder) =>
      !closest(holder, (each) => isPressable(each) || each.role === "navigation" || each.role === "columnheader"),
  );
  const lineOf = (holder: Thing) => textOf(runAround(holder, view.root));
  const isNew = (holder: Thing) =>
    !fresh ||
    lineOf(holder)
      .split("\n")
      .some((line) => fresh.includes(line));
  const isWhole = (holder: Thing) => bareKey(fold(lineOf(holder))) === bareKey(fold(words));
  if (
    prose.some(
      (holder) =>
        isNew(holder) ||
        (isWhole(holder) &&
          (near ||
            (page.earlier((each) => !stoodIn(each.view, holder) && each.view.root.id === view.root.id) &&
              textWasTyped(page)))),
    )
  )
    return finding;
  return prose.some(isWhole)
    ? unknown(message("doubt.standing"), prose[0], finding.seen)
    : { truth: "false", seen: message("seen.standing"), subject: holders[0] };
}

/** The last action only filled in a field, which raises nothing of its own and leaves an earlier hint standing. */
const textWasTyped = ({ previous }: PageState) => previous !== undefined && isField(previous);

/** Whether a message that has the words says nothing else. */
export function asWhole({ view }: PageState, words: string, finding: Finding): Finding {
  const marked = seenInside(
    view.root,
    (thing) => isMarkedMessage(thing) && !thing.stale && containsWords(textOf(thing), words),
  );
  const holders =
    marked.length > 0 ? marked : [closest(finding.subject, ({ breaks }) => breaks === "line") ?? []].flat();
  const raised = view.messages.map(({ text }) => text).filter((text) => containsWords(text, words));
  const lines = [...holders.map(withoutControls), ...raised].flatMap((text) => [text, ...text.split("\n")]);
  if (lines.some((line) => isSameText(line, words))) return finding;
  const isOnlyMarks = lines.some((line) =>
    [line, line.replace(/^[^:]{1,8}: ?/, "")].some((each) => bareKey(fold(each)) === bareKey(fold(words))),
  );
  return marked.length + raised.length > 0 && !isOnlyMarks
    ? { ...finding, truth: "false" }
    : unknown(message("doubt.notWhole"), finding.subject, finding.seen);
}

/** A message is what it says, however the page has styled it, short of marking it as the very opposite. */
export function inTone({ view }: PageState, words: string, wanted: See["tone"], finding: Finding): Finding {
  const notice = view.messages.find(({ text }) => containsWords(text, words));
  const tone = (notice ?? closest(finding.subject, (each) => each.tone !== undefined))?.tone;
  if (!tone || tone === wanted) return finding;
  return unknown(
    message(tone === "error" ? "doubt.markedError" : "doubt.markedSuccess"),
    finding.subject,
    finding.seen,
  );
}
