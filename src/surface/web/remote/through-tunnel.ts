import type { BrowserContext } from "playwright-core";
import { swapOrigin, TUNNEL_COOKIE, type Tunnel } from "../../../core/tunnel.ts";

/** Lets a context into the tunnel, and leads there whatever still asks for the local origin, such as a custom step. */
export async function admitToTunnel(context: BrowserContext, tunnel: Tunnel): Promise<void> {
  const sameSite = tunnel.public.startsWith("https:") ? "None" : "Lax";
  await context.addCookies([{ name: TUNNEL_COOKIE, value: tunnel.key, url: tunnel.public, httpOnly: true, sameSite }]);
  await context.route(
    ({ origin }) => origin === tunnel.local,
    (route) => {
      const location = swapOrigin(route.request().url(), tunnel.local, tunnel.public);
      return route.fulfill({ status: 307, headers: { location } });
    },
  );
  // Without this header, ngrok's free plan shows a browser a warning in place of the app.
  await context.route(
    ({ origin }) => origin === tunnel.public,
    (route) => route.fallback({ headers: { ...route.request().headers(), "ngrok-skip-browser-warning": "1" } }),
  );
}
