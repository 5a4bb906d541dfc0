// What testers call the keys, with Playwright's name for each.
export const NAMED_KEYS: Record<string, string> = {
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
export const ARROWS: Record<string, string> = {
  up: "Up",
  down: "Down",
  left: "Left",
  right: "Right",
  上: "Up",
  下: "Down",
  左: "Left",
  右: "Right",
};

export const ARROW_WORD = /arrow|方向|箭头|向/g;
/** No button is called by these. */
export const ONLY_A_KEY =
  /^(?:enter|tab|esc|escape|space ?(?:bar)?|backspace|f\d+|page ?(?:up|down)|回车|空格)$|arrow|.\+./i;
