import type { CheckOf } from "../../core/op/check.ts";
import type { Kind, Target, Words } from "../../core/op/target.ts";
import type { Role } from "../../core/screen.ts";
import { isIconWord } from "../../locales/icon-words.ts";
import { message } from "../../locales/messages.ts";
import { BREAKDOWN, COMPLAINT, REASSURANCE } from "../../locales/page-words.ts";
import type { Binding, Miss } from "../bind/bind.ts";
import { bind, bindAll, bindWithin } from "../bind/bind.ts";
import { thingsOf } from "../bind/candidate.ts";
import { isControlKind } from "../bind/controls.ts";
import { Name, textsNamed } from "../bind/names.ts";
import { nameInPlace, nameThing } from "../describe.ts";
import { isAt } from "../geometry.ts";
import { readsAsNote } from "../model/asides.ts";
import { asCollection, isChrome, rowAround } from "../model/collections.ts";
import { areaAround, fieldArea } from "../model/fields.ts";
import { isMessageKind, isStale } from "../model/notices.ts";
import { runAround } from "../model/records.ts";
import { isTitle } from "../model/sections.ts";
import type { PageState } from "../page-state.ts";
import { excerpt, fold, misleadsWith } from "../text/words.ts";
import type { Thing } from "../things.ts";
import {
  closest,
  collect,
  dialogOf,
  hasText,
  holds,
  isControl,
  isField,
  isMarkedMessage,
  isPressable,
  isSeen,
  lineage,
  rootOf,
  siblingsAfter,
  textOf,
  textsIn,
  wrapperOf,
} from "../things.ts";
import { isEmptiedList } from "./emptiness.ts";
import type { Finding } from "./finding.ts";
import { agreed, covering, decided, isInDoubt, isLiteral, missing, unknown } from "./finding.ts";
import { isStanding, newLines, noticesFor } from "./raised.ts";
import { see } from "./see.ts";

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

function raisedNotice(page: PageState, target: Target): Finding | undefined {
  const { kind, near } = target;
  // Of the messages that have no place on the page, only the browser's own bubble is surely by a field.
  if (near && !bindAll(page, near, "look").things.some(({ focused, invalid }) => focused && invalid)) return undefined;
  const [notice] =
    kind === "spinner"
      ? page.view.messages.filter(({ progress }) => progress)
      : noticesFor(page, target).filter(
          ({ progress, alert, tone }) => isMessageKind(kind) && !progress && (alert || tone),
        );
  return notice && { truth: "true", seen: message("seen.raised", excerpt(notice.text)), fleeting: notice.progress };
}

const NOT_PROSE = new Set<Role>(["row", "label", "option", "combobox", "navigation", "footer"]);

/** What may be a message of this kind, though the page does not mark it as one. */
function unmarkedMessage(page: PageState, { kind, near }: Target, scope: Thing): string | undefined {
  const fresh = newLines(page) ?? [];
  const anchors = near ? bindAll(page, near, "look").things : [];
  const areas = near
    ? anchors.map((anchor) => (isField(anchor) ? fieldArea(anchor) : areaAround(anchor, rowAround(anchor))))
    : [scope];
  const prose = areas
    .flatMap(textsIn)
    .filter(
      (text) => !closest(text, (each) => isPressable(each) || NOT_PROSE.has(each.role) || each.tone !== undefined),
    );
  const isNew = (text: Thing) => fresh.some((line) => line.includes(textOf(text)));
  const isSamePage = page.before?.root.id === page.view.root.id;
  const raised =
    near || scope.role !== "page" ? [] : page.view.messages.filter(({ tone, progress }) => !tone && !progress);
  // Whatever an action raises may be its refusal, unless it says that all went well.
  const mayBe = (text: string) =>
    kind === "error"
      ? !REASSURANCE.test(fold(text)) || COMPLAINT.test(fold(text))
      : !COMPLAINT.test(fold(text)) || kind === "message";
  const readsAsOne = (text: string) =>
    text.length < 160 &&
    [kind !== "success" && COMPLAINT, kind !== "error" && REASSURANCE].some((words) => words && words.test(fold(text)));
  const isAlert = (text: Thing) => closest(text, ({ role }) => role === "alert" || role === "dialog") !== undefined;
  const few = isSamePage && fresh.length <= 2;
  return (
    raised.find(({ text, alert }) => readsAsOne(text) || (alert && mayBe(text)))?.text ??
    prose
      .filter(isNew)
      .map((text) => [text, textOf(text)] as const)
      .find(
        ([text, words]) =>
          readsAsOne(words) ||
          (mayBe(words) &&
            (near || (isAlert(text) && !dialogOf(text)) || (few && isSentence(words) && !rowAround(text)))),
      )?.[1] ??
    (kind === "success" || near ? undefined : BREAKDOWN.exec(fold(textOf(scope)))?.[0])
  );
}

const isSentence = (text: string) =>
  !/\d/.test(text) && (text.split(" ").length > 2 || /\p{Script=Han}{5}/u.test(text));

