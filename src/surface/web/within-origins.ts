import type { BrowserContext, Request, Route } from "playwright-core";

function isForTab(request: Request): boolean {
  try {
    return request.isNavigationRequest() && request.frame().parentFrame() === null;
  } catch {
    // The request that opens a window comes before its frame.
    return true;
  }
}

/** Keeps every tab from loading another origin during some work, and also gives the origin that it last blocked. */
export async function withinOrigins<Result>(
  context: BrowserContext,
  origins: string[],
  work: () => Promise<Result>,
): Promise<[Result, string | undefined]> {
  const isForeign = (url: URL) => url.protocol.startsWith("http") && !origins.includes(url.origin);
  let blocked: string | undefined;
  const guard = (route: Route) => {
    if (!isForTab(route.request())) return route.fallback();
    blocked = new URL(route.request().url()).origin;
    return route.abort("aborted");
  };
  await context.route(isForeign, guard);
  try {
    return [await work(), blocked];
  } finally {
    await context.unroute(isForeign, guard).catch(() => {});
  }
}
