// Whether a message of some kind is shown, where the step does not give its words.

import type { Kind, Target } from "../../core/op/target.ts";
import type { Notice, Role } from "../../core/screen.ts";
import { message } from "../../locales/messages.ts";
import { BREAKDOWN } from "../../locales/page-words.ts";
import { bindAll } from "../bind/bind.ts";
import type { Binding } from "../bind/binding.ts";
import type { Candidate } from "../bind/candidate.ts";
import { thingsOf } from "../bind/candidate.ts";
import { nameThing } from "../describe.ts";
import { rowAround } from "../model/collections.ts";
import { areaAround, fieldArea } from "../model/fields.ts";
import { isMessageKind, isStale } from "../model/notices.ts";
import type { PageState } from "../page-state.ts";
import { excerpt, fold } from "../text/words.ts";
import type { Thing } from "../things.ts";
import { closest, dialogOf, isField, isPressable, seenInside, textOf, textsIn } from "../things.ts";
import type { Finding } from "./finding.ts";
import { decided, missing, unknown } from "./finding.ts";
import { complains, isStanding, newLines, noticesFor, reassures, reportsSuccess } from "./raised.ts";
import { hasMessageShape, otherSort, raisedWithShape } from "./shapes.ts";

export function raisedNotice(page: PageState, target: Target): Finding | undefined {
  const { kind, near } = target;
  // Of the messages that have no place on the page, only the browser's own bubble is surely by a field.
  if (near && !bindAll(page, near, "look").things.some(({ focused, invalid }) => focused && invalid)) return undefined;
  const isOfKind = ({ progress, alert, tone }: Notice) => isMessageKind(kind) && !progress && (alert || tone);
  const notice =
    kind === "spinner" ? page.view.messages.find(({ progress }) => progress) : noticesFor(page, target).find(isOfKind);
  return notice && { truth: "true", seen: message("seen.raised", excerpt(notice.text)), fleeting: notice.progress };
}

const NOT_PROSE = new Set<Role>(["row", "label", "option", "combobox", "navigation", "footer"]);

const isOtherThanProse = (thing: Thing) => isPressable(thing) || NOT_PROSE.has(thing.role) || thing.tone !== undefined;
const isInAlert = (text: Thing) => closest(text, ({ role }) => role === "alert") !== undefined && !dialogOf(text);
const withoutNumbers = (text: string) => text.replace(/[\d.,]+|s\b/g, "");

/** Its own words say that it is a message of this kind. */
function readsAs(kind: Kind | undefined, text: string): boolean {
  if (text.length >= 160) return false;
  return (kind !== "success" && complains(text)) || (kind !== "error" && reassures(text));
}

/** Its words do not rule the kind out. Whatever an action raises may be its refusal, unless it says that all went well. */
function couldBe(kind: Kind | undefined, text: string): boolean {
  if (kind === "error") return !reportsSuccess(text);
  return kind === "message" || !complains(text);
}

/** With numbers in it, it takes more words, and must not be a total that has only moved on. */
function isSentence({ before }: PageState, text: string): boolean {
  const words = text.split(" ").filter((word) => /\p{L}/u.test(word)).length;
  const isLongInChinese = (text.match(/\p{Script=Han}/gu)?.length ?? 0) >= 5;
  if (!/\d/.test(text)) return words > 2 || isLongInChinese;
  const isUpdate = before !== undefined && withoutNumbers(textOf(before.root)).includes(withoutNumbers(text));
  return (words > 3 || isLongInChinese) && !isUpdate;
}

function areasBy(page: PageState, near: Target): Thing[] {
  const areaOf = (anchor: Thing) => (isField(anchor) ? fieldArea(anchor) : areaAround(anchor, rowAround(anchor)));
  return bindAll(page, near, "look").things.map(areaOf);
}

function unmarkedNotice({ view }: PageState, kind?: Kind): string | undefined {
  const fits = ({ text, alert }: Notice) => readsAs(kind, text) || (alert && couldBe(kind, text));
  return view.messages.filter(({ tone, progress }) => !tone && !progress).find(fits)?.text;
}

