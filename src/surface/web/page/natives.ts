// Taken before any script of the page runs, so that neither the page nor our own wrappers get in between.
const schedule = window.setTimeout.bind(window);

/** Some pages clear every timer by counting down the ids, and must not clear these. */
export const ownTimers = new Set<unknown>();

/** A sandbox may forbid scripts. Ours still run when they are called, but no timer or listener ever fires. */
export const forbidsScripts = matchMedia("(scripting: none)").matches;

/** The browser keeps its promises there all the same, each in a task of its own. */
async function passWithoutTimers(ms: number): Promise<void> {
  const end = now() + ms;
  do await new Blob().text();
  while (now() < end);
}

export function nativeSetTimeout(run: () => unknown, ms = 0): void {
  if (forbidsScripts) return void passWithoutTimers(ms).then(run);
  const id = schedule(() => ownTimers.delete(id) && run(), ms);
  ownTimers.add(id);
}
const nativeRequestFrame = window.requestAnimationFrame.bind(window);
export const nativeMicrotask = window.queueMicrotask.bind(window);
export const now = performance.now.bind(performance);
export const stringify = JSON.stringify;

export const { apply } = Reflect;

const { addEventListener: addListener, removeEventListener: removeListener } = EventTarget.prototype;

export function listen(target: EventTarget, type: string, listener: (event: Event) => void): void {
  apply(addListener, target, [type, listener, true]);
}

export function unlisten(target: EventTarget, type: string, listener: (event: Event) => void): void {
  apply(removeListener, target, [type, listener, true]);
}

/** Tells of each call of a method, once it has returned. The browser may lack the method, or its whole class. */
export function after(
  prototype: object | undefined,
  method: string,
  hear: (self: object, result: unknown, args: unknown[]) => void,
): void {
  if (!prototype || !(method in prototype)) return;
  const heard = new Proxy<() => unknown>(Reflect.get(prototype, method), {
    apply(native, self: object, args: unknown[]) {
      const result = apply(native, self, args);
      hear(self, result, args);
      return result;
    },
  });
  Reflect.set(prototype, method, heard);
}

export const sleep = (ms: number) => new Promise<void>((resolve) => nativeSetTimeout(resolve, ms));

/** Frames are not drawn in a hidden tab or an offscreen frame, hence the timer. */
export const nextFrame = () =>
  new Promise<void>((resolve) => {
    nativeRequestFrame(() => resolve());
    nativeSetTimeout(resolve, 50);
  });

/** The page hears of a scroll or a new size only with its next frame. */
export async function drawn(): Promise<void> {
  await nextFrame();
  await nextFrame();
}

const { port1, port2 } = new MessageChannel();
const post = port2.postMessage.bind(port2);
const awaitingTask: (() => void)[] = [];
port1.onmessage = () => awaitingTask.shift()?.();

/** Lets the tasks that are already queued run, with none of a timer's minimum delay. */
export const nextTask = () =>
  forbidsScripts
    ? sleep(0)
    : new Promise<void>((resolve) => {
        awaitingTask.push(resolve);
        post(0);
      });
