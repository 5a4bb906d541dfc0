import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { InputError } from "../../core/input-error.ts";
import { playwright } from "./playwright.ts";

export interface BrowserChoice {
  headed?: boolean;
  browserPath?: string;
  /** A CDP endpoint, `agentcore` or `agentcore:ID`. */
  remoteBrowser?: string;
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

const within = (folders: (string | undefined)[], names: string[]) =>
  names.flatMap((name) => folders.flatMap((folder) => (folder ? join(folder, name) : [])));

/** The path of a browser to run, if there is one on this machine. */
export async function findBrowser({ headed, browserPath }: BrowserChoice): Promise<string | undefined> {
  if (browserPath !== undefined) {
    if (existsSync(browserPath)) return resolve(browserPath);
    throw new InputError(`There is no browser at ${browserPath}. Correct --browser-path, or leave it out.`);
  }
  const { PATH = "", PROGRAMFILES, LOCALAPPDATA, "PROGRAMFILES(X86)": programFiles32 } = process.env;
  const installed = [
    ...within(PATH.split(delimiter), headed ? COMMANDS : [...HEADLESS_COMMANDS, ...COMMANDS]),
    ...within(
      ["/Applications", join(homedir(), "Applications")],
      MAC_APPS.map((app) => `${app}.app/Contents/MacOS/${app}`),
    ),
    ...within([PROGRAMFILES, programFiles32, LOCALAPPDATA], WINDOWS_PROGRAMS),
  ].find(existsSync);
  return installed ?? [playwright().chromium.executablePath()].find(existsSync);
}