function unmarkedText(page: PageState, { kind, near }: Target, scope: Thing): string | undefined {
  const fresh = newLines(page) ?? [];
  const changedLittle = page.before?.root.id === page.view.root.id && fresh.length <= 2;
  const isNew = (text: Thing) => fresh.some((line) => line.includes(textOf(text)));
  const isLoneSentence = (text: Thing) => changedLittle && !rowAround(text) && isSentence(page, textOf(text));
  const standsAsOne = (text: Thing) => near !== undefined || isInAlert(text) || isLoneSentence(text);
  const fits = (text: Thing) => readsAs(kind, textOf(text)) || (couldBe(kind, textOf(text)) && standsAsOne(text));
  const found = (near ? areasBy(page, near) : [scope])
    .flatMap(textsIn)
    .find((text) => !closest(text, isOtherThanProse) && isNew(text) && fits(text));
  return found && textOf(found);
}

/** What may be a message of this kind, though the page does not mark it as one. */
function unmarkedMessage(page: PageState, target: Target, scope: Thing): string | undefined {
  const { kind, near } = target;
  const notice = !near && scope.role === "page" ? unmarkedNotice(page, kind) : undefined;
  const found = notice ?? unmarkedText(page, target, scope);
  if (found || near || kind === "success") return found;
  return BREAKDOWN.exec(fold(textOf(scope)))?.[0];
}

function newlyInvalid(page: PageState, { near }: Target, scope: Thing): Thing | undefined {
  const isNew = (field: Thing) => isField(field) && field.invalid === true && !page.before?.byId.get(field.id)?.invalid;
  return (near ? areasBy(page, near) : [scope]).flatMap((area) => seenInside(area, isNew))[0];
}

const isOld = (page: PageState, { near }: Target, box: Thing) => isStale(box) || (!near && isStanding(page, box));

function anyMessage(page: PageState, target: Target, { things, candidates, miss }: Binding): Finding {
  const fresh = candidates.filter(({ thing }) => !isOld(page, target, thing));
  const [box] = thingsOf(fresh);
  if (box) return { ...decided(true, nameThing(box), box), candidates: fresh.slice(0, 1) };
  const notice = raisedNotice(page, target);
  if (notice) return notice;
  if (!miss)
    return unknown(message(things.some(isStale) ? "doubt.stale" : "doubt.standing"), things[0], nameThing(things[0]));
  if (miss.part !== target) return missing(miss);
  const unmarked = unmarkedMessage(page, target, miss.scope);
  if (unmarked) return unknown(message("doubt.unmarked"), undefined, excerpt(unmarked));
  const invalid = target.kind === "error" ? newlyInvalid(page, target, miss.scope) : undefined;
  if (invalid) return unknown(message("doubt.invalidField"), invalid, nameThing(invalid));
  // If the action brought no words up at all, it brought up no message, in whatever form.
  const isSilent = page.before?.root.id === page.view.root.id && newLines(page)?.length === 0;
  // Nor did it object, if it says that all went well.
  const praise = target.kind === "error" ? page.view.messages.find(({ text }) => reportsSuccess(text)) : undefined;
  if (praise) return { truth: "false", seen: message("seen.raised", excerpt(praise.text)) };
  return { truth: isSilent ? "false" : "absent", miss };
}

/** A style is only one sign of a success, and its words must be the second. A toast or a banner must have that shape. */
export function messageShown(page: PageState, target: Target, binding: Binding): Finding {
  const finding = anyMessage(page, target, binding);
  const { kind, noun } = target;
  if (finding.truth !== "true" || (kind !== "success" && !noun)) return finding;
  const bearsOut = (text: string) => kind !== "success" || reportsSuccess(text);
  const messages = raisedWithShape(page.view, noun).filter(({ text }) => bearsOut(text));
  const candidates = binding.candidates.filter(({ thing }) => hasMessageShape(thing, noun) && bearsOut(textOf(thing)));
  const isNew = ({ thing }: Candidate) => !isOld(page, target, thing);
  const box = candidates.find(isNew);
  if (box) return { ...decided(true, nameThing(box.thing), box.thing), candidates: [box] };
  const notice = raisedNotice({ ...page, view: { ...page.view, messages } }, target);
  if (notice) return notice;
  const said = [...binding.things.map(textOf), ...page.view.messages.map(({ text }) => text)];
  return noun && said.some(bearsOut)
    ? otherSort(noun.text, finding)
    : unknown(message("doubt.onlyStyled"), finding.subject, finding.seen);
}
