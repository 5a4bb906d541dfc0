// A context and its first tab take about as long to open as a short scenario's steps, so the next job's is opened early.
import type { Browser } from "playwright-core";
import type { WebSurface } from "./web-surface.ts";

interface Spare {
  /** The settings that it was opened with. */
  key: string;
  /** Absent if it did not open. The job then opens its own, and meets the fault itself. */
  surface: Promise<WebSurface | undefined>;
}

/** A spare has been nowhere, so it is as fresh as any context. One that no job takes goes with its browser. */
const spares = new WeakMap<Browser, Spare>();

export async function takeSpare(browser: Browser, key: string): Promise<WebSurface | undefined> {
  const spare = spares.get(browser);
  if (spare?.key !== key) return undefined;
  spares.delete(browser);
  const surface = await spare.surface;
  return surface?.hasCrashed ? discard(surface) : surface;
}

export function keepSpare(browser: Browser, key: string, open: () => Promise<WebSurface>): void {
  const spare = spares.get(browser);
  if (spare?.key === key) return;
  void spare?.surface.then(discard);
  spares.set(browser, { key, surface: open().catch(() => undefined) });
}

function discard(surface?: WebSurface): undefined {
  // Its browser may be closing too.
  surface?.close().catch(() => {});
}
