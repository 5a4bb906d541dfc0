import type { Message } from "../../../core/message.ts";
import { work } from "../../work.ts";
import { classWords, isShown, lineage, liveRoots, squeeze } from "./dom.ts";
import {
  awaitedWork,
  beginWork,
  cancelWork,
  forgetWork,
  hasWorkWithin,
  noteInput,
  promptWork,
  sinceAction,
  startWork,
} from "./ledger.ts";
import { progressShown } from "./messages.ts";
import { listen, nativeSetTimeout, nextTask, now, sleep } from "./natives.ts";
import type { BeginRequest, Observation, ObserveRequest } from "./protocol.ts";
import { spinnerOf } from "./spinners.ts";

const LOADER = /\b(loading|loader|spinner|spin|spinning|skeleton|progress|busy)\b/;
/** Animations of these change nothing that a step can find or check. */
const COSMETIC = /color|shadow|outline|background|border|fill|stroke|filter|decoration|offset$|^easing$|^composite$/i;
const LONGEST_ANIMATION_MS = 2000;
/** Images and fonts get this long to arrive; scripts and styles are watched from outside the page. */
const IMAGES_MS = 3000;

let earlier = new WeakSet<Element | Animation>();
let opensWindow = false;

export const askedForWindow = () => opensWindow;

const runningAnimations = () =>
  liveRoots().flatMap((root) => root.getAnimations().filter(({ playState }) => playState === "running"));
const timeLeft = (animation: Animation) =>
  Number(animation.effect?.getComputedTiming().endTime) - Number(animation.currentTime);

const targetOf = ({ effect }: Animation) => (effect instanceof KeyframeEffect && effect.target) || undefined;

function changesWhatIsSeen(animation: Animation, withinMs: number): boolean {
  const { effect } = animation;
  if (earlier.has(animation) || !(effect instanceof KeyframeEffect)) return false;
  if (effect.pseudoElement || !(timeLeft(animation) <= withinMs)) return false;
  return effect.getKeyframes().some((frame) => Object.keys(frame).some((property) => !COSMETIC.test(property)));
}

function loadingIndicators(animations: Animation[]): Element[] {
  const spinning = animations.flatMap((animation) => {
    const target = targetOf(animation);
    if (!target || timeLeft(animation) !== Number.POSITIVE_INFINITY) return [];
    return lineage(target, 4).some((element) => LOADER.test(classWords(element))) ? [target] : [];
  });
  const marked = document.querySelectorAll('[aria-busy="true"], progress:indeterminate');
  return [...spinning, ...marked].filter(isShown);
}

function whatIsPending(skims = false): Message | undefined {
  if (document.readyState === "loading" || (document.readyState !== "complete" && now() < IMAGES_MS)) {
    return work("load");
  }
  const prompt = promptWork(skims);
  if (prompt) return prompt;
  const animations = runningAnimations();
  const isPrompt = (animation: Animation) => changesWhatIsSeen(animation, LONGEST_ANIMATION_MS);
  if (!skims && sinceAction() < 2 * LONGEST_ANIMATION_MS && animations.some(isPrompt)) return work("animation");
  if (loadingIndicators(animations).some((indicator) => !earlier.has(indicator))) return work("indicator");
  const progress = progressShown();
  return progress ? work("message", squeeze(progress)) : undefined;
}

/** What else may change a settled page within a step's time. */
function outlook(stepMs: number): Pick<Observation, "awaited" | "atRest"> {
  const animations = runningAnimations();
  const movesText = (animation: Animation) => Boolean(targetOf(animation)?.textContent?.trim());
  const isLate = (animation: Animation) =>
    sinceAction() < stepMs && movesText(animation) && changesWhatIsSeen(animation, stepMs);
  const spins = (animation: Animation) => !earlier.has(animation) && spinnerOf(animation) !== undefined;
  const awaited =
    awaitedWork(stepMs) ??
    (animations.some(isLate) ? work("animation") : animations.some(spins) ? work("indicator") : undefined);
  const mayChange =
    hasWorkWithin(stepMs) ||
    animations.some((animation) => timeLeft(animation) < stepMs || movesText(animation)) ||
    document.readyState !== "complete" ||
    document.fonts.status === "loading" ||
    document.querySelector("meta[http-equiv=refresh i], video, audio") !== null ||
    [...document.images].some((image) => !image.complete && image.loading !== "lazy");
  return { awaited, atRest: !mayChange };
}

/** Waits until all that the last action started has ended, and says what has not. */
export async function settle({
  settleMs,
  stepMs,
  skims,
}: ObserveRequest): Promise<Pick<Observation, "pending" | "awaited" | "atRest" | "waited">> {
  const deadline = now() + settleMs;
  let waited = false;
  // Frameworks render in one task and run their effects in the next, so quiet must last a few.
  for (let quietTurns = 0; quietTurns < 3; ) {
    await nextTask();
    const pending = whatIsPending(skims);
    quietTurns = pending ? 0 : quietTurns + 1;
    if (!pending) continue;
    if (now() >= deadline) return { pending, waited };
    waited = true;
    await sleep(8);
  }
  return { waited, ...outlook(stepMs) };
}

export function beginSettling({ forgetsWork, action }: BeginRequest): void {
  beginWork();
  opensWindow = false;
  if (!forgetsWork) return;
  forgetWork(action !== undefined);
  const animations = runningAnimations();
  earlier = new WeakSet([...animations, ...loadingIndicators(animations)]);
}

export function watchKeys(): void {
  listen(window, "keydown", ({ isTrusted }) => isTrusted && noteInput());
}

/** Bridges the moment between the page asking for something and the browser telling us of it. */
function holdForNavigation(): void {
  const hold = startWork({ what: work("navigation"), site: "navigation" });
  nativeSetTimeout(() => cancelWork(hold), 150);
}

export function watchNavigation(): void {
  const opens = (target: string | null | undefined) =>
    !!target && !/^_(self|top|parent)$/.test(target) && !(target in frames);
  listen(window, "beforeunload", holdForNavigation);
  listen(window, "submit", (event) => {
    nativeSetTimeout(() => {
      if (event.target instanceof Element && !event.defaultPrevented)
        opensWindow ||= opens(event.target.getAttribute("target"));
    });
    const hold = startWork({ what: work("navigation"), site: "submit" });
    nativeSetTimeout(() => cancelWork(hold) && !event.defaultPrevented && holdForNavigation());
  });
  listen(window, "click", (event) => {
    const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
    if (!link?.href) return;
    const hold = startWork({ what: work("navigation"), site: "link" });
    nativeSetTimeout(() => {
      cancelWork(hold);
      if (!event.defaultPrevented) opensWindow ||= opens(link.target) || link.hasAttribute("download");
    });
  });
  window.open = new Proxy(window.open, {
    apply(native, _self, args: Parameters<typeof open>) {
      opensWindow ||= opens(args[1] || "_blank");
      return native.apply(window, args);
    },
  });
}
