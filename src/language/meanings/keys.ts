import type { Meaning } from "../language.ts";

const NAMED_KEYS: Record<string, string> = {
  enter: "Enter",
  return: "Enter",
  tab: "Tab",
  esc: "Escape",
  escape: "Escape",
  space: "Space",
  spacebar: "Space",
  backspace: "Backspace",
  delete: "Delete",
  del: "Delete",
  insert: "Insert",
  home: "Home",
  end: "End",
  pageup: "PageUp",
  pagedown: "PageDown",
  ctrl: "Control",
  control: "Control",
  shift: "Shift",
  alt: "Alt",
  cmd: "Meta",
  command: "Meta",
  meta: "Meta",
  回车: "Enter",
  空格: "Space",
  退格: "Backspace",
  删除: "Delete",
};
const ARROWS: Record<string, string> = {
  up: "Up",
  down: "Down",
  left: "Left",
  right: "Right",
  上: "Up",
  下: "Down",
  左: "Left",
  右: "Right",
};

function keyOf(word: string): string | undefined {
  const name = word.toLowerCase().replace(/[\s_]/g, "");
  const direction = name.replace(/arrow|方向|箭头|向/g, "");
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
  const isSure = /^(?:enter|tab|esc|escape|space ?(?:bar)?|backspace|f\d+|page ?(?:up|down)|回车|空格)$|arrow|.\+./i;
  return isSure.test(parts.value?.text ?? "") || (parts.value?.text.toLowerCase() === "return" && !parts.value.literal)
    ? found
    : undefined;
};
