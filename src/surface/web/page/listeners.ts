// What the page listens for, which says how an element reacts before anything is tried on it.
import { after } from "./natives.ts";

const POINTER_EVENTS = new Set(["click", "dblclick", "mousedown", "pointerdown"]);
const forClicks = new WeakSet<object>();
const forScrolling = new WeakSet<object>();

const captures = (options: unknown) => options === true || Boolean((options as EventListenerOptions | null)?.capture);

export function trackListeners(): void {
  after(EventTarget.prototype, "addEventListener", (self, _result, [type, _listener, options]) => {
    const target = self ?? window;
    if (POINTER_EVENTS.has(type as string)) forClicks.add(target);
    // A framework captures every kind of event at its root, whether or not anything wants it.
    else if (type === "scroll" && !captures(options)) forScrolling.add(target);
  });
}

export const listensForClicks = (element: Element) =>
  forClicks.has(element) || (element instanceof HTMLElement && element.onclick !== null);

export const listensForScrolling = (target: Element | Document | Window) =>
  forScrolling.has(target) || ("onscroll" in target && target.onscroll !== null);

/** A box that draws its own scrollbar hides its overflow, and is scrolled all the same. */
export const isScrolledByScript = (element: Element) =>
  listensForScrolling(element) && element.scrollHeight > element.clientHeight + 1;
