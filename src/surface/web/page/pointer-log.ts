// What the page felt of a gesture: where the pointer was, its presses, and what scrolled meanwhile.
import { describeTag } from "./dom.ts";
import { listen, now } from "./natives.ts";
import type { PointerLog } from "./protocol.ts";

/** Once the browser's own dragging starts, it tells of the pointer in other events. */
const TYPES = { pointermove: "move", dragover: "move", pointerdown: "down", pointerup: "up", dragend: "up" } as const;

let log: PointerLog | undefined;
let seal: string | undefined;

export function watchPointer(): void {
  for (const [name, type] of Object.entries(TYPES)) {
    listen(window, name, (event) => {
      if (!log || !event.isTrusted || !(event instanceof MouseEvent)) return;
      log.events.push({ type, x: event.screenX, y: event.screenY, time: performance.timeOrigin + now() });
      log.seal = seal;
    });
  }
  listen(window, "scroll", ({ target }) => {
    const scrolled = describeTag(target instanceof Element ? target : document.documentElement);
    if (log && !log.scrolled.includes(scrolled)) log.scrolled.push(scrolled);
  });
}

export function startPointerLog(secret: string): void {
  seal = secret;
  log = { events: [], scrolled: [] };
}

export function endPointerLog(): PointerLog | undefined {
  const ended = log;
  log = undefined;
  return ended;
}
