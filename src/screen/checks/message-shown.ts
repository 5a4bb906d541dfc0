// Whether a message of some kind is shown, where the step does not give its words.

import type { Target } from "../../core/op/target.ts";
import type { Role } from "../../core/screen.ts";
import { message } from "../../locales/messages.ts";
import { BREAKDOWN, COMPLAINT, REASSURANCE } from "../../locales/page-words.ts";
import type { Binding } from "../bind/bind.ts";
import { bindAll } from "../bind/bind.ts";
import { thingsOf } from "../bind/candidate.ts";
import { nameThing } from "../describe.ts";
import { rowAround } from "../model/collections.ts";
import { areaAround, fieldArea } from "../model/fields.ts";
import { isMessageKind, isStale } from "../model/notices.ts";
import type { PageState } from "../page-state.ts";
import { excerpt, fold } from "../text/words.ts";
import type { Thing } from "../things.ts";
import { closest, dialogOf, isField, isPressable, textOf, textsIn } from "../things.ts";
import type { Finding } from "./finding.ts";
import { decided, missing, unknown } from "./finding.ts";
import { isStanding, newLines, noticesFor } from "./raised.ts";

export function raisedNotice(page: PageState, target: Target): Finding | undefined {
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
    ((kind !== "success" && COMPLAINT.test(fold(text))) || (kind !== "error" && REASSURANCE.test(fold(text))));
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

export function messageShown(page: PageState, target: Target, { things, candidates, miss }: Binding): Finding {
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
