import type { Browser } from "playwright-core";
import { InputError } from "../../core/input-error.ts";
import { messageOf } from "../../core/text.ts";
import { type BrowserChoice, findBrowser } from "./find-browser.ts";
import { playwright } from "./playwright.ts";

/** Beside Playwright's own switches, these keep the browser from calling any host that a test does not name. */
const QUIET = ["--disable-background-networking", "--disable-domain-reliability", "--disable-sync", "--no-pings"];

export async function requireBrowser(choice: BrowserChoice): Promise<string> {
  const executablePath = await findBrowser(choice);
  if (!executablePath) {
    const install = `sayso doctor --install${choice.headed ? " --headed" : ""}`;
    throw new InputError(`No Chrome, Edge or Chromium was found. Run \`${install}\`, or set SAYSO_BROWSER_PATH.`);
  }
  return executablePath;
}

async function launch(choice: BrowserChoice, args: string[]): Promise<Browser> {
  const executablePath = await requireBrowser(choice);
  const { chromium } = playwright();
  // Signals are left to the caller, which has reports to write first.
  const signals = { handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false };
  return chromium.launch({ executablePath, headless: !choice.headed, args, ...signals }).catch((error) => {
    const cause = messageOf(error)
      .replace(/^.*<launching>.*\n/gm, "")
      .slice(0, 1500);
    throw new InputError(
      `The browser ${executablePath} did not start. Set SAYSO_BROWSER_PATH to another, or mend this:\n${cause}`,
    );
  });
}

/** The one browser that a run's jobs share, started on first use and again after a crash. */
export class Browsers {
  readonly #choice: BrowserChoice;
  readonly #args: string[];
  #current: Promise<Browser | undefined> = Promise.resolve(undefined);
  #closed = false;

  constructor(choice: BrowserChoice, args: string[] = []) {
    this.#args = [...QUIET, ...args];
    this.#choice = choice;
  }

  get(): Promise<Browser> {
    const next = this.#current.then((browser) => {
      if (this.#closed) throw new Error("The run has ended.");
      return browser?.isConnected() ? browser : launch(this.#choice, this.#args);
    });
    this.#current = next.catch(() => undefined);
    return next;
  }

  /** A browser that is still there after `graceMs` is killed by Playwright when this process exits. */
  close(graceMs: number): Promise<void> {
    this.#closed = true;
    return this.rest(graceMs);
  }

  /** Closes the browser until it is next needed. */
  async rest(graceMs: number): Promise<void> {
    const closed = this.#current.then((browser) => browser?.close());
    this.#current = Promise.resolve(undefined);
    await Promise.race([closed, new Promise((resolve) => setTimeout(resolve, graceMs).unref())]);
  }
}
