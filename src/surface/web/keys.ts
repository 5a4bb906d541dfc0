import type { Keyboard } from "playwright-core";

const MOST_KEYS_TYPED = 200;

export async function typeKeys(keyboard: Keyboard, text: string): Promise<void> {
  const characters = [...text];
  const pasted = characters.splice(0, Math.max(0, characters.length - MOST_KEYS_TYPED));
  if (pasted.length > 0) await keyboard.insertText(pasted.join(""));
  for (const [run, printable] of characters.join("").matchAll(/([ -~]+)|[^ -~]+/g)) {
    if (printable) await keyboard.type(run);
    else {
      // No key gives these, as with an input method, and Enter might submit. Pages still listen for a key around them.
      await keyboard.down("Shift");
      await keyboard.insertText(run);
      await keyboard.up("Shift");
    }
  }
}
