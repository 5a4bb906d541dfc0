import { classWords, isShown, lineage, liveRoots, squeeze } from "./dom.ts";
import { progressShown } from "./messages.ts";
import { listen, nativeSetTimeout, nextTask, now, sleep } from "./natives.ts";
import { PAGE_LOADING } from "./protocol.ts";
import { beginWork, cancelWork, forgetWork, noteInput, pendingWork, sinceAction, startWork } from "./work.ts";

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

function changesWhatIsSeen(animation: Animation): boolean {
  const { effect } = animation;
  if (earlier.has(animation) || !(effect instanceof KeyframeEffect)) return false;
  if (effect.pseudoElement || !(timeLeft(animation) <= LONGEST_ANIMATION_MS)) return false;
  return effect.getKeyframes().some((frame) => Object.keys(frame).some((property) => !COSMETIC.test(property)));
}

function loadingIndicators(animations: Animation[]): Element[] {
  const spinning = animations.flatMap((animation) => {
    const target = animation.effect instanceof KeyframeEffect ? animation.effect.target : undefined;
    if (!target || timeLeft(animation) !== Number.POSITIVE_INFINITY) return [];
    return lineage(target, 4).some((element) => LOADER.test(classWords(element))) ? [target] : [];
  });
  const marked = document.querySelectorAll('[aria-busy="true"], progress:indeterminate');
  return [...spinning, ...marked].filter(isShown);
}

function whatIsPending(): string | undefined {
  if (document.readyState === "loading" || (document.readyState !== "complete" && now() < IMAGES_MS)) {
    return PAGE_LOADING;
  }
  const work = pendingWork();
  if (work) return work;
  const animations = runningAnimations();
  if (sinceAction() < 2 * LONGEST_ANIMATION_MS && animations.some(changesWhatIsSeen)) return "an animation";
  if (loadingIndicators(animations).some((indicator) => !earlier.has(indicator))) return "a loading indicator";
  const progress = progressShown();
  return progress && `the message "${squeeze(progress)}"`;
}

/** Waits until all that the last action started has ended, and says what has not. */
export async function settle(ms: number): Promise<{ pending?: string; waited: boolean }> {
  const deadline = now() + ms;
  let waited = false;
  // Frameworks render in one task and run their effects in the next, so quiet must last a few.
  for (let quietTurns = 0; quietTurns < 3; ) {
    await nextTask();
    const pending = whatIsPending();
    quietTurns = pending ? 0 : quietTurns + 1;
    if (!pending) continue;
    if (now() >= deadline) return { pending, waited };
    waited = true;
    await sleep(8);
  }
  return { waited };
}

export function beginSettling(forgetsWork: boolean): void {
  beginWork();
  opensWindow = false;
  if (!forgetsWork) return;
  forgetWork();
  const animations = runningAnimations();
  earlier = new WeakSet([...animations, ...loadingIndicators(animations)]);
}

export function watchKeys(): void {
  listen(window, "keydown", ({ isTrusted }) => isTrusted && noteInput());
}

/** Bridges the moment between the page asking for something and the browser telling us of it. */
function holdBriefly(what: string): void {
  const work = startWork({ what, site: what });
  nativeSetTimeout(() => cancelWork(work), 150);
}

export function watchNavigation(): void {
  const opens = (target: string | null | undefined) =>
    !!target && !/^_(self|top|parent)$/.test(target) && !(target in frames);
  listen(window, "beforeunload", () => holdBriefly("a navigation"));
  listen(window, "submit", (event) => {
    nativeSetTimeout(() => {
      if (event.target instanceof Element && !event.defaultPrevented)
        opensWindow ||= opens(event.target.getAttribute("target"));
    });
    const work = startWork({ what: "a form's submission", site: "submit" });
    nativeSetTimeout(() => cancelWork(work) && !event.defaultPrevented && holdBriefly("a navigation"));
  });
  listen(window, "click", (event) => {
    const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
    if (!link?.href) return;
    const work = startWork({ what: "a link", site: "link" });
    nativeSetTimeout(() => {
      cancelWork(work);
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
