// Waits for what a verb promises.

import type { Message } from "../../core/message.ts";
import type { Outcome } from "../../core/run/outcome.ts";
import { because, message, sentences } from "../../locales/messages.ts";
import type { PageState } from "../../screen/page-state.ts";
import { excerpt } from "../../screen/text/words.ts";
import { type Thing, textOf } from "../../screen/things.ts";
import { nativeDialogIn } from "../session.ts";
import type { Attempt } from "../surface.ts";
import type { Act } from "./act.ts";
import { getPastDialog } from "./dialogs.ts";
import { isSamePage, newTexts, soundsWell } from "./reactions.ts";

/** Why a Screen does not show the outcome. Absent if it does. */
export type Shortfall = Outcome | undefined;

export const contradicted = (why: Message, seen?: string): Outcome => ({
  status: "failed",
  ...because(why),
  seen: seen && excerpt(seen),
});

export const unproven = (why: Message, seen?: string): Outcome => ({
  ...contradicted(why, seen),
  status: "unverifiable",
});

/** The settled page. An alert hides it, so that is closed, and its text stays among the messages. */
export async function lookPastAlerts(act: Act, deadline = act.session.deadline()): Promise<PageState> {
  const page = await act.session.look(deadline);
  const dialog = nativeDialogIn(page.view);
  if (dialog?.hints?.type !== "alert") return page;
  await getPastDialog(act.session, dialog);
  return Date.now() < deadline ? lookPastAlerts(act, deadline) : act.session.look(deadline);
}

/** The slow work of an action that no step tests may yet undo it, so that is waited for, as it is for a negative. */
async function requireLasting(act: Act, judge: (page: PageState) => Shortfall, first: PageState): Promise<void> {
  if (!first.view.awaited || nativeDialogIn(first.view)) return;
  let last = first;
  for await (const _ of act.session.tries(act.session.deadline())) {
    last = await lookPastAlerts(act);
    if (!last.view.awaited || nativeDialogIn(last.view)) break;
  }
  if (!isSamePage(first.view, last.view) || last.view.pending) return;
  // A button may say "Added" only for a moment.
  const wasPraised = first.before && newTexts(first.before, first.view).some((text) => soundsWell(textOf(text)));
  const hasSaidMore = last.view.messages.slice(first.view.messages.length).some(({ text }) => !soundsWell(text));
  const shortfall = wasPraised && !hasSaidMore ? undefined : judge(last);
  if (shortfall) act.haltWith(shortfall);
}

/** Halts unless the page comes to show the outcome in the step's time. A question from the browser is left to the test. */
export async function requireOutcome(act: Act, judge: (page: PageState) => Shortfall): Promise<void> {
  const deadline = act.session.deadline();
  let outcome = unproven(message("act.stillBusy"));
  for await (const _ of act.session.tries(deadline)) {
    const page = await lookPastAlerts(act, deadline);
    const shortfall = nativeDialogIn(page.view) ? undefined : judge(page);
    if (!shortfall) return act.isUntested && act.isUnhurried ? requireLasting(act, judge, page) : undefined;
    const isBusy = page.view.pending !== undefined;
    outcome = isBusy ? unproven(sentences(shortfall.why, message("act.stillBusy")), shortfall.seen) : shortfall;
  }
  act.haltWith(outcome);
}

export async function clickExpecting(
  act: Act,
  thing: Thing,
  judge: (page: PageState) => Shortfall,
  spot = thing,
): Promise<Attempt> {
  const attempt = await act.click(thing, spot);
  if (attempt.dispatch !== "not-dispatched") await requireOutcome(act, judge);
  return attempt;
}
