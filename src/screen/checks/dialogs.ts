// What a check of a dialog must allow for beyond its markup.

import type { Target } from "../../core/op/target.ts";
import { ASKS_TO_CONFIRM, CONFIRMATION, DECLINING } from "../../locales/page-words.ts";
import { isNew } from "../model/changes.ts";
import { mayBeDialog } from "../model/notices.ts";
import type { PageState } from "../page-state.ts";
import { containsWords, fold } from "../text/words.ts";
import type { Thing, View } from "../things.ts";
import { closest, holds, isEntry, isPressable, seenInside, textOf, textsIn } from "../things.ts";
import { complains, reportsSuccess } from "./raised.ts";

function coversMiddle({ root }: View, { box: [x, y, width, height] = [0, 0, 0, 0] }: Thing): boolean {
  const [, , windowWidth = 0, windowHeight = 0] = root.box ?? [];
  const isAcross = x < windowWidth / 2 && x + width > windowWidth / 2;
  return isAcross && y < windowHeight / 2 && y + height > windowHeight / 3 && width < windowWidth * 0.7;
}

/** A floating box that may be the dialog: it came up during the test, or stands in the middle of the window. */
export function unmarkedDialog({ view, earlier }: PageState, { kind, name }: Target): Thing | undefined {
  if (kind !== "dialog" && kind !== "popup") return undefined;
  return seenInside(view.root, mayBeDialog)
    .filter((box) => !name || containsWords(textOf(box), name.text))
    .find((box) => coversMiddle(view, box) || earlier((each) => isNew({ view, before: each.view }, box)));
}

/** It asks whether to go on, or says that something is done. A form to fill in and a refusal are neither. */
function confirms(dialog: Thing): boolean {
  const isProse = (text: Thing) => !closest(text, (each) => isPressable(each) || each.role === "label");
  const prose = textsIn(dialog)
    .filter(isProse)
    .map((text) => fold(textOf(text)));
  if (CONFIRMATION.test(prose[0] ?? "") || prose.some((text) => ASKS_TO_CONFIRM.test(text))) return true;
  if (holds(dialog, (each) => isEntry(each) || each.tone === "error")) return false;
  const answers = seenInside(dialog, (each) => isPressable(each) && /\p{L}/u.test(textOf(each)));
  const offersChoice = answers.length > 1 && answers.some((answer) => DECLINING.test(fold(textOf(answer))));
  if (offersChoice && !complains(prose[0] ?? "")) return true;
  return prose.some((text) => reportsSuccess(text) || CONFIRMATION.test(text));
}

/** The step speaks of a confirmation dialog, and none of the open ones is plainly that. */
export function isOtherDialog({ kind, noun }: Target, open: Thing[]): boolean {
  return (kind === "dialog" || kind === "popup") && CONFIRMATION.test(fold(noun?.text ?? "")) && !open.some(confirms);
}
