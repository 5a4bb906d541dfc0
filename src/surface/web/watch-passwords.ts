import type { BrowserContext } from "playwright-core";
import { byIdentity } from "../../util/by-identity.ts";

const BINDING = "saysoTypedPassword";

function listen(binding: string): void {
  const report = (event: Event) => {
    const [field] = event.composedPath();
    if (field instanceof HTMLInputElement && field.type === "password") Reflect.get(window, binding)(field.value);
  };
  window.addEventListener("input", report, true);
}

/**
 * Learns what the user's own code types into password fields, which it does without the Driver.
 * The function that it gives takes the values typed since its last call. A context has one, whoever asks.
 */
export const watchPasswords = byIdentity(async (context: BrowserContext): Promise<() => string[]> => {
  const typed: string[] = [];
  await context.exposeFunction(BINDING, (value: unknown) => void typed.push(String(value)));
  await context.addInitScript(listen, BINDING);
  const frames = context.pages().flatMap((page) => page.frames());
  await Promise.allSettled(frames.map((frame) => frame.evaluate(listen, BINDING)));
  // Typing key by key reports each beginning of the password too.
  return () => typed.splice(0).filter((value, index, all) => !all[index + 1]?.startsWith(value));
});
