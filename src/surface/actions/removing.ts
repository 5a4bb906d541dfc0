// "Remove" and "close" promise that something goes.

import type { Target } from "../../core/op/target.ts";
import { message } from "../../locales/messages.ts";
import { MAYBE_NO_DATA } from "../../locales/page-words.ts";
import { nameThing } from "../../screen/describe.ts";
import { loneCardAround } from "../../screen/model/cards.ts";
import { rowAround } from "../../screen/model/collections.ts";
import { containsWords, excerpt, fold } from "../../screen/text/words.ts";
import {
  closest,
  collect,
  dialogOf,
  hasText,
  innermost,
  isMarkedMessage,
  isPressable,
  lineage,
  seenInside,
  type Thing,
  textOf,
  type View,
} from "../../screen/things.ts";
import type { Act } from "./act.ts";
import { contradicted, type Shortfall, unproven } from "./outcomes.ts";
import { appeared, asksToConfirm, isShownIn, newError, newTexts } from "./reactions.ts";
import { type Evidence, reassures, weigh } from "./refusals.ts";

const firstLine = (thing: Thing) => textOf(thing).split("\n")[0] ?? "";

/** Things like this one whose text passes a test. Ids would not do: a page may draw all anew, or reuse the nodes. */
const countLike = (view: View, { role }: Thing, test: (text: string) => boolean) =>
  innermost(seenInside(view.root, (each) => each.role === role && test(textOf(each)))).filter(
    (each) => role === "alert" || !closest(each, (around) => around.role === "alert"),
  ).length;

/** Without the row, its list is still there, says that it is empty, or has gone with nothing in its place. */
function isListLeft(row: Thing, before: View, after: View): boolean {
  const others = row.parent?.children.filter((each) => each !== row && each.role === row.role && hasText(each)) ?? [];
  const texts = newTexts(before, after).map((each) => fold(textOf(each)));
  const shown = textOf(after.root);
  return (
    (row.parent !== undefined && isShownIn(after, row.parent)) ||
    others.some((other) => shown.includes(firstLine(other))) ||
    texts.some((text) => MAYBE_NO_DATA.test(text)) ||
    (others.length === 0 && after.url === before.url && texts.every((text) => /\d/.test(text)))
  );
}

export const unremoved = (act: Act, button: Thing, target: Target, before: View, after: View): Shortfall =>
  asksToConfirm(before, after)
    ? undefined
    : weigh(act, button, before, after, removalOf(button, target, before, after));

function removalOf(button: Thing, target: Target, before: View, after: View): Evidence {
  const name = (target.near ?? target.within)?.name?.text;
  const holdsName = (thing: Thing) => name !== undefined && containsWords(textOf(thing), name);
  const around = rowAround(button);
  // A tag in a table's cell is removed without its row.
  const row = closest(button, (each) => each === around || holdsName(each)) ?? around;
  if (!row) return isShownIn(after, button) ? unproven(message("act.nothingToRemove", nameThing(button))) : "sign";
  const label = name && holdsName(row) ? name : firstLine(row);
  const why = (code: "act.notRemoved" | "act.maybeRemoved") => message(code, nameThing(button), excerpt(label, 60));
  const areFewer = (test: (text: string) => boolean) => countLike(after, row, test) < countLike(before, row, test);
  const records = [row, around ?? loneCardAround(button) ?? []].flat();
  if (areFewer((text) => containsWords(text, label)))
    return records.some((each) => isListLeft(each, before, after))
      ? "proof"
      : reassures(after)
        ? "sign"
        : unproven(why("act.maybeRemoved"));
  const error = newError(before, after);
  if (error || !areFewer((text) => text === textOf(row))) return contradicted(why("act.notRemoved"), error);
  // Its name is still there in another guise, which may be a note that it has gone or only a smaller quantity.
  const stillOffered = seenInside(after.root, (each) => isPressable(each) && textOf(each) === textOf(button)).some(
    (each) => containsWords(textOf(rowAround(each) ?? each), label),
  );
  return stillOffered ? unproven(why("act.maybeRemoved")) : "sign";
}

/** The dialog, message or bubble that a button would close. */
export const closedBy = (button: Thing): Thing | undefined =>
  dialogOf(button) ??
  lineage(button).findLast((each) => each.role === "alert" || each.role === "tooltip") ??
  closest(button.parent, isMarkedMessage);

export function unclosed(button: Thing, before: View, after: View): Shortfall {
  const box = closedBy(button);
  if (!box) return isShownIn(after, button) ? unproven(message("act.nothingToClose", nameThing(button))) : undefined;
  if (box.native) return undefined;
  const isAlike = (text: string) => text.split("\n")[0] === firstLine(box);
  const areFewer = (test: (text: string) => boolean) => countLike(after, box, test) < countLike(before, box, test);
  // It may stay under another first line, in the same node or drawn anew.
  const isOfBox = (each: Thing) => textOf(each).includes(firstLine(box));
  const [stayer] = seenInside(
    after.root,
    (each) =>
      each.role === box.role && hasText(each) && (each.id === box.id || (!isShownIn(before, each) && isOfBox(each))),
  );
  if ((areFewer(isAlike) && (!stayer || areFewer(Boolean))) || asksToConfirm(before, after)) return undefined;
  const error = newError(before, after);
  const offersChoice = appeared(before, after).some(
    (each) => each.role === "dialog" && !isAlike(textOf(each)) && collect(each, isPressable).length > 1,
  );
  if (offersChoice && !error) return undefined;
  const why = message("act.notClosed", nameThing(button), excerpt(firstLine(box), 60));
  return (stayer && !isOfBox(stayer) ? unproven : contradicted)(why, error);
}
