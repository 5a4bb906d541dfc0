import type { ReadinessContract, Signal } from "../../../core/op/readiness.ts";
import { isShown, liveRoots, squeeze } from "./dom.ts";
import { lastChangeAt } from "./journal.ts";
import { nextFrame, now } from "./natives.ts";

const select = (selector: string) => liveRoots().flatMap((root) => [...root.querySelectorAll(selector)]);

/** Says what is wanted, if it is not so. */
function unmet(signal: Signal): string | undefined {
  if (signal.kind === "url")
    return location.href.includes(signal.contains) ? undefined : `the URL to contain "${signal.contains}"`;
  const { selector } = signal;
  if (!CSS.supports(`selector(:is(${selector}))`)) return `${selector} to be a valid selector`;
  const elements = select(selector);
  switch (signal.kind) {
    case "attribute": {
      const { name, equals } = signal;
      const has = (element: Element) =>
        equals === undefined ? element.hasAttribute(name) : element.getAttribute(name) === equals;
      return elements.some(has)
        ? undefined
        : `${selector} to have ${name}${equals === undefined ? "" : `="${equals}"`}`;
    }
    case "text": {
      const says = (element: Element) =>
        element instanceof HTMLElement &&
        isShown(element) &&
        squeeze(element.innerText).includes(squeeze(signal.contains));
      return elements.some(says) ? undefined : `${selector} to show "${signal.contains}"`;
    }
    case "selector": {
      const { state } = signal;
      const isThere = state === "visible" || state === "hidden" ? elements.some(isShown) : elements.length > 0;
      return isThere === (state === "visible" || state === "attached") ? undefined : `${selector} to be ${state}`;
    }
  }
}

export function unmetSignals({ allOf = [], anyOf = [] }: ReadinessContract): string | undefined {
  const choices = anyOf.map(unmet);
  return allOf.map(unmet).find(Boolean) ?? (choices.every(Boolean) ? choices.join(", or ") || undefined : undefined);
}

/** Watches for as long as the contract needs to be met once, and says what it still waits for. */
export async function awaitReady(
  contract: ReadinessContract,
  placeNow = (): string => "",
): Promise<string | undefined> {
  const { stableFrames = 0, quietMs = 0 } = contract;
  const start = now();
  const deadline = start + quietMs + stableFrames * 50 + 200;
  for (let stable = 0, place = placeNow(); ; ) {
    const signals = unmetSignals(contract);
    const noise = now() - lastChangeAt() < quietMs ? `the page to stay unchanged for ${quietMs} ms` : undefined;
    const wanted = signals ?? noise ?? (stable < stableFrames ? `${stableFrames} still frames` : undefined);
    if (!wanted || now() > deadline) return wanted;
    await nextFrame();
    stable = signals || place !== placeNow() ? 0 : stable + 1;
    place = placeNow();
  }
}
