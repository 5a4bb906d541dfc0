import type { CheckOf } from "../../core/op/check.ts";
import type { Target, Words } from "../../core/op/target.ts";
import { BREAKDOWN, COMPLAINT } from "../../locales/page-words.ts";
import { isMessageKind } from "../areas.ts";
import { bindAll } from "../bind/bind.ts";
import { describeThing } from "../describe.ts";
import { isAt } from "../nearness.ts";
import type { PageState } from "../page-state.ts";
import { excerpt, fold, misleadsWith } from "../text/words.ts";
import { closest, collect, isPressable, seenInside, type Thing, textOf } from "../things.ts";
import { decided, type Finding, isEmptiedList, isLiteral, MISLEADING, missing, unknown } from "./finding.ts";
import { messagesFor, see } from "./see.ts";

/** Kinds that say too little of what is meant for the absence of an unquoted name to count. */
const VAGUE_KINDS = new Set([
  "text",
  "region",
  "list",
  "table",
  "form",
  "menu",
  "icon",
  "image",
  "sidebar",
  "navigation",
]);

export const isStale = (thing: Thing) =>
  closest(thing, (each) => each.stale === true) !== undefined ||
  collect(thing, (each) => each.stale === true).length > 0;

function raisedMessage(context: PageState, check: CheckOf<"shown">): Finding | undefined {
  const { kind = "text", near } = check.target;
  // Of the messages that have no place on the page, only the browser's own bubble is surely by a field.
  if (near && !bindAll(context, near, "look").things.some(({ focused, invalid }) => focused && invalid))
    return undefined;
  const raised =
    kind === "spinner"
      ? context.view.messages.filter(({ progress }) => progress)
      : isMessageKind(kind)
        ? messagesFor(context, check.target).filter(({ progress }) => !progress)
        : [];
  const [message] = raised.filter(({ alert, tone }) => alert || tone || kind === "spinner");
  const seen = message && `${excerpt(message.text)} (raised by the last action)`;
  return message && { truth: "true", seen, fleeting: message.progress };
}

const NOT_PROSE = ["row", "label", "option", "combobox", "navigation", "footer"];

/** Plain pages report errors in plain text: what the last action raised, or a sentence that can be nothing else. */
function unmarkedError({ view, earlier }: PageState, { within, near }: Target): string | undefined {
  if (within || near) return undefined;
  const isProse = (thing: Thing) =>
    thing.role === "text" && !closest(thing, (each) => isPressable(each) || NOT_PROSE.includes(each.role));
  const isNew = (text: string) => earlier(() => true) && !earlier((search) => textOf(search.view.root).includes(text));
  const passing = view.messages.filter(({ tone }) => tone !== "success").map(({ text }) => text);
  const complains = (text: string) => text.length < 160 && COMPLAINT.test(fold(text));
  const raised = passing.find(complains) ?? seenInside(view.root, isProse).map(textOf).filter(complains).find(isNew);
  return raised ?? BREAKDOWN.exec(fold(textOf(view.root)))?.[0];
}

/** Words are looked for as text, and then must stand where the test says. */
function wordsShown(context: PageState, text: Words, { kind, within, place }: Target): Finding {
  const finding = see(context, {
    check: "see",
    text,
    within,
    tone: kind === "error" || kind === "success" ? kind : undefined,
  });
  if (!place || finding.truth !== "true") return finding;
  const { subject, seen } = finding;
  if (subject && isAt(context.view, subject, place)) return finding;
  return unknown(
    subject ? `The words are there, but not clearly at the ${place}.` : "It has gone, so its place cannot be told.",
    subject,
    seen,
  );
}

export function shown(context: PageState, check: CheckOf<"shown">): Finding {
  const { target } = check;
  const { kind, name } = target;
  // A message is what it says, however the page has styled it.
  if (name && (kind === "text" || isMessageKind(kind)) && !target.near && target.ordinal === undefined) {
    return wordsShown(context, name, target);
  }
  const { things, miss } = bindAll(context, target, "look");
  const fresh = isMessageKind(kind) ? things.filter((thing) => !isStale(thing)) : things;
  if (fresh[0] && fresh.every(({ role, invalid }) => role === "image" && invalid))
    return unknown("The image is there, but did not load.", fresh[0]);
  if (fresh[0] && name && fresh.every((thing) => misleadsWith(textOf(thing), name.text)))
    return unknown(MISLEADING, fresh[0]);
  if (fresh[0]) return decided(true, describeThing(fresh[0]), fresh[0]);
  const message = raisedMessage(context, check);
  if (message) return message;
  const unmarked = kind === "error" && miss?.part === target && unmarkedError(context, target);
  if (unmarked)
    return unknown(
      "It reads as an error, though the page does not mark it as one. Quote its words.",
      undefined,
      excerpt(unmarked),
    );
  if (!miss)
    return unknown(
      "The only such message is from an earlier action, which says nothing about the last one.",
      things[0],
    );
  if (miss.part !== target) return isEmptiedList(context, miss) ? { truth: "false", miss } : missing(miss);

  const words = isPlainText(target) && name && wordsShown(context, name, target);
  if (words && words.truth !== "unmatched") return words;
  if (miss.partly) return { truth: "unknown", miss };
  if (miss.unseen || isLiteral(target)) return { truth: "false", miss };
  const known =
    (kind !== undefined && !VAGUE_KINDS.has(kind)) ||
    (kind !== undefined && !name) ||
    target.ref !== undefined ||
    context.earlier((search) => !bindAll(search, target, "look").miss);
  return { truth: known ? "absent" : "unmatched", miss };
}

const isPlainText = ({ kind, near, ordinal, css }: Target) =>
  [kind, near, ordinal, css].every((part) => part === undefined);
