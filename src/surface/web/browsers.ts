import { stripVTControlCharacters } from "node:util";
import type { Browser } from "playwright-core";
import { inputError } from "../../locales/input-errors.ts";
import { requirePeers } from "../../locales/missing-peers.ts";
import { messageOf } from "../../util/text.ts";
import { withOwnFolders } from "./browser-folders.ts";
import { switchesFor } from "./chromium-switches.ts";
import { type BrowserChoice, findBrowser } from "./find-browser.ts";
import { launchFirefox, requireFirefoxPeer, requireFitForFirefox } from "./firefox.ts";
import { playwright } from "./playwright.ts";
import type { AgentCore, Loan } from "./remote/agentcore.ts";
import { connect } from "./remote/connect.ts";

const AGENTCORE = /^agentcore(?::(.+))?$/;
/** A session may have to finish starting before it can be stopped. */
const LEAST_BILLED_GRACE_S = 10;

/** A custom AgentCore browser records, and has its extensions, only in its default context. Each job has it to itself. */
export const prefersDefaultContext = ({ remoteBrowser = "" }: BrowserChoice): boolean =>
  AGENTCORE.exec(remoteBrowser)?.[1] !== undefined;

/**
 * A context that is opened early would be a blank window to someone who watches, and a remote browser may be billed or
 * limited. In Firefox it would take the focus, and the page under test would hear of no field being entered or left.
 */
export const allowsSpare = ({ headed, remoteBrowser, browserName }: BrowserChoice): boolean =>
  !headed && !remoteBrowser && browserName !== "firefox";

export function requireGrace({ remoteBrowser = "", grace = LEAST_BILLED_GRACE_S }: BrowserChoice): void {
  if (!AGENTCORE.test(remoteBrowser) || grace >= LEAST_BILLED_GRACE_S) return;
  throw inputError("config.shortGrace", grace, LEAST_BILLED_GRACE_S);
}

async function openAgentCore(choice: BrowserChoice) {
  requireGrace(choice);
  requirePeers("AgentCore", ["@aws-sdk/client-bedrock-agentcore"]);
  const { AgentCore } = await import("./remote/agentcore.ts");
  return AgentCore.open(AGENTCORE.exec(choice.remoteBrowser ?? "")?.[1] ?? "aws.browser.v1", choice);
}

/** Refuses a choice that cannot give a browser, and starts none. */
export async function checkBrowserChoice(choice: BrowserChoice): Promise<void> {
  requireFitForFirefox(choice);
  if (choice.remoteBrowser === undefined) await requireBrowser(choice);
  else if (AGENTCORE.test(choice.remoteBrowser)) await openAgentCore(choice);
}

export async function requireBrowser(choice: BrowserChoice): Promise<string> {
  if (choice.browserName === "firefox") requireFirefoxPeer();
  const executablePath = await findBrowser(choice);
  if (!executablePath) {
    if (choice.browserName === "firefox") throw inputError("config.noFirefox");
    const install = `sayso doctor --install${choice.headed ? " --headed" : ""}`;
    throw inputError("config.noBrowser", install);
  }
  return executablePath;
}

async function launch(choice: BrowserChoice, args: string[], onSpawn: () => void): Promise<Browser> {
  if (choice.remoteBrowser) return connect(choice.remoteBrowser);
  const executablePath = await requireBrowser(choice);
  // Signals are left to the caller, which has reports to write first.
  const signals = { handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false };
  const options = { executablePath, headless: !choice.headed, args, ...signals };
  const start = (artifactsDir: string) =>
    choice.browserName === "firefox"
      ? launchFirefox({ ...options, artifactsDir })
      : playwright().chromium.launch({ ...options, artifactsDir, args: [...switchesFor(choice), ...args] });
  return withOwnFolders(executablePath, start, onSpawn).catch((error) => {
    const cause = stripVTControlCharacters(messageOf(error))
      .replace(/^.*<launch(?:ing|ed)>.*\n/gm, "")
      // The call log says again what the browser wrote, amid Playwright's own clean-up.
      .replace(/(?<=Browser logs:.*)\nCall log:.*/s, "")
      .slice(0, 1500);
    throw inputError("config.browserFailed", executablePath, cause);
  });
}

/** The one browser that a run's jobs share, started on first use and again after a crash; or a billed one, or a Firefox, for each. */
export class Browsers {
  readonly #choice: BrowserChoice;
  readonly #args: string[];
  #current: Promise<Browser | undefined> = Promise.resolve(undefined);
  #agentCore?: Promise<AgentCore>;
  #closed = false;
  /** Of a Firefox: the loan that it was last given on, and the next one, for while that lasts. */
  #loan?: Loan;
  #next?: Browsers;

  constructor(choice: BrowserChoice, args: string[] = []) {
    this.#args = args;
    this.#choice = choice;
  }

  /** Throws an InputError if there will be no browser. It starts one that costs nothing, and tells of its process. */
  async prepare(onSpawn?: () => void): Promise<void> {
    requireFitForFirefox(this.#choice);
    await (this.#billed() ?? this.#shared(onSpawn));
  }

  async borrow(loan: Loan): Promise<Browser> {
    requireFitForFirefox(this.#choice);
    if (this.#choice.browserName === "firefox") return this.#unshared(loan);
    return (await this.#billed())?.borrow(loan) ?? this.#shared();
  }

  /** Only a Firefox's newest window has the focus, and a page in any other hears of no field being entered or left. */
  #unshared(loan: Loan): Promise<Browser> {
    if (this.#loan?.returned.aborted === false && !this.#closed) {
      this.#next ??= new Browsers(this.#choice, this.#args);
      return this.#next.#unshared(loan);
    }
    this.#loan = loan;
    return this.#shared();
  }

  #billed(): Promise<AgentCore> | undefined {
    if (AGENTCORE.test(this.#choice.remoteBrowser ?? "")) this.#agentCore ??= openAgentCore(this.#choice);
    return this.#agentCore;
  }

  #shared(onSpawn = () => {}): Promise<Browser> {
    const next = this.#current.then((browser) => {
      if (this.#closed) throw new Error("The run has ended.");
      return browser?.isConnected() ? browser : launch(this.#choice, this.#args, onSpawn);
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
    const stopped = this.#agentCore?.then((agentCore) => agentCore.stopped()).catch(() => {});
    const next = this.#closed ? this.#next?.close(graceMs) : this.#next?.rest(graceMs);
    const closed = Promise.all([stopped, next, this.#current.then((browser) => browser?.close())]);
    this.#current = Promise.resolve(undefined);
    await Promise.race([closed, new Promise((resolve) => setTimeout(resolve, graceMs).unref())]);
  }
}
