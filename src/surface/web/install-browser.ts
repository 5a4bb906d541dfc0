import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Message } from "../../core/message.ts";
import { inputError } from "../../locales/input-errors.ts";
import { message } from "../../locales/messages.ts";
import { type BrowserChoice, findBrowser } from "./find-browser.ts";

const STDERR = 2;
const OS_RELEASE = "/etc/os-release";

function succeeds(command: string, ...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(command, args, { env, stdio: ["ignore", STDERR, STDERR] }).status === 0;
}

/** Not Ubuntu, whose chromium package only points to a snap. */
const isRootOnDebian = () =>
  process.getuid?.() === 0 && existsSync(OS_RELEASE) && /^ID="?debian/m.test(readFileSync(OS_RELEASE, "utf8"));

function installFromApt(headed?: boolean): boolean {
  const install = (browser: string) =>
    succeeds("apt-get", "install", "--yes", "--no-install-recommends", browser, "fonts-wqy-microhei");
  succeeds("apt-get", "update");
  return (!headed && install("chromium-headless-shell")) || install("chromium");
}

function installThroughPlaywright(): boolean {
  const playwright = dirname(createRequire(import.meta.url).resolve("playwright-core/package.json"));
  return succeeds(process.execPath, join(playwright, "cli.js"), "install", "--no-shell", "chromium");
}

/** Finds a browser, installing one first if there is none. */
export async function ensureBrowser(choice: BrowserChoice, log: (said: Message) => void): Promise<string> {
  const found = await findBrowser(choice);
  if (found) return found;
  if (choice.browserName === "firefox") throw inputError("config.noFirefox");
  log(message("config.installing"));
  const installed = (isRootOnDebian() && installFromApt(choice.headed)) || installThroughPlaywright();
  const path = installed && (await findBrowser(choice));
  if (path) return path;
  throw inputError("config.notInstalled");
}
