import type { CheckOf } from "../../core/op/check.ts";
import type { Target } from "../../core/op/target.ts";
import type { Notice } from "../../core/screen.ts";
import { isMessageKind } from "../areas.ts";
import { bind } from "../bind/bind.ts";
import { rowAround } from "../model/collections.ts";
import { areaAround, fieldArea } from "../model/fields.ts";
import { nearest } from "../nearness.ts";
import type { PageState } from "../page-state.ts";
import { affirmsWords, containsWords, excerpt, fold, occurrences } from "../text/words.ts";
import {
  allTextOf,
  closest,
  gapLeftBy,
  isField,
  isInside,
  isRow,
  joinText,
  seenInside,
  type Thing,
  textOf,
} from "../things.ts";
import { about, decided, type Finding, inScope, isEmptiedList, MISLEADING, unknown } from "./finding.ts";
import { asWhole, inTone, onItsSide } from "./found-words.ts";

type See = CheckOf<"see">;

/** The text of a scope without toasts from earlier actions; in a table's rows, with what their fields hold. */
function freshText(thing: Thing, withValues: boolean): string {
  if (thing.stale) return "\n";
  if (thing.unseen) return gapLeftBy(thing);
  if (withValues && thing.role === "textbox" && thing.hints?.type !== "password") return `\n${thing.value ?? ""}\n`;
  return joinText(thing, (child) => freshText(child, withValues));
}

function textWithout(thing: Thing, parts: Set<Thing>): string {
  if (thing.unseen) return gapLeftBy(thing);
  return parts.has(thing) ? "\n" : joinText(thing, (child) => textWithout(child, parts));
}

/** What stands over or under a table is outside the box that holds it. */
function besideTable({ view }: PageState, table: Thing, words: string): Finding | undefined {
  const holders = seenInside(view.root, ({ text }) => text !== undefined && affirmsWords(text, words));
  const [holder] = nearest(holders, [table]);
  return holder && decided(true, excerpt(textOf(holder)), holder);
}

function holderOf(scope: Thing, words: string): Thing {
  const holder = scope.children.find((child) => !child.unseen && containsWords(textOf(child), words));
  return holder ? holderOf(holder, words) : scope;
}

/** The messages of the last action that a scope could have shown. */
export function messagesFor({ view }: PageState, scope?: Target): Notice[] {
  if (!scope) return view.messages;
  if (scope.name || scope.within) return [];
  if (scope.kind === "message") return view.messages;
  if (scope.kind === "dialog" || scope.kind === "popup") return view.messages.filter(({ native }) => native);
  return view.messages.filter(({ tone }) => tone !== undefined && tone === scope.kind);
}

function inMessages(context: PageState, { text, within, near }: See): Finding | undefined {
  const raised = near ? [] : messagesFor(context, within).filter((message) => containsWords(message.text, text.text));
  const message = raised.find((each) => affirmsWords(each.text, text.text));
  if (!message) return undefined;
  const excused = ({ text: said, progress }: Notice) =>
    progress === true || context.acknowledged.some((seen) => containsWords(said, seen));
  return {
    truth: "true",
    seen: `${excerpt(message.text)} (raised by the last action)`,
    fleeting: raised.every(excused),
  };
}

/** Words that are not among the scope's text may still be somewhere that makes their absence doubtful. */
function notSeen(context: PageState, { text, within }: See, scope: Thing): Finding {
  const says = (words?: string) => words !== undefined && containsWords(words, text.text);
  if (says(textOf(scope)))
    return unknown("It is only in a message from an earlier action, which says nothing about the last one.", scope);
  const prompt = seenInside(scope, (thing) => says(thing.hints?.placeholder) && !thing.value).at(0);
  if (prompt)
    return unknown('It is only a field\'s placeholder. To check for the field, write: the "…" field is shown.', prompt);
  const typed = within && seenInside(scope, (thing) => thing.role === "textbox" && says(thing.value)).at(0);
  if (typed) return unknown('It is only a field\'s value. To check that, write: the "…" field contains "…".', typed);

  const hidden = says(allTextOf(scope));
  const finding: Finding = {
    truth: "false",
    subject: scope,
    sought: text.text,
    seen: hidden ? "it is in the page, but cannot be seen" : within && excerpt(textOf(scope)),
  };
  if (text.literal) return finding;
  const known = hidden || context.earlier(({ view }) => says(textOf(view.root)));
  return { ...finding, truth: known ? "absent" : "unmatched" };
}

