// The one test of whether the app has turned an action down.

import type { Check } from "../../core/op/check.ts";
import { LOGIN_BUTTON, REFUSED } from "../../locales/action-words.ts";
import { message } from "../../locales/messages.ts";
import { LOGIN_TITLE } from "../../locales/page-words.ts";
import { isCalled } from "../../screen/bind/called.ts";
import { evaluate, restsOnAbsence } from "../../screen/checks/evaluate.ts";
import { nameThing } from "../../screen/describe.ts";
import { gateOf, isLoginPage, mainHeadings, refusalOf } from "../../screen/model/identity.ts";
import type { PageState } from "../../screen/page-state.ts";
import { containsWords, fold } from "../../screen/text/words.ts";
import { type Thing, textOf, type View } from "../../screen/things.ts";
import type { Act } from "./act.ts";
import { goodNews, isOfAnother, isOfDeed } from "./news.ts";
import { type Shortfall, unproven } from "./outcomes.ts";
import { asksToConfirm, isSamePage, newError, newTexts, obstacleNote, soundsWell } from "./reactions.ts";
import { showsWork, unexplainedText } from "./vouching.ts";

/** What a page shows of a verb's outcome: the very thing, a sign that any doubtful message outweighs, or why neither. */
export type Evidence = "proof" | "sign" | NonNullable<Shortfall>;

/** The app has answered with an error page, or with its login form, in place of what was asked for. */
function standsIn(thing: Thing, before: View, after: View): boolean {
  const isOne = (view: View) =>
    view.failure !== undefined ||
    (refusalOf(view) ?? gateOf(view)) !== undefined ||
    (isLoginPage(view) && !isCalled(thing, LOGIN_BUTTON));
  return isOne(after) && (after.url !== before.url || !isOne(before));
}

export function turnedAway({ expected }: Act, thing: Thing, before: View, after: View): Shortfall {
  const isExpected = (check: Check) =>
    check.check === "onPage"
      ? !check.not && LOGIN_TITLE.test(fold(check.page.text))
      : looksFor(check, refusalOf(after) ?? [...mainHeadings(after.root).map(textOf), gateOf(after)].join("\n"));
  return standsIn(thing, before, after) && !expected.some(isExpected)
    ? unproven(message("act.turnedAway", nameThing(thing)), refusalOf(after) ?? (after.title || after.url))
    : undefined;
}

export const reassures = (view: View) => goodNews(view).length > 0;

/** On another page, only an alert answers the action: the rest is that page's own content. */
export function objection(before: View, after: View): string | undefined {
  const stays = isSamePage(before, after);
  const answers = after.messages.filter(({ alert, native }) => stays || alert || native);
  const refusal = answers.find(({ tone, text }) => tone === "error" || (tone !== "success" && REFUSED.test(text)));
  return refusal?.text ?? (stays ? newError(before, after) : undefined);
}

/** A message that the page marks neither way, and that does not say that all went well. */
const doubtful = ({ messages }: View) =>
  messages.find(
    ({ alert, native, tone, progress, text }) => (alert || native) && !tone && !progress && !soundsWell(text),
  )?.text;

function looksFor(check: Check, said: string): boolean {
  if (check.not) return false;
  if (check.check === "see") return check.tone === "error" || containsWords(said, check.text.text);
  const target = "target" in check ? check.target : undefined;
  return (
    target?.kind === "error" || (check.check === "shown" && !!target?.name && containsWords(said, target.name.text))
  );
}

/** The checks that follow look for what the page has answered, so the test itself says what the outcome is. */
export const isAnswerChecked = ({ expected }: Act, before: View, after: View, subject: string) =>
  [...after.messages, ...newTexts(before, after)].some(
    ({ text = "" }) => !text.includes(subject) && expected.some((check) => looksFor(check, text)),
  );

/** A verb passes on evidence of its outcome, with no refusal. A test that goes on to check for one meant an attempt. */
export function weigh(act: Act, thing: Thing, before: View, after: View, evidence: Evidence): Shortfall {
  const shortfall = typeof evidence === "string" ? undefined : evidence;
  if (shortfall?.status === "failed") return shortfall;
  const said =
    objection(before, after) ??
    (evidence === "proof"
      ? undefined
      : (doubtful(after) ??
        (reassures(after) ? goodNews(after).find((news) => isOfAnother(news, thing)) : obstacleNote(before, after))));
  if (said && act.expected.some((check) => looksFor(check, said))) return undefined;
  if (standsIn(thing, before, after)) return turnedAway(act, thing, before, after);
  if (said) return unproven(message("act.refused", nameThing(thing)), said);
  return evidence === "sign" && act.isUntested ? unvouched(act, thing, before, after) : shortfall;
}

export const notVouchedFor = (thing: Thing, seen?: string) =>
  unproven(message("act.notVouchedFor", nameThing(thing)), seen);

function unvouched(act: Act, thing: Thing, before: View, after: View): Shortfall {
  if (asksToConfirm(before, after) || after.downloads.some(({ byLastAction }) => byLastAction)) return undefined;
  const news = goodNews(after);
  if (news.length > 0)
    return news.some((each) => isOfDeed(act, thing, each)) ? undefined : notVouchedFor(thing, news[0]);
  const note = isSamePage(before, after) ? unexplainedText(act, before, after) : undefined;
  return note || !showsWork(act, thing, before, after) ? notVouchedFor(thing, note) : undefined;
}

/** The app asks for confirmation, and the test goes straight on to the result. That the result is lacking is no fault. */
export function leftUnanswered({ expected }: Act, thing: Thing, before: View, now: PageState): Shortfall {
  const isOfQuestion = (check: Check) => !restsOnAbsence(check) && evaluate(now, check).status === "passed";
  return expected.length > 0 && asksToConfirm(before, now.view) && !expected.some(isOfQuestion)
    ? unproven(message("act.leftUnanswered", nameThing(thing)))
    : undefined;
}
