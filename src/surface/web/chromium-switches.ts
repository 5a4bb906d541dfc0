// What Chromium is started with, beside Playwright's own switches.
import type { BrowserChoice } from "./find-browser.ts";

/** These keep the browser from calling any host that a test does not name. */
const QUIET = ["--disable-background-networking", "--disable-domain-reliability", "--disable-sync", "--no-pings"];

/** Chromium heeds only its last list of features to turn off, so ours repeats Playwright's. A test holds it to that. */
const OFF_IN_PLAYWRIGHT = [
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "HttpsFirstBalancedModeAutoEnable",
  "LensOverlay",
  "MediaRouter",
  "PaintHolding",
  "SuppressFullscreenFromUnfocusedView",
  "ThirdPartyStoragePartitioning",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "TcpPortRandomizationWin",
  "OptimizationHints",
  "NetworkTimeServiceQuerying",
  "AimEnabled",
  "PreconnectToSearch",
  "msForceBrowserSignIn",
  "msEdgeUpdateLaunchServicesPreferredVersion",
];

/** It builds a frame and its compositor anew for each page of a site, which no page can tell and every load pays for. */
const COSTLY = "RenderDocument";

export const switchesFor = ({ headed }: BrowserChoice): string[] => [
  ...QUIET,
  `--disable-features=${[...OFF_IN_PLAYWRIGHT, COSTLY]}`,
  // Headless on Linux there is seldom a GPU, and each new context would spend time on finding that out.
  ...(!headed && process.platform === "linux" ? ["--disable-gpu-compositing"] : []),
];
