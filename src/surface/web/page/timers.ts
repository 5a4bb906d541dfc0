import { work } from "../../work.ts";
import { BRIEF_MS, callSite, cancelWork, finishWork, isUnprompted, SHORT_MS, startWork, type Work } from "./ledger.ts";
import { ownTimers } from "./natives.ts";

const timers = new Map<number, Work>();

function forget(id: number): void {
  cancelWork(timers.get(id));
  timers.delete(id);
}

function trackSchedule<Schedule extends Window["setTimeout"]>(schedule: Schedule, repeating: boolean): Schedule {
  return new Proxy(schedule, {
    apply(native, _self, [handler, timeout, ...rest]: unknown[]) {
      if (typeof handler !== "function") return Reflect.apply(native, window, [handler, timeout, ...rest]);
      const delay = Number(timeout) || 0;
      const isLong = delay > SHORT_MS;
      const site = `${repeating ? "every" : "after"} ${delay} ${isUnprompted() || isLong ? "" : callSite()}`;
      const brief = !repeating && delay < BRIEF_MS;
      // Schedulers run unrelated work through one brief timer, which is not polling.
      const repeats = brief ? 10 : 2 - Number(repeating) - Number(isLong);
      const start = () => startWork({ what: work("timer", delay), site, brief, delay, repeats });
      let turn = start();
      const id: number = Reflect.apply(native, window, [fire, timeout, ...rest]);
      function fire(...args: unknown[]) {
        finishWork(turn);
        if (repeating) {
          turn = start();
          timers.set(id, turn);
        } else forget(id);
        return Reflect.apply(handler as () => void, window, args);
      }
      timers.set(id, turn);
      return id;
    },
  });
}

function trackCancel<Cancel extends (id: number) => void>(
  cancel: Cancel,
  onCancel: (id: number) => void,
  spared?: Set<unknown>,
): Cancel {
  return new Proxy(cancel, {
    apply(native, _self, [id]: [number]) {
      if (spared?.has(id)) return;
      onCancel(id);
      return Reflect.apply(native, window, [id]);
    },
  });
}

type Request = (...args: never[]) => number;

/** For the browser's next frame, or its next idle moment. An endless run of those draws something, and is no job. */
function trackCallbacks<Each extends Request>(request: Each, cancel: (id: number) => void, site: string) {
  const waiting = new Map<number, Work>();
  const tracked = new Proxy(request, {
    apply(native, _self, [callback, ...rest]: [(argument: unknown) => void, ...unknown[]]) {
      const turn = startWork({ what: work("animation"), site, brief: true, repeats: 30, mayBeJob: false });
      const run = (argument: unknown) => {
        finishWork(turn);
        waiting.delete(id);
        callback(argument);
      };
      const id: number = Reflect.apply(native, window, [run, ...rest]);
      waiting.set(id, turn);
      return id;
    },
  });
  const onCancel = (id: number) => {
    cancelWork(waiting.get(id));
    waiting.delete(id);
  };
  return [tracked, trackCancel(cancel, onCancel)] as const;
}

export function trackTimers(): void {
  window.setTimeout = trackSchedule(window.setTimeout, false);
  window.setInterval = trackSchedule(window.setInterval, true);
  window.clearTimeout = trackCancel(window.clearTimeout, forget, ownTimers);
  window.clearInterval = trackCancel(window.clearInterval, forget, ownTimers);
  [window.requestAnimationFrame, window.cancelAnimationFrame] = trackCallbacks(
    window.requestAnimationFrame,
    window.cancelAnimationFrame,
    "frame",
  );
  [window.requestIdleCallback, window.cancelIdleCallback] = trackCallbacks(
    window.requestIdleCallback,
    window.cancelIdleCallback,
    "idle",
  );
}