function messageShown(page: PageState, target: Target, { things, candidates, miss }: Binding): Finding {
  const isOld = (box: Thing) => isStale(box) || (!target.near && isStanding(page, box));
  const fresh = candidates.filter(({ thing }) => !isOld(thing));
  const [box] = thingsOf(fresh);
  if (box) return { ...decided(true, nameThing(box), box), candidates: fresh.slice(0, 1) };
  const notice = raisedNotice(page, target);
  if (notice) return notice;
  if (!miss)
    return unknown(message(things.some(isStale) ? "doubt.stale" : "doubt.standing"), things[0], nameThing(things[0]));
  if (miss.part !== target) return missing(miss);
  const unmarked = unmarkedMessage(page, target, miss.scope);
  if (unmarked) return unknown(message("doubt.unmarked"), undefined, excerpt(unmarked));
  // If the action brought no words up at all, it brought up no message, in whatever form.
  const isSilent = page.before?.root.id === page.view.root.id && newLines(page)?.length === 0;
  return { truth: isSilent ? "false" : "absent", miss };
}

/** Words are looked for as text, and then must stand where the test says. */
function wordsShown(page: PageState, text: Words, { kind, within, place }: Target): Finding {
  const tone = kind === "error" || kind === "success" ? kind : undefined;
  const finding = see(page, { check: "see", text, within, tone, notice: kind === "message" });
  if (!place || finding.truth !== "true") return finding;
  const { subject, seen } = finding;
  if (subject && isAt(page.view, subject, place)) return finding;
  return unknown(message(subject ? "doubt.otherPlace" : "doubt.placeGone"), subject, seen);
}

/** Something in the scope that may be the thing, in a form that was not recognised. */
function lookalikeOf(miss: Miss): Thing | undefined {
  const {
    part: { kind, name, near, partial },
    scope,
  } = miss;
  if (!name || !kind || near) return undefined;
  const sought = new Name(name, partial);
  const pool = collect(scope, isSeen);
  const isWorded = (thing: Thing) =>
    !closest(thing, (each) => isControl(each) || each.role === "columnheader" || isMarkedMessage(each));
  const plain = textsNamed(pool, sought).filter(isWorded);
  const isProminent = (text: Thing) =>
    lineage(text)
      .slice(0, 3)
      .some((each) => each.role === "link" || isTitle(each));
  if (kind === "row")
    return miss.part.record
      ? undefined
      : textsNamed(pool, sought).find(
          (text) => !rowAround(text) && !isChrome(text) && !isEchoed(text) && isProminent(text),
        );
  if (kind === "heading") return plain.find((text) => lineage(text).slice(0, 3).some(isTitle));
  if (kind === "button" || kind === "link") {
    // "Delete" may be the button that says "Delete" and then, apart, whose record it deletes.
    const starting = pool.filter(
      (thing) =>
        isPressable(thing) &&
        textsIn(thing).length > 1 &&
        textsIn(thing).some((text) => sought.fit(textOf(text)) !== undefined),
    );
    const isMute = (thing: Thing) =>
      thing.role === "button" &&
      !hasText(thing) &&
      !holds(
        thing,
        (part) =>
          part.name !== undefined ||
          part.hints?.title !== undefined ||
          (part.hints?.words?.split(" ").some(isIconWord) ?? false),
      );
    return (
      starting[0] ??
      (isIconWord(sought.key) && rowAround(scope) ? pool.find(isMute) : undefined) ??
      plain.find((text) => closest(text, ({ clickable }) => clickable === true) && !rowAround(text))
    );
  }
  if (isControlKind(kind) && kind !== "image" && kind !== "icon" && kind !== "cell" && kind !== "columnheader")
    return plain.find(
      (text) =>
        closest(text, ({ role }) => role === "label") &&
        siblingsAfter(wrapperOf(text))
          .slice(0, 1)
          .some((next) => holds(next, (part) => isField(part) || part.clickable === true)),
    );
  return kind === "dialog" || kind === "popup"
    ? undefined
    : plain.find((text) => !isChrome(text) && kind !== "image" && kind !== "icon");
}

const isEchoed = (text: Thing) => readsAsNote(textOf(runAround(text, rootOf(text))));

function notShown(page: PageState, target: Target, miss: Miss): Finding {
  if (miss.part !== target) return isEmptiedList(page, miss) ? { truth: "false", miss } : missing(miss);
  const { kind, name, ref, record } = target;
  const isPlainText = [kind, record, target.near, target.ordinal, target.css].every((part) => part === undefined);
  const words = isPlainText && name && wordsShown(page, name, target);
  if (words && words.truth !== "unmatched") return words;
  if (isInDoubt(miss)) return { truth: "unknown", miss };
  const lookalike = miss.unseen ? undefined : lookalikeOf(miss);
  if (lookalike) return unknown(message("doubt.unrecognised", nameInPlace(lookalike)), lookalike);
  if (miss.unseen || isLiteral(target)) return { truth: "false", miss };
  const isKnown =
    (kind !== undefined && (!VAGUE_KINDS.has(kind) || !name) && !target.part) ||
    ref !== undefined ||
    page.earlier((search) => !bindAll(search, target, "look").miss);
  return { truth: isKnown ? "absent" : "unmatched", miss };
}

function thingShown(page: PageState, target: Target, binding: Binding): Finding {
  const { things, candidates, miss } = binding;
  const { kind, name } = target;
  if (isMessageKind(kind)) return messageShown(page, target, binding);
  if (miss) return raisedNotice(page, target) ?? notShown(page, target, miss);
  const [first] = things;
  if (things.every(({ role, invalid }) => role === "image" && invalid))
    return unknown(message("doubt.brokenImage"), first);
  if (name && things.every((thing) => misleadsWith(textOf(thing), name.text)))
    return unknown(message("doubt.misleading"), first);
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
