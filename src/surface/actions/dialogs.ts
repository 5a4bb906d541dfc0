import { because, message } from "../../locales/messages.ts";
import { excerpt } from "../../screen/text/words.ts";
import { type Thing, textOf } from "../../screen/things.ts";
import { Halt, nativeDialogIn, type Session } from "../session.ts";
import { Unresponsive } from "../surface.ts";

const MOST_ALERTS = 20;

/**
 * For a step that is about the page while one of the browser's dialogs blocks it. An alert has one way out, and its
 * text stays among the action's messages; a question is for the test to answer.
 */
export async function getPastDialog(session: Session, dialog: Thing, closed = 0): Promise<void> {
  if (closed >= MOST_ALERTS) throw new Unresponsive(message("hang.alerts", excerpt(textOf(dialog)), MOST_ALERTS));
  const button = dialog.children.find(({ role }) => role === "button");
  if (dialog.hints?.type === "alert" && button) {
    await session.surface.point(button, "click");
    return;
  }
  throw new Halt({ status: "unverifiable", ...because(message("act.browserAsks", excerpt(textOf(dialog)))) });
}

/** Lets the last action finish, and gets past what the browser has put before the page. */
export async function lookAtPage(
  act: { session: Session },
  { leavesQuestions = false, closed = 0 } = {},
): Promise<void> {
  const dialog = nativeDialogIn((await act.session.look(act.session.deadline())).view);
  if (!dialog || (leavesQuestions && dialog.hints?.type !== "alert")) return;
  await getPastDialog(act.session, dialog, closed);
  await lookAtPage(act, { leavesQuestions, closed: closed + 1 });
}
