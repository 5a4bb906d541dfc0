// An agent judges a picture of the window. These keep the rest of the page from making its verdict wrong.
import type { Message } from "../core/message.ts";
import { literalsOf, type Statement } from "../core/test/statement.ts";
import { message } from "../locales/messages.ts";
import { containsWords } from "../screen/text/words.ts";
import { closest, seenInside, type Thing, type View } from "../screen/things.ts";
import { centreOf, isOver } from "../surface/native/nodes.ts";
import { isOfWholePage } from "./model/check/judge.ts";

/** The texts that must be scrolled to. */
function textsBeyond({ root, modal }: View): string[] {
  const isCutOff = (thing: Thing) =>
    closest(thing.parent, (outer) => ["page", "frame"].includes(outer.role) && !isOver(outer, centreOf(thing)));
  return seenInside(modal ?? root, (thing) => Boolean(thing.text && thing.box && isCutOff(thing))).map(
    ({ text = "" }) => text,
  );
}

export function doubtBeyondWindow(
  engine: string,
  statement: Statement,
  holds: boolean,
  view: View,
): Message | undefined {
  const texts = textsBeyond(view);
  if (holds) return isOfWholePage(statement) && texts.length > 0 ? message("assist.beyondWindow", engine) : undefined;
  if (isOfWholePage(statement)) return undefined;
  const missed = literalsOf(statement).find((literal) => texts.some((text) => containsWords(text, literal.text)));
  return missed && message("assist.outOfWindow", missed.text);
}
