// The thing that a step names, and not one that is like it.

import type { Action } from "../../../core/op/action.ts";
import { literalsOf, type Statement } from "../../../core/test/statement.ts";
import { PRESSES } from "../../../locales/model-words.ts";
import { collectionOfRow, rowAround } from "../../../screen/model/collections.ts";
import { mainHeadings } from "../../../screen/model/identity.ts";
import { containsWords, fold } from "../../../screen/text/words.ts";
import { isField, isPressable, isRow, rootOf, seenInside, type Thing, textOf } from "../../../screen/things.ts";
import { escapeRegExp } from "../../../util/text.ts";
import type { Task } from "../../engine.ts";
import { namesIn, targetOf } from "../../targets.ts";
import { namesOf } from "../prompt/controls.ts";
import { refuse } from "../refusal.ts";
import { isCode, isSameName, wordsOf } from "../words.ts";
import { textsOfRow } from "./locate.ts";

const namesStated = (statement: Statement) =>
  literalsOf(statement).flatMap(({ kind, text }) => (kind !== "number" && text.trim() ? text : []));

export const isToBePressed = (words: string, { text }: Statement): boolean =>
  new RegExp(`${PRESSES}${escapeRegExp(words)}`, "i").test(text);

/** "Save as draft" for "Save", or the row of "Tea set" for "Tea". "Delete Tea" is fair if it says no more than the step. */
export function takesNoNearName(action: Action, thing: Thing | undefined, { statement }: Task): void {
  const stated = namesStated(statement);
  const row = thing && rowAround(thing);
  // Each step of a trail, as in "Shop > Tea", is a name.
  const inRow = row ? textsOfRow(row).flatMap((text) => [text, ...text.split(/ [>›»/] /)]) : [];
  // A field's label may well hold a value that is to be typed, "Gift" in "Gift message", and the ledger sees to labels.
  const names = [
    ...namesIn(targetOf(action)).slice(action.do === "fill" && action.target.name ? 1 : 0),
    ...(action.do === "select" ? [action.option.text] : []),
    ...(thing && isPressable(thing) ? namesOf(thing).slice(0, 1) : []),
    ...(thing && isField(thing) && !(row && isRow(row)) ? [] : inRow),
  ].filter((name) => !stated.some((text) => isSameName(name, text)));
  // On Tea's own page, "Tea's children" is about it, and is not mistaken for it.
  const headings = thing && !row ? mainHeadings(rootOf(thing)) : [];
  const isAtHand = (text: string) =>
    inRow.some((cell) => isSameName(cell, text)) ||
    (!isToBePressed(text, statement) && headings.some((heading) => isSameName(textOf(heading), text)));
  for (const text of stated.filter((each) => !isAtHand(each))) {
    const addsWords = (name: string) =>
      wordsOf(fold(name).replace(fold(text), " ")).some((word) => !containsWords(statement.text, word));
    // A code is the same whatever noun stands by it: "Order A-17".
    const near = !isCode(text) && names.find((name) => containsWords(name, text) && addsWords(name));
    if (near) refuse(`The step says "${text}", and "${near}" is something else.`);
  }
}

/** Every row has a Delete button, and the step has said whose. */
export function staysInNamedRow(_action: Action, thing: Thing | undefined, { statement }: Task): void {
  const row = thing && rowAround(thing);
  if (!thing || !row || seenInside(row, ({ role }) => role === "columnheader")[0]) return;
  const stated = namesStated(statement);
  const unquoted = statement.claims.map(({ outline }) => outline).join(" ");
  // Unquoted, only a name as the page writes it counts, and a control's own words name no row.
  const isMentioned = (text: string) =>
    /^\p{Lu}.{2}|\p{Script=Han}{3}/u.test(text) && unquoted.indexOf(text) > 0 && containsWords(unquoted, text);
  const isSaid = (name: string) => stated.some((text) => isSameName(name, text)) || isMentioned(name);
  const nameOf = (each: Thing) =>
    textsOfRow(each).find((text) => !isSameName(text, namesOf(thing)[0] ?? "") && isSaid(text));
  if (
    nameOf(row) ||
    [...stated, unquoted].some((said) => textsOfRow(row).length === 1 && containsWords(said, textsOfRow(row)[0] ?? ""))
  )
    return;
  // What several rows have, such as "Edit" or the status that is to be set, names none of them.
  const rows = row.parent?.children.filter(({ role }) => role === row.role) ?? [];
  const isOwn = (name?: string) => name && rows.filter((each) => textsOfRow(each).includes(name)).length === 1;
  if (thing.role !== "button" && namesOf(thing).some((name) => isSaid(name) && isOwn(name))) return;
  // The lines of a form are rows too, and each has a control of its own.
  const hasColumns = (collectionOfRow(row)?.headers.length ?? 0) > 0;
  const isTwin = (each: Thing) =>
    each.role === thing.role && (hasColumns || isSameName(namesOf(each)[0] ?? "", namesOf(thing)[0] ?? ""));
  const hasTwin = (other: Thing) => seenInside(other, isTwin)[0];
  const meant = rows.find((other) => isOwn(nameOf(other)) && (hasTwin(other) || thing.unseen));
  if (meant) refuse(`The step is about "${nameOf(meant)}", and this is in another row.`);
}
