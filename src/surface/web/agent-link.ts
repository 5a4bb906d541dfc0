import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import type { BrowserContext, ElementHandle, Frame } from "playwright-core";
import type { AgentMethods } from "./page/agent.ts";
import type { Report } from "./page/protocol.ts";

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

  async install(context: BrowserContext, onReport: (report: Report) => void): Promise<void> {
    await context.exposeBinding(`${this.#key}Report`, (_source, json: string) => onReport(JSON.parse(json)));
    await context.addInitScript(this.#script);
  }

  get #script(): string {
    return `(() => { if ("${this.#key}" in document) return; ${agentSource}; saysoPage.install("${this.#key}"); })()`;
  }

  /** The reply is absent if the document went away first. */
  async call<Name extends keyof AgentMethods>(
    frame: Frame,
    name: Name,
    ...args: Parameters<AgentMethods[Name]>
  ): Promise<Reply<Name> | undefined> {
    const expression = `document.${this.#key}?.call("${name}", ${literalOf(args)})`;
    try {
      // A few documents, such as the browser's error page, do not run init scripts.
      const json =
        (await frame.evaluate<string | undefined>(expression)) ??
        (await frame.evaluate<string>(`${this.#script};${expression}`));
      return JSON.parse(json).result;
    } catch (error) {
      if (frame.isDetached() || frame.page().isClosed() || DOCUMENT_GONE.test(String(error))) return undefined;
      throw error;
    }
  }

  async handle(frame: Frame, id: string): Promise<ElementHandle | undefined> {
    const handle = await frame
      .evaluateHandle(`document.${this.#key}?.elementOf(${JSON.stringify(id)})`)
      .catch(() => undefined);
    return handle?.asElement() ?? undefined;
  }
}
