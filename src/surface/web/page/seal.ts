// The agent shares a world with the page's scripts, which can reach what it says. So an action comes with a secret,
// which is given back only once the browser has handed the target itself a trusted event.
import { listen, unlisten } from "./natives.ts";

export interface Seal {
  event: string;
  secret: string;
}

/** The driver's calls arrive through `eval`, where a page that replaced it could read their secrets. */
export function guardCalls(): void {
  const native: unknown = Reflect.get(window, "eval");
  // A popup keeps its window for its first page, and is then guarded already.
  Reflect.defineProperty(window, "eval", { get: () => native, set: () => {}, configurable: false });
}

/** Gives the way to stop listening. `unseal` passes through nothing that a page can replace. */
export function awaitTrusted(targets: EventTarget[], type: string, unseal: () => void): () => void {
  const onEvent = (event: Event) => {
    if (event.isTrusted) unseal();
  };
  for (let index = 0; index < targets.length; index++) listen(targets[index] as EventTarget, type, onEvent);
  return () => {
    for (const target of targets) unlisten(target, type, onEvent);
  };
}
