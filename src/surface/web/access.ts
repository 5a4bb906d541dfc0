// Gives a browser context what the app's origin asks of it.
import { randomUUID } from "node:crypto";
import type { Browser, BrowserContextOptions } from "playwright-core";

export interface Access {
  ignoreHttpsErrors: boolean;
  /** The only one that is told the rest. */
  origin?: string;
  login?: { username: string; password: string } | undefined;
  headers?: Record<string, string> | undefined;
  certificate?: { cert?: Buffer; key?: Buffer; pfx?: Buffer; passphrase?: string } | undefined;
}

/**
 * Playwright's own extra headers go to every origin, and a route's follow a redirect anywhere. So a context only marks its
 * requests, and the mark is exchanged for the headers at the browser's edge, where each hop is seen with its own address.
 */
const MARK = "x-sayso-context";

const ASKED = "access-control-request-headers";

type Header = { name: string; value: string };
const listOf = (headers: Iterable<[string, string]>): Header[] =>
  [...headers].map(([name, value]) => ({ name, value }));

/** Takes the mark out of what a CORS preflight asks for. False for any other request. */
function unmarkPreflight(sent: Map<string, string>): boolean {
  const asked = sent.get(ASKED)?.split(",") ?? [];
  if (!asked.includes(MARK)) return false;
  if (asked.length > 1) sent.set(ASKED, asked.filter((name) => name !== MARK).join());
  else sent.delete(ASKED);
  return true;
}

const isNeedless = (preflight: Map<string, string>) =>
  !preflight.has(ASKED) && ["GET", "HEAD", "POST"].includes(preflight.get("access-control-request-method") ?? "");

/** The browser still holds the real request's answer to CORS. */
const leaveFor = (preflight: Map<string, string>) =>
  listOf([
    ["access-control-allow-origin", preflight.get("origin") ?? ""],
    ["access-control-allow-credentials", "true"],
  ]);

type Grants = Map<string, Access>;
const grantsOfBrowser = new WeakMap<Browser, Promise<Grants>>();

async function exchangeMarks(browser: Browser): Promise<Grants> {
  const grants: Grants = new Map();
  const session = await browser.newBrowserCDPSession();
  session.on("Fetch.requestPaused", (paused) => {
    const { requestId, request, responseStatusCode, responseErrorReason, responseHeaders = [] } = paused;
    const sent = new Map(Object.entries(request.headers).map(([name, value]) => [name.toLowerCase(), value]));
    const answer = (responseCode: number, headers: Header[]) =>
      session.send("Fetch.fulfillRequest", {
        requestId,
        responseCode,
        responseHeaders: [...headers, { name: "access-control-allow-headers", value: MARK }],
      });
    const goOn = (interceptResponse = false) =>
      session.send("Fetch.continueRequest", { requestId, headers: listOf(sent), interceptResponse });

    function pass(): Promise<unknown> {
      if (responseStatusCode) return answer(responseStatusCode, responseHeaders);
      if (responseErrorReason) return session.send("Fetch.continueRequest", { requestId });
      // For the mark's sake the browser asks another origin's leave, which the app would not have needed.
      if (unmarkPreflight(sent)) return isNeedless(sent) ? answer(204, leaveFor(sent)) : goOn(true);
      const grant = grants.get(sent.get(MARK) ?? "");
      if (!grant) return session.send("Fetch.continueRequest", { requestId });
      sent.delete(MARK);
      if (grant.origin === URL.parse(request.url)?.origin)
        for (const [name, value] of Object.entries(grant.headers ?? {})) sent.set(name.toLowerCase(), value);
      return goOn();
    }
    // The page may have given the request up.
    pass().catch(() => {});
  });
  await session.send("Fetch.enable");
  return grants;
}

async function markFor(browser: Browser, access: Access): Promise<Record<string, string>> {
  const granting = grantsOfBrowser.get(browser) ?? exchangeMarks(browser);
  grantsOfBrowser.set(browser, granting);
  const grants = await granting;
  const isSame = ({ origin, headers }: Access) =>
    origin === access.origin && JSON.stringify(headers) === JSON.stringify(access.headers);
  const [mark = randomUUID()] = [...grants].find(([, grant]) => isSame(grant)) ?? [];
  grants.set(mark, access);
  return { [MARK]: mark };
}

export async function optionsOfAccess(browser: Browser, access: Access): Promise<BrowserContextOptions> {
  const { ignoreHttpsErrors, origin, login, headers = {}, certificate } = access;
  return {
    ignoreHTTPSErrors: ignoreHttpsErrors,
    httpCredentials: login && { ...login, origin },
    clientCertificates: origin && certificate ? [{ ...certificate, origin }] : undefined,
    extraHTTPHeaders: Object.keys(headers).length > 0 ? await markFor(browser, access) : undefined,
  };
}
