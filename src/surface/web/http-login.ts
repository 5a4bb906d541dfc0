// A base URL's `user:password@` is given to the browser, so that links and redirects have it, and no address shows it.
import { unescape as unescapeUrl } from "node:querystring";
import type { BrowserContextOptions } from "playwright-core";
import type { Tunnel } from "../../core/tunnel.ts";

/** Only the base URL's own origin is told. */
export function loginIn(baseUrl = "", tunnel?: Tunnel): BrowserContextOptions["httpCredentials"] {
  const url = URL.parse(baseUrl);
  if (!url?.username && !url?.password) return undefined;
  const origin = url.origin === tunnel?.local ? tunnel.public : url.origin;
  return { username: unescapeUrl(url.username), password: unescapeUrl(url.password), origin };
}

export const withoutLogin = (baseUrl: string): string =>
  Object.assign(new URL(baseUrl), { username: "", password: "" }).href;
