import { ARROW_WORD, ARROWS, NAMED_KEYS, ONLY_A_KEY } from "../../locales/key-words.ts";
import type { Meaning } from "../language.ts";

function keyOf(word: string): string | undefined {
  const name = word.toLowerCase().replace(/[\s_]/g, "");
  const direction = name.replace(ARROW_WORD, "");
  if (Object.hasOwn(ARROWS, direction)) return `Arrow${ARROWS[direction]}`;
  if (/^f(?:\d|1[0-2])$/.test(name)) return name.toUpperCase();
  return /^[a-z\d]$/.test(name) ? name : Object.hasOwn(NAMED_KEYS, name) ? NAMED_KEYS[name] : undefined;
}

/** A key or a chord, by Playwright's names. */
export const anyKey: Meaning = ({ value }) => {
  const keys = value?.text.split(/\s*[+-]\s*/).map(keyOf);
  return keys?.every((key) => key !== undefined) ? { keys } : undefined;
};

/** "Press Delete" may well mean a button, so without the word "key" only these are keys. */
export const sureKey: Meaning = (parts, context) => {
  const found = anyKey(parts, context);
  return ONLY_A_KEY.test(parts.value?.text ?? "") ||
    (parts.value?.text.toLowerCase() === "return" && !parts.value.literal)
    ? found
    : undefined;
};
