import type { Keyboard } from "playwright-core";
import { onEmptyStack } from "./playwright.ts";

const MOST_KEYS_TYPED = 200;
/** Longer than anything that goes through a mask. */
const MOST_KEYS_PACED = 40;
/** A page answers nothing else while keys are queued, and would seem to hang. So a slow one gets fewer at a time. */
const MOST_KEYS_AT_ONCE = 25;
const BATCH_MS = 300;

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

/**
 * Every key is pressed and released in order, but none waits for the browser's answer to the last. It gives how many
 * keys the page can take at once.
 */
async function typeAtOnce(keyboard: Keyboard, keys: string[]): Promise<number> {
  const start = performance.now();
  await onEmptyStack(() => Promise.all(keys.flatMap((key) => [keyboard.down(key), keyboard.up(key)])));
  return Math.min(MOST_KEYS_AT_ONCE, Math.ceil((keys.length * BATCH_MS) / (performance.now() - start)));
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
  let atOnce = MOST_KEYS_AT_ONCE;
  for (const run of runs) {
    if (!isPrintable(run) && !isAbandoned()) await insert(keyboard, run);
    const keys = isPrintable(run) ? [...run] : [];
    while (keys.length > 0 && !isAbandoned()) {
      const isPaced = paced > 0 && keys.length > 1;
      atOnce = await typeAtOnce(keyboard, keys.splice(0, isPaced ? 1 : atOnce));
      if (isPaced) paced = (await catchUp()) || isNumber ? paced - 1 : 0;
    }
  }
}

/** A tester's Ctrl+A selects all. On a Mac that is Cmd+A, and so it is with copying, cutting, pasting and undoing. */
export const portableChord = (chord: string): string =>
  chord.replace(/^Control(?=\+(?:[acvx]|(?:Shift\+)?z)$)/i, "ControlOrMeta");
