// "Remove" and "close" promise that something goes.
import type { Target } from "../../core/op/target.ts";
import { message } from "../../locales/messages.ts";
import { describeThing } from "../../screen/describe.ts";
import { rowAround } from "../../screen/model/collections.ts";
import { containsWords, excerpt } from "../../screen/text/words.ts";
import {
  closest,
  collect,
  dialogOf,
  innermost,
  isMarkedMessage,
  isPressable,
  lineage,
  seenInside,
  type Thing,
  textOf,
  type View,
} from "../../screen/things.ts";
import { contradicted, type Shortfall, untold } from "./outcomes.ts";
import { appeared, asksToConfirm, isShownIn, newError } from "./reactions.ts";

const firstLine = (thing: Thing) => textOf(thing).split("\n")[0] ?? "";

/** Things like this one whose text passes a test. Ids would not do: a page may draw all anew, or reuse the nodes. */
const countLike = (view: View, { role }: Thing, test: (text: string) => boolean) =>
  innermost(seenInside(view.root, (each) => each.role === role && test(textOf(each)))).filter(
    (each) => role === "alert" || !closest(each, (around) => around.role === "alert"),
  ).length;

export function unremoved(button: Thing, target: Target, before: View, after: View): Shortfall {
  if (asksToConfirm(before, after)) return undefined;
  const name = (target.near ?? target.within)?.name?.text;
  const holdsName = (thing: Thing) => name !== undefined && containsWords(textOf(thing), name);
  const around = rowAround(button);
  // A tag in a table's cell is removed without its row.
  const row = closest(button, (each) => each === around || holdsName(each)) ?? around;
  if (!row) return isShownIn(after, button) ? untold(message("act.nothingToRemove", describeThing(button))) : undefined;
  const label = name && holdsName(row) ? name : firstLine(row);
  const why = (code: "act.notRemoved" | "act.maybeRemoved") => message(code, describeThing(button), excerpt(label, 60));
  if (after.failure && !before.failure) return untold(why("act.maybeRemoved"), after.title);
  const areFewer = (test: (text: string) => boolean) => countLike(after, row, test) < countLike(before, row, test);
  if (areFewer((text) => containsWords(text, label))) return undefined;
  const error = newError(before, after);
  if (error || !areFewer((text) => text === textOf(row))) return contradicted(why("act.notRemoved"), error);
  // Its name is still there in another guise, which may be a note that it has gone or only a smaller quantity.
  const stillOffered = seenInside(after.root, (each) => isPressable(each) && textOf(each) === textOf(button)).some(
    (each) => containsWords(textOf(rowAround(each) ?? each), label),
  );
  return stillOffered ? untold(why("act.maybeRemoved")) : undefined;
}

/** The dialog, message or bubble that a button would close. */
export const closedBy = (button: Thing): Thing | undefined =>
  dialogOf(button) ??
  lineage(button).findLast((each) => each.role === "alert" || each.role === "tooltip") ??
  closest(button.parent, isMarkedMessage);

export function unclosed(button: Thing, before: View, after: View): Shortfall {
  const box = closedBy(button);
  if (!box) return isShownIn(after, button) ? untold(message("act.nothingToClose", describeThing(button))) : undefined;
  if (box.native) return undefined;
  const isAlike = (text: string) => text.split("\n")[0] === firstLine(box);
  if (countLike(after, box, isAlike) < countLike(before, box, isAlike) || asksToConfirm(before, after))
    return undefined;
  const isUnderAnother = appeared(before, after).some(
    (each) => each.role === "dialog" && !isAlike(textOf(each)) && collect(each, isPressable).length > 1,
  );
  return isUnderAnother
    ? undefined
    : contradicted(
        message("act.notClosed", describeThing(button), excerpt(firstLine(box), 60)),
        newError(before, after),
      );
}
