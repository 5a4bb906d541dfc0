import type { Browser } from "playwright-core";
import { InputError } from "../../core/input-error.ts";
import { messageOf } from "../../core/text.ts";
import { type BrowserChoice, findBrowser } from "./find-browser.ts";

/** Beside Playwright's own switches, these keep the browser from calling any host that a test does not name. */
const QUIET = ["--disable-background-networking", "--disable-domain-reliability", "--disable-sync", "--no-pings"];

async function launch(choice: BrowserChoice): Promise<Browser> {
  const executablePath = await findBrowser(choice);
  if (!executablePath) {
    const install = `sayso doctor --install${choice.headed ? " --headed" : ""}`;
    throw new InputError(`No Chrome, Edge or Chromium was found. Run \`${install}\`, or set SAYSO_BROWSER_PATH.`);
  }
  const { chromium } = await import("playwright-core");
  // Signals are left to the caller, which has reports to write first.
  const signals = { handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false };
  return chromium.launch({ executablePath, headless: !choice.headed, args: QUIET, ...signals }).catch((error) => {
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
  #current: Promise<Browser | undefined> = Promise.resolve(undefined);
  #closed = false;

  constructor(choice: BrowserChoice) {
    this.#choice = choice;
  }

  get(): Promise<Browser> {
    const next = this.#current.then((browser) => {
      if (this.#closed) throw new Error("The run has ended.");
      return browser?.isConnected() ? browser : launch(this.#choice);
    });
    this.#current = next.catch(() => undefined);
    return next;
  }

  /** A browser that is still there after `graceMs` is killed by Playwright when this process exits. */
  async close(graceMs: number): Promise<void> {
    this.#closed = true;
    const closed = this.#current.then((browser) => browser?.close());
    await Promise.race([closed, new Promise((resolve) => setTimeout(resolve, graceMs).unref())]);
  }
}
