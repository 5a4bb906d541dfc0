import type { Request, Route } from "playwright-core";
import { frameOf } from "./page-requests.ts";
import type { WebSurface } from "./web-surface.ts";

const isForTab = (request: Request) => request.isNavigationRequest() && !frameOf(request)?.parentFrame();

/** Keeps every tab from loading another origin during some work, and also gives the origin that it last blocked. */
export async function withinOrigins<Result>(
  surface: WebSurface,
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
  try {
    // The browser puts a route in force at once, but a page that a dialog holds does not confirm it.
    await surface.unlessBlocked(surface.context.route(isForeign, guard));
    return [await work(), blocked];
  } finally {
    await surface.unlessBlocked(surface.context.unroute(isForeign, guard)).catch(() => {});
  }
}
