import type { Keyboard } from "playwright-core";
import { onEmptyStack } from "./playwright.ts";

const MOST_KEYS_TYPED = 200;
/** Longer than anything that goes through a mask. */
const MOST_KEYS_PACED = 40;
/** A page answers nothing else while keys are queued, and a slow one would seem to hang. */
const MOST_KEYS_AT_ONCE = 25;

/** The start of a text that is too long to type, and the rest in runs of characters that have a key or have none. */
function split(text: string): { pasted: string; runs: string[] } {
  const characters = [...text];
  const pasted = characters.splice(0, Math.max(0, characters.length - MOST_KEYS_TYPED)).join("");
  return { pasted, runs: characters.join("").match(/[ -~]+|[^ -~]+/g) ?? [] };
}

const isPrintable = (run: string) => /^[ -~]/.test(run);

/** How many keys `typeKeys` presses for a text. */
export const countKeys = (text: string): number =>
  split(text).runs.reduce((count, run) => count + (isPrintable(run) ? run.length : 1), 0);

/** Every key is pressed and released in order, but none waits for the browser's answer to the last. */
async function typeAtOnce(keyboard: Keyboard, keys: string[]): Promise<void> {
  for (let start = 0; start < keys.length; start += MOST_KEYS_AT_ONCE) {
    const batch = keys.slice(start, start + MOST_KEYS_AT_ONCE);
    await onEmptyStack(() => Promise.all(batch.flatMap((key) => [keyboard.down(key), keyboard.up(key)])));
  }
}

/** No key gives these, as with an input method, and Enter might submit. Pages still listen for a key around them. */
async function insert(keyboard: Keyboard, text: string): Promise<void> {
  await keyboard.down("Shift");
  await keyboard.insertText(text);
  await keyboard.up("Shift");
}

/**
 * The browser holds a page's timers back while keys are coming, and a mask may need one to move its caret.
 * So each key of a number waits for the page, as does each key of words if the first one put anything off.
 * `catchUp` does that waiting, and says whether the page puts things off.
 */
export async function typeKeys(
  keyboard: Keyboard,
  text: string,
  catchUp: () => Promise<boolean | undefined>,
  isAbandoned = () => false,
): Promise<void> {
  const { pasted, runs } = split(text);
  if (pasted) await keyboard.insertText(pasted);
  const isNumber = !/\p{L}/u.test(text);
  let paced = MOST_KEYS_PACED;
  for (const run of runs) {
    if (isAbandoned()) return;
    const keys = isPrintable(run) ? [...run] : [];
    if (keys.length === 0) await insert(keyboard, run);
    while (paced > 0 && keys.length > 1) {
      await typeAtOnce(keyboard, keys.splice(0, 1));
      paced = (await catchUp()) || isNumber ? paced - 1 : 0;
      if (isAbandoned()) return;
    }
    await typeAtOnce(keyboard, keys);
  }
}

/** A tester's Ctrl+A selects all. On a Mac that is Cmd+A, and so it is with copying, cutting, pasting and undoing. */
export const portableChord = (chord: string): string =>
  chord.replace(/^Control(?=\+(?:[acvx]|(?:Shift\+)?z)$)/i, "ControlOrMeta");
