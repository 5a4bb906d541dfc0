import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import type { BrowserContext, ElementHandle, Frame } from "playwright-core";
import type { AgentMethods } from "./page/agent.ts";
import type { Report } from "./page/protocol.ts";
import { onEmptyStack } from "./playwright.ts";

// The path is the same from src/ and from dist/.
const agentSource = readFileSync(new URL("../../../dist/page-agent.js", import.meta.url), "utf8");

const DOCUMENT_GONE = /context was destroyed|navigat|frame was detached|Frame has been detached|Cannot find context/i;

type Reply<Name extends keyof AgentMethods> = Awaited<ReturnType<AgentMethods[Name]>>;

/** Its objects have no prototype, through which a page's getter could be handed them, and a seal with them. */
function literalOf(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literalOf)}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value) ?? "undefined";
  return `{__proto__:null,${Object.entries(value).map(([key, inner]) => `[${JSON.stringify(key)}]:${literalOf(inner)}`)}}`;
}

/** The line to the agent in each document of a browser context. */
export class AgentLink {
  readonly #key = `_${randomBytes(9).toString("hex")}`;
  readonly #queued = new WeakMap<Frame, string>();

  async install(context: BrowserContext, onReport: (report: Report, from: Frame) => void): Promise<void> {
    await context.exposeBinding(`${this.#key}Report`, ({ frame }, json: string) => {
      onReport(JSON.parse(json), frame);
      // An answer would cost a round trip, and the agent awaits none.
      return new Promise(() => {});
    });
    // A tab's first blank page is nearly always left at once. If it is asked anything, it gets its agent then.
    await context.addInitScript(`if (location.href !== "about:blank" || opener || parent !== window) ${this.#script}`);
  }

  get #script(): string {
    return `(() => { if ("${this.#key}" in document) return; ${agentSource}; saysoPage.install("${this.#key}"); })()`;
  }

  #callOf(name: keyof AgentMethods, args: unknown[]): string {
    return `document.${this.#key}?.call("${name}", ${literalOf(args)})`;
  }

  /** Saves a round trip: this call goes just ahead of the next one to the frame. */
  queue<Name extends keyof AgentMethods>(frame: Frame, name: Name, ...args: Parameters<AgentMethods[Name]>): void {
    this.#queued.set(frame, `${this.#takeQueued(frame)}${this.#callOf(name, args)};`);
  }

  #takeQueued(frame: Frame): string {
    const calls = this.#queued.get(frame) ?? "";
    this.#queued.delete(frame);
    return calls;
  }

  /** The reply is absent if the document went away first. */
  async call<Name extends keyof AgentMethods>(
    frame: Frame,
    name: Name,
    ...args: Parameters<AgentMethods[Name]>
  ): Promise<Reply<Name> | undefined> {
    const expression = this.#takeQueued(frame) + this.#callOf(name, args);
    try {
      // A few documents, such as the browser's error page, do not run init scripts.
      const json =
        (await onEmptyStack(() => frame.evaluate<string | undefined>(expression))) ??
        (await frame.evaluate<string>(`${this.#script};${expression}`));
      return JSON.parse(json).result;
    } catch (error) {
      if (frame.isDetached() || frame.page().isClosed() || DOCUMENT_GONE.test(String(error))) return undefined;
      throw error;
    }
  }

  async handle(frame: Frame, id: string): Promise<ElementHandle | undefined> {
    const handle = await frame
      .evaluateHandle(`${this.#takeQueued(frame)}document.${this.#key}?.elementOf(${JSON.stringify(id)})`)
      .catch(() => undefined);
    return handle?.asElement() ?? undefined;
  }
}
