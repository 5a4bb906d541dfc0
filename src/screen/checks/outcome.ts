// "Login fails" and 新增成功 say how the last action ended, as far as a screen can show that.

import type { CheckOf } from "../../core/op/check.ts";
import type { Notice } from "../../core/screen.ts";
import { message } from "../../locales/messages.ts";
import { isLoginPage, refusalOf } from "../model/identity.ts";
import type { PageState } from "../page-state.ts";
import { affirmsWords, containsWords, excerpt } from "../text/words.ts";
import { isControl, isMarkedMessage, seenInside, textOf, type View } from "../things.ts";
import { decided, type Finding, unknown } from "./finding.ts";
import { complains, newLines, reportsSuccess } from "./raised.ts";
import { see } from "./see.ts";

function ofLogin({ view, before }: PageState, { succeeded, proven }: CheckOf<"outcome">): Finding | undefined {
  const hasPassword = ({ root }: View) => seenInside(root, ({ hints }) => hints?.type === "password").length > 0;
  if (!before || !hasPassword(before)) return undefined;
  if (isLoginPage(view) || (hasPassword(view) && view.url === before.url))
    return decided(!succeeded, message("seen.loginForm"));
  const objects = view.failure !== undefined || refusalOf(view) || view.messages.some(({ tone }) => tone === "error");
  // Only other checks can tell the app itself from a page that stands before it.
  return proven && succeeded === !objects ? decided(true, message("seen.noLoginForm")) : undefined;
}

function hasChanged(before: View, after: View): boolean {
  const stateOf = ({ root, url, tabs }: View) =>
    [
      root.id,
      url,
      tabs,
      textOf(root),
      ...seenInside(root, isControl).flatMap((each) => [each.value, each.checked, each.disabled]),
    ].join();
  return stateOf(before) !== stateOf(after) || after.downloads.some(({ byLastAction }) => byLastAction);
}

/** With the proof in another check, it is enough that the page gives no sign of the opposite. */
export function outcome(page: PageState, check: CheckOf<"outcome">): Finding {
  const { text: words, succeeded, proven, of } = check;
  const login = of === "login" ? ofLogin(page, check) : undefined;
  const stated = login ?? see(page, { check: "see", text: words });
  if (login || stated.truth === "true" || !proven || !page.before || of === "login") return stated;
  const { messages, root, failure } = page.view;
  const fresh = newLines(page) ?? [];
  const boxes = seenInside(
    root,
    (thing) => isMarkedMessage(thing) && fresh.some((line) => textOf(thing).includes(line)),
  );
  const notices = [
    ...messages.filter(({ alert, tone, native }) => alert || tone || native),
    ...boxes.map((box) => ({ text: textOf(box), tone: box.tone })),
  ];
  const complaint = notices.find(({ tone, text }) => tone === "error" || complains(text))?.text;
  const praise = notices.find(({ tone, text }) => tone !== "error" && reportsSuccess(text))?.text;
  const [agreeing, opposing] = succeeded ? [praise, complaint ?? (failure && String(failure))] : [complaint, praise];
  if (!opposing && !agreeing && succeeded) {
    const isQuoted = (text: string) => check.quoted?.some((each) => containsWords(text, each));
    const note = notices.find(({ text, tone, progress }: Notice) => !tone && !progress && !isQuoted(text));
    if (note) return unknown(message("doubt.unmarked"), undefined, excerpt(note.text));
    // A proof that held before the action says nothing of it.
    if (notices.length === 0 && !hasChanged(page.before, page.view)) return unknown(message("doubt.noChange"));
  }
  if (!opposing) return decided(true, agreeing ? excerpt(agreeing) : message("seen.noContrarySign"));
  return agreeing || affirmsWords(textOf(root), words.text)
    ? unknown(message("doubt.mixedSigns"), undefined, excerpt(opposing))
    : decided(false, excerpt(opposing));
}
