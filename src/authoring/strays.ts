import { setImmediate as nextTurn } from "node:timers/promises";
import { messageOf } from "../util/text.ts";

/**
 * An author's stray promise or timer must not take the page with it, nor go unheard: it may be a failed assertion.
 * The function that this gives tells of those since its last call.
 */
export function watchStrays(): () => Promise<string | undefined> {
  const strays: string[] = [];
  process.on("uncaughtException", (error) => strays.push(messageOf(error)));
  return async () => {
    // Node tells of a rejection only once the work at hand is done.
    await nextTurn();
    const [first] = strays.splice(0);
    return first === undefined ? undefined : `This or earlier code threw an error that nothing awaited: ${first}`;
  };
}
