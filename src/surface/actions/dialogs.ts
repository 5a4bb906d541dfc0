import { excerpt } from "../../screen/text/words.ts";
import { type Thing, textOf } from "../../screen/things.ts";
import { Halt, type Session } from "../session.ts";

/**
 * For a step that is about the page while one of the browser's dialogs blocks it. An alert has one way out, and its
 * text stays among the action's messages; a question is for the test to answer.
 */
export async function getPastDialog(session: Session, dialog: Thing): Promise<void> {
  const button = dialog.children.find(({ role }) => role === "button");
  if (dialog.hints?.type === "alert" && button) {
    await session.surface.point(button, "click");
    return;
  }
  const message = `The browser is asking "${excerpt(textOf(dialog))}", which blocks the page. Answer it first: "I accept the dialog" or "I dismiss the dialog".`;
  throw new Halt({ status: "unverifiable", message });
}
