import { now } from "./natives.ts";
import { BRIEF_MS, callSite, cancelWork, finishWork, inBackground, SHORT_MS, startWork, type Work } from "./work.ts";

/** Longer than any toast is shown for. */
const TOAST_MS = 15_000;

const timers = new Map<number, Work>();
const frames = new Map<number, Work>();
const longTimerStarts = new Map<number, number>();

/** Whether a timer that was set at about that moment, and might take a toast away, has yet to fire. */
export const hasDismissalTimer = (moment: number) =>
  [...longTimerStarts.values()].some((start) => Math.abs(start - moment) < 500);

function forget(id: number): void {
  cancelWork(timers.get(id));
  timers.delete(id);
  longTimerStarts.delete(id);
}

function trackSchedule<Schedule extends Window["setTimeout"]>(schedule: Schedule, repeating: boolean): Schedule {
  return new Proxy(schedule, {
    apply(native, _self, [handler, timeout, ...rest]: unknown[]) {
      if (typeof handler !== "function") return Reflect.apply(native, window, [handler, timeout, ...rest]);
      const delay = Number(timeout) || 0;
      const site = `${delay} ${inBackground() || delay > SHORT_MS ? "" : callSite()}`;
      const brief = !repeating && delay < BRIEF_MS;
      // Schedulers run unrelated work through one brief timer, which is not polling.
      const repeats = repeating ? 1 : brief ? 10 : 2;
      const start = () => startWork({ what: `a timer of ${delay} ms`, site, brief }, { delay, repeats });
      let work = start();
      const id: number = Reflect.apply(native, window, [fire, timeout, ...rest]);
      function fire(...args: unknown[]) {
        finishWork(work);
        if (repeating) {
          work = start();
          timers.set(id, work);
        } else forget(id);
        return Reflect.apply(handler as () => void, window, args);
      }
      timers.set(id, work);
      if (!repeating && delay >= SHORT_MS && delay <= TOAST_MS && !inBackground()) longTimerStarts.set(id, now());
      return id;
    },
  });
}

function trackCancel<Cancel extends (id: number) => void>(cancel: Cancel, onCancel: (id: number) => void): Cancel {
  return new Proxy(cancel, {
    apply(native, _self, [id]: [number]) {
      onCancel(id);
      return Reflect.apply(native, window, [id]);
    },
  });
}

export function trackTimers(): void {
  window.setTimeout = trackSchedule(window.setTimeout, false);
  window.setInterval = trackSchedule(window.setInterval, true);
  window.clearTimeout = trackCancel(window.clearTimeout, forget);
  window.clearInterval = trackCancel(window.clearInterval, forget);

  window.requestAnimationFrame = new Proxy(window.requestAnimationFrame, {
    apply(native, _self, [callback]: [FrameRequestCallback]) {
      const work = startWork({ what: "an animation frame", site: "frame", brief: true }, { repeats: 30 });
      const id = native.call(window, (time) => {
        finishWork(work);
        frames.delete(id);
        callback(time);
      });
      frames.set(id, work);
      return id;
    },
  });
  window.cancelAnimationFrame = trackCancel(window.cancelAnimationFrame, (id) => {
    cancelWork(frames.get(id));
    frames.delete(id);
  });
}
