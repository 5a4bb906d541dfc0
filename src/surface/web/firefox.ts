// A stock Firefox, which Playwright drives over WebDriver BiDi.

import { createRequire } from "node:module";
import type { Browser, LaunchOptions } from "playwright-core";
import { inputError } from "../../locales/input-errors.ts";
import { requirePeers } from "../../locales/missing-peers.ts";
import type { BrowserChoice } from "./find-browser.ts";

/** From 1.65, Playwright opens every context with emulation.setMediaFeaturesOverride, which Firefox 157 lacks. */
const OLDER_PLAYWRIGHT = "playwright-for-firefox";

export function launchFirefox(options: LaunchOptions): Promise<Browser> {
  const { firefox }: typeof import("playwright-core") = createRequire(import.meta.url)(OLDER_PLAYWRIGHT);
  // Without the channel, Playwright expects its own patched build.
  return firefox.launch({ ...options, channel: "moz-firefox" });
}

export const requireFirefoxPeer = () => requirePeers("Firefox", [OLDER_PLAYWRIGHT]);

/** Refuses what Playwright would leave half done, without a word: it emulates no touch, and proxies only one scheme. */
export function requireFitForFirefox({
  browserName,
  remoteBrowser,
  browser,
  httpHeaders,
  clientCertificate,
}: BrowserChoice): void {
  if (browserName !== "firefox") return;
  const asked = {
    "--remote-browser": remoteBrowser,
    "browser.device": browser?.device,
    "browser.proxy": browser?.proxy,
    httpHeaders,
    clientCertificate,
  };
  const [unfit] = Object.entries(asked).find(([, value]) => value) ?? [];
  if (unfit) throw inputError("browser.onlyChromium", unfit);
}
