import { bareKey, fold, nameKey } from "../../screen/text/words.ts";

export const exactly = (text: string) => ({ text, literal: true });

export const isSameName = (one: string, other: string) => bareKey(nameKey(one)) === bareKey(nameKey(other));

/** Words, or for Chinese each pair of characters, since nothing marks where its words end. */
export const wordsOf = (text: string): string[] =>
  (fold(text).match(/\p{Script=Han}+|[^\p{Script=Han}\P{L}]+|\d+/gu) ?? []).flatMap((run) =>
    /\p{Script=Han}{3}/u.test(run) ? [...run].slice(1).map((character, index) => run[index] + character) : run,
  );
