import { createRequire } from "node:module";

/** Loads Playwright, which takes most of a run's start-up. `import` would take twice as long, to scan it for exports. */
export const playwright = (): typeof import("playwright-core") => createRequire(import.meta.url)("playwright-core");

/** Playwright records the stack of every call, which from deep inside a run takes as long as the rest of the call. */
export const onEmptyStack = <Result>(call: () => Promise<Result>) =>
  new Promise<Result>((resolve, reject) => queueMicrotask(() => call().then(resolve, reject)));
