import { createRequire } from "node:module";

/** Loads Playwright, which takes most of a run's start-up. `import` would take twice as long, to scan it for exports. */
export const playwright = (): typeof import("playwright-core") => createRequire(import.meta.url)("playwright-core");
