import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import type { Profile } from "../../core/profile.ts";
import { inputError } from "../../locales/input-errors.ts";
import { playwright } from "./playwright.ts";

export interface BrowserChoice {
  browserName?: "chromium" | "firefox";
  headed?: boolean;
  browserPath?: string;
  /** A CDP endpoint, `agentcore` or `agentcore:ID`. */
  remoteBrowser?: string;
  browser?: Profile;
  httpHeaders?: object;
  clientCertificate?: object;
  /** The rest are for AgentCore. */
  region?: string;
  profile?: string;
  grace?: number;
}

/** The headless shell comes first, as it starts and runs faster than the full browser. */
const HEADLESS_COMMANDS = ["chromium-headless-shell", "chrome-headless-shell"];
const COMMANDS = ["google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "microsoft-edge"];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_PROGRAMS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];
const FIREFOX_COMMANDS = ["firefox", "firefox-esr"];

const within = (folders: (string | undefined)[], names: string[]) =>
  names.flatMap((name) => folders.flatMap((folder) => (folder ? join(folder, name) : [])));

/** The path of a browser to run, if there is one on this machine. */
export async function findBrowser({ browserName, headed, browserPath }: BrowserChoice): Promise<string | undefined> {
  if (browserPath !== undefined) {
    if (existsSync(browserPath)) return resolve(browserPath);
    throw inputError("config.noBrowserAt", browserPath);
  }
  const { PATH = "", PROGRAMFILES, LOCALAPPDATA, "PROGRAMFILES(X86)": programFiles32 } = process.env;
  const firstOf = (commands: string[], onMac: string[], onWindows: string[]) =>
    [
      ...within(PATH.split(delimiter), commands),
      ...within(["/Applications", join(homedir(), "Applications")], onMac),
      ...within([PROGRAMFILES, programFiles32, LOCALAPPDATA], onWindows),
    ].find(existsSync);
  if (browserName === "firefox")
    return firstOf(FIREFOX_COMMANDS, ["Firefox.app/Contents/MacOS/firefox"], ["Mozilla Firefox/firefox.exe"]);
  const installed = firstOf(
    headed ? COMMANDS : [...HEADLESS_COMMANDS, ...COMMANDS],
    MAC_APPS.map((app) => `${app}.app/Contents/MacOS/${app}`),
    WINDOWS_PROGRAMS,
  );
  return installed ?? [playwright().chromium.executablePath()].find(existsSync);
}