function inText(context: PageState, check: See, scope: Thing): Finding {
  const inRows = closest(scope, ({ role }) => role === "table") !== undefined;
  const found = occurrences(fold(freshText(scope, inRows)), fold(check.text.text));
  const plain = found.filter(({ misleading }) => !misleading);
  if (found.length === 0) return notSeen(context, check, scope);
  const holder = holderOf(scope, check.text.text);
  const seen = excerpt(textOf(closest(holder, (each) => each.breaks !== undefined) ?? holder));
  if (plain.length === 0) return unknown(MISLEADING, holder, seen);
  return check.times === undefined
    ? decided(true, seen, holder)
    : decided(plain.length === check.times, `it is there ${plain.length} times`, holder);
}

function byField(context: PageState, check: See, near: Target): Finding {
  const use = bind(context, near, "fill").miss ? "look" : "fill";
  return about(context, near, use, (anchor) => {
    const isOfForm = isField(anchor) || closest(anchor, ({ role }) => role === "label") !== undefined;
    const row = isOfForm || anchor.role === "table" || check.side ? undefined : rowAround(anchor);
    const area = isField(anchor) ? fieldArea(anchor) : areaAround(anchor, row);
    const notes = [
      anchor.hints?.description,
      ...(anchor.focused
        ? context.view.messages.filter(({ tone }) => tone === "error" && anchor.invalid).map(({ text }) => text)
        : []),
    ];
    const finding =
      (anchor.role === "table" && check.side && besideTable(context, anchor, check.text.text)) ||
      inText(context, check, area);
    if (finding.truth === "true") return onItsSide(finding, anchor, check.side);
    const note = notes.find((text) => text && affirmsWords(text, check.text.text));
    if (note) return decided(true, note, anchor);
    const denial = notes.find((text) => text && containsWords(text, check.text.text));
    if (denial) return unknown(MISLEADING, anchor, denial);
    // Words by some other field or in another row are surely not by this one; anywhere else, they might be meant.
    const isRival = (thing: Thing) => isField(anchor) && isField(thing) && !isInside(thing, anchor);
    const others = seenInside(context.view.root, isRival).map(fieldArea);
    const rows = row?.parent?.children.filter((other) => other !== row && isRow(other)) ?? [];
    const claimed = new Set([...others.flatMap(({ children }) => children), ...rows]);
    const elsewhere = containsWords(textWithout(context.view.root, claimed), check.text.text);
    return elsewhere
      ? unknown("The words are on the page, but not clearly by that field.", anchor)
      : { ...finding, seen: excerpt(textOf(area)) };
  });
}

function anywhere(context: PageState, check: See): Finding {
  if (fold(check.text.text) === "") return unknown("There is no text to look for.");
  const onScreen = check.near
    ? byField(context, check, { within: check.within, ...check.near })
    : inScope(context, check.within, (scope) => inText(context, check, scope));
  if (check.times !== undefined)
    return check.times === 0 && onScreen.truth === "false" && onScreen.sought ? decided(true) : onScreen;

  const message = inMessages(context, check);
  if (onScreen.truth === "true") return { ...onScreen, fleeting: message?.fleeting };
  if (message) return message;
  const hiddenList = isEmptiedList(context, onScreen.miss) ? onScreen.miss?.unseen : undefined;
  if (hiddenList && containsWords(allTextOf(hiddenList), check.text.text))
    return unknown("The words are in it, but it is hidden. Open it first, or check that it is not shown.");
  const nowhere = () => !containsWords(textOf(context.view.root), check.text.text);
  const isMessageScope = isMessageKind(onScreen.miss?.part.kind);
  if (onScreen.miss && (isEmptiedList(context, onScreen.miss) || isMessageScope) && nowhere())
    return inText(context, { ...check, within: undefined }, context.view.root);
  return onScreen;
}

export function see(context: PageState, check: See): Finding {
  const { text, whole, tone } = check;
  let finding = anywhere(context, check);
  if (whole && finding.truth === "true") finding = asWhole(context, text.text, finding);
  return tone && finding.truth === "true" ? inTone(context, text.text, tone, finding) : finding;
}
