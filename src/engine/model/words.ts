import type { Literal } from "../../core/statement.ts";
import type { Target } from "../../core/target.ts";
import { isAmount, numberIn } from "../../screen/quantities.ts";
import { bareKey, fold, isSameText, nameKey } from "../../screen/text.ts";

export const isSameName = (one: string, other: string) => bareKey(nameKey(one)) === bareKey(nameKey(other));

/** Whether a text is a literal, whole. Only an unquoted number may be written another way: 5 and "$5.00". */
export const isLiteral = (text: string, literal: Literal) =>
  isSameText(text, literal.text) ||
  (literal.kind === "number" &&
    (isAmount(text) || literal.text.endsWith("%")) &&
    numberIn(text) === numberIn(literal.text));

/** Words, or for Chinese each pair of characters, since nothing marks where its words end. */
export const wordsOf = (text: string): string[] =>
  (fold(text).match(/\p{Script=Han}+|[^\p{Script=Han}\P{L}]+|\d+/gu) ?? []).flatMap((run) =>
    /\p{Script=Han}{3}/u.test(run) ? [...run].slice(1).map((character, index) => run[index] + character) : run,
  );

/** A Target, and every scope and anchor in it. */
export const partsOf = (target: Target | undefined): Target[] =>
  target ? [target, ...partsOf(target.within), ...partsOf(target.near)] : [];

export const namesIn = (target: Target | undefined): string[] =>
  partsOf(target).flatMap(({ name }) => name?.text ?? []);
