import type { CheckOf } from "../../core/op/check.ts";
import type { Kind, Target, Words } from "../../core/op/target.ts";
import { message } from "../../locales/messages.ts";
import { bind, bindAll, bindWithin } from "../bind/bind.ts";
import type { Binding, Miss } from "../bind/binding.ts";
import { wordsOfSelector } from "../bind/selectors.ts";
import { nameInPlace, nameThing } from "../describe.ts";
import { isAt } from "../geometry.ts";
import { asCollection } from "../model/collections.ts";
import { isMessageKind } from "../model/notices.ts";
import type { PageState } from "../page-state.ts";
import { misleadsWith } from "../text/words.ts";
import { textOf } from "../things.ts";
import { isOtherDialog, unmarkedDialog } from "./dialogs.ts";
import { isEmptiedList } from "./emptiness.ts";
import type { Finding } from "./finding.ts";
import { agreed, covering, decided, isInDoubt, isLiteral, missing, unknown } from "./finding.ts";
import { lookalikeOf } from "./lookalikes.ts";
import { messageShown, raisedNotice } from "./message-shown.ts";
import { see } from "./see.ts";
import { namesMessageShape, otherSort, unmetShape } from "./shapes.ts";

/** Kinds that say too little of what is meant for the absence of an unquoted name to count. */
const VAGUE_KINDS = new Set<Kind>([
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

/** Words are looked for as text, and then must stand where the test says. */
function wordsShown(page: PageState, text: Words, { kind, noun, within, place, styled }: Target): Finding {
  const tone = kind === "error" || kind === "success" ? kind : undefined;
  const finding = see(page, {
    check: "see",
    text,
    noun: namesMessageShape(noun) ? noun : undefined,
    within,
    tone,
    styled,
    notice: kind === "message",
  });
  if (!place || finding.truth !== "true") return finding;
  const { subject, seen } = finding;
  if (subject && isAt(page.view, subject, place)) return finding;
  return unknown(message(subject ? "doubt.otherPlace" : "doubt.placeGone"), subject, seen);
}

function notShown(page: PageState, target: Target, miss: Miss): Finding {
  if (miss.part !== target) return isEmptiedList(page, miss) ? { truth: "false", miss } : missing(miss);
  const { kind, name, ref, record } = target;
  const isPlainText = [kind, record, target.near, target.ordinal, target.css].every((part) => part === undefined);
  const words = isPlainText && name && wordsShown(page, name, target);
  if (words && words.truth !== "unmatched") return words;
  const spelt = target.ordinal === undefined ? wordsOfSelector(target) : undefined;
  const said = spelt && wordsShown(page, spelt, target);
  if (said?.truth === "true") return said;
  if (isInDoubt(miss)) return { truth: "unknown", miss };
  const lookalike = unmarkedDialog(page, target) ?? (miss.unseen ? undefined : lookalikeOf(miss));
  if (lookalike) return unknown(message("doubt.unrecognised", nameInPlace(lookalike)), lookalike);
  if (miss.unseen || isLiteral(target)) return { truth: "false", miss };
  const isKnown =
    (kind !== undefined && (!VAGUE_KINDS.has(kind) || !name) && !target.part) ||
    ref !== undefined ||
    page.earlier((search) => !bindAll(search, target, "look").miss);
  return { truth: isKnown ? "absent" : "unmatched", miss };
}

const hasOpenList = (page: PageState) =>
  bindAll(page, { kind: "dropdown" }, "scope").things.some(({ role }) => role !== "combobox");

function thingShown(page: PageState, target: Target, binding: Binding): Finding {
  const { things, candidates, miss } = binding;
  const { kind, name } = target;
  if (isMessageKind(kind)) return messageShown(page, target, binding);
  if (miss) return raisedNotice(page, target) ?? notShown(page, target, miss);
  const [first] = things;
  if (isOtherDialog(target, things)) return unknown(message("doubt.asksNothing"), first);
  const sort = unmetShape(page.view, target, things);
  if (sort) return otherSort(sort, { subject: first });
  if (things.every(({ role, invalid }) => role === "image" && invalid))
    return unknown(message("doubt.brokenImage"), first);
  if (name && things.every((thing) => misleadsWith(textOf(thing), name.text)))
    return unknown(message("doubt.misleading"), first);
  // "The dropdown" may be the list that opens, which a closed control does not vouch for.
  const isBare = kind === "dropdown" && !name && !target.near && target.ordinal === undefined;
  if (isBare && !things.some(({ expanded }) => expanded) && !hasOpenList(page))
    return unknown(message("doubt.stateUntold", nameThing(first), message("state", "expanded")), first);
  // A table is not there for a tester while it only says that it is loading.
  const finding = { ...decided(true, nameThing(first), first), candidates: candidates.slice(0, 1) };
  return (kind === "table" || kind === "list") && asCollection(first)?.rows.length === 0
    ? covering(first, finding)
    : finding;
}

export function shown(page: PageState, { target }: CheckOf<"shown">): Finding {
  const { kind, name, within, ref, phrase } = target;
  if (name && (kind === "text" || isMessageKind(kind)) && !target.near && target.ordinal === undefined)
    return wordsShown(page, name, target);
  const binding = bindAll(page, target, "look");
  const scopes = within && !ref && !(phrase && !binding.miss) ? bind(page, within, "scope").candidates : [];
  // Where "the table" may be either of two, the thing must be in both or in neither.
  if (scopes.length > 1)
    return agreed(scopes, (_, scope) => thingShown(page, target, bindWithin(page, [scope], target, "look")));
  return thingShown(page, target, binding);
}
