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

type Grants = Map<string, Access>;
const grantsOfBrowser = new WeakMap<Browser, Promise<Grants>>();

async function exchangeMarks(browser: Browser): Promise<Grants> {
  const grants: Grants = new Map();
  const session = await browser.newBrowserCDPSession();
  session.on("Fetch.requestPaused", ({ requestId, request }) => {
    const sent = new Map(Object.entries(request.headers).map(([name, value]) => [name.toLowerCase(), value]));
    const grant = grants.get(sent.get(MARK) ?? "");
    sent.delete(MARK);
    if (grant?.origin === URL.parse(request.url)?.origin)
      for (const [name, value] of Object.entries(grant?.headers ?? {})) sent.set(name.toLowerCase(), value);
    const headers = grant && [...sent].map(([name, value]) => ({ name, value }));
    // The page may have given the request up.
    session.send("Fetch.continueRequest", { requestId, headers }).catch(() => {});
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
