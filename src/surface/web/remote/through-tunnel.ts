import type { BrowserContext, Page, Response } from "playwright-core";
import type { Message } from "../../../core/message.ts";
import { REFUSAL_HEADER, TUNNEL_COOKIE, type Tunnel } from "../../../core/tunnel.ts";
import { message } from "../../../locales/messages.ts";
import { swapOrigin } from "../../../util/swap-origin.ts";

/** Why an answer from the tunnel's address is not the app's. A check of what is absent would hold on such a page. */
function faultOf(response: Response, { local }: Tunnel): Message | undefined {
  const { "ngrok-error-code": code, [REFUSAL_HEADER]: refusal } = response.headers();
  if (code) return message("tunnel.notThrough", local, code);
  // A browser asks for a manifest without cookies, and shows the same page either way.
  if (refusal && response.request().resourceType() !== "manifest") return message("tunnel.noCookies", local);
  return undefined;
}

/** Without this header, ngrok's free plan shows a browser a warning in place of the app. */
export const NO_WARNING = { "ngrok-skip-browser-warning": "1" };

const inTunnel = (url: string, tunnel: Tunnel) => swapOrigin(url, tunnel.local, tunnel.public);

/** Playwright routes only the first request of a chain of redirects. This does as much for the others. */
async function followRedirects(page: Page, tunnel: Tunnel): Promise<void> {
  const session = await page.context().newCDPSession(page);
  session.on("Fetch.requestPaused", ({ requestId, request }) => {
    const location = { name: "location", value: inTunnel(request.url, tunnel) };
    const headers = Object.entries({ ...request.headers, ...NO_WARNING }).map(([name, value]) => ({ name, value }));
    const sent =
      new URL(request.url).origin === tunnel.local
        ? session.send("Fetch.fulfillRequest", { requestId, responseCode: 307, responseHeaders: [location] })
        : session.send("Fetch.continueRequest", { requestId, headers });
    // The page may have given the request up.
    sent.catch(() => {});
  });
  await session.send("Fetch.enable", {
    patterns: [tunnel.local, tunnel.public].map((origin) => ({ urlPattern: `${origin}/*` })),
  });
}

/** Lets a context into the tunnel, and leads there whatever still asks for the local origin, such as a custom step. */
export async function admitToTunnel(
  context: BrowserContext,
  tunnel: Tunnel,
  onFault: (fault: Message) => void,
): Promise<void> {
  context.on("response", (response) => {
    const fault = response.url().startsWith(`${tunnel.public}/`) && faultOf(response, tunnel);
    if (fault) onFault(fault);
  });
  const sameSite = tunnel.public.startsWith("https:") ? "None" : "Lax";
  await context.addCookies([{ name: TUNNEL_COOKIE, value: tunnel.key, url: tunnel.public, httpOnly: true, sameSite }]);
  await context.route(
    ({ origin }) => origin === tunnel.local,
    (route) => route.fulfill({ status: 307, headers: { location: inTunnel(route.request().url(), tunnel) } }),
  );
  await context.route(
    ({ origin }) => origin === tunnel.public,
    (route) => route.fallback({ headers: { ...route.request().headers(), ...NO_WARNING } }),
  );
  // Firefox has no such session, and a tab may close first.
  const follow = (page: Page) => followRedirects(page, tunnel).catch(() => {});
  context.on("page", follow);
  await Promise.all(context.pages().map(follow));
}
