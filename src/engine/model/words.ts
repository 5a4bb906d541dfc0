import { bareKey, fold, nameKey, withoutSerial } from "../../screen/text/words.ts";

export const exactly = (text: string) => ({ text, literal: true });

export const isCode = (text: string) => /^(?=.*\d)(?=.*[a-z])[\w-]+$/i.test(text);

export function isSameName(one: string, other: string): boolean {
  const [a, b] = [nameKey(one), nameKey(other)];
  return (
    bareKey(a) === bareKey(b) || bareKey(withoutSerial(a)) === bareKey(b) || bareKey(a) === bareKey(withoutSerial(b))
  );
}

/** Words, or for Chinese each pair of characters, since nothing marks where its words end. */
export const wordsOf = (text: string): string[] =>
  (fold(text).match(/\p{Script=Han}+|[^\p{Script=Han}\P{L}]+|\d+/gu) ?? []).flatMap((run) =>
    /\p{Script=Han}{3}/u.test(run) ? [...run].slice(1).map((character, index) => run[index] + character) : run,
  );
