import {
  BedrockAgentCoreClient,
  StartBrowserSessionCommand,
  StopBrowserSessionCommand,
} from "@aws-sdk/client-bedrock-agentcore";
import type { Browser } from "playwright-core";
import { breakdown, inputError, whyOf } from "../../../locales/input-errors.ts";
import { message } from "../../../locales/messages.ts";
import { warnLate } from "../../../locales/terminal-locale.ts";
import { connect } from "./connect.ts";

const [SHORTEST_SESSION_S, LONGEST_SESSION_S] = [60, 28_800];

export interface Loan {
  /** Aborts when the browser is no longer needed. */
  returned: AbortSignal;
  /** The longest that it may be needed. Absent where there is no limit. */
  seconds?: number | undefined;
}

const aborted = (signal: AbortSignal) =>
  signal.aborted || new Promise((resolve) => signal.addEventListener("abort", resolve, { once: true }));

/** AWS AgentCore Browser. It is billed by the second, so each job has a session that is stopped as the job ends. */
export class AgentCore {
  readonly #client: BedrockAgentCoreClient;
  readonly #browserIdentifier: string;
  readonly #stopping = new Set<Promise<void>>();

  private constructor(client: BedrockAgentCoreClient, browserIdentifier: string) {
    [this.#client, this.#browserIdentifier] = [client, browserIdentifier];
  }

  /** Checks that there are a region and credentials, and starts nothing. */
  static async open(browserIdentifier: string, account: { region?: string; profile?: string }): Promise<AgentCore> {
    const client = new BedrockAgentCoreClient({ region: account.region, profile: account.profile });
    await Promise.all([client.config.region(), client.config.credentials()]).catch((error: unknown) => {
      throw inputError("browser.noAws", whyOf(error));
    });
    return new AgentCore(client, browserIdentifier);
  }

  async borrow({ returned, seconds = LONGEST_SESSION_S }: Loan): Promise<Browser> {
    returned.throwIfAborted();
    // AWS ends the session at this time, should this process be killed before it can.
    const sessionTimeoutSeconds = Math.min(Math.max(Math.ceil(seconds), SHORTEST_SESSION_S), LONGEST_SESSION_S);
    const request = { browserIdentifier: this.#browserIdentifier, name: "sayso", sessionTimeoutSeconds };
    const starting = this.#client.send(new StartBrowserSessionCommand(request));
    // This is arranged before the answer comes, so that a job which is stopped meanwhile leaves no session.
    const stopping = starting.then(
      ({ sessionId }) => this.#stopOnce(returned, sessionId),
      () => {},
    );
    this.#stopping.add(stopping);
    void stopping.then(() => this.#stopping.delete(stopping));

    const { streams } = await starting.catch((error: unknown) => {
      throw breakdown("browser.notStarted", whyOf(error));
    });
    const endpoint = streams?.automationStream?.streamEndpoint;
    if (!endpoint) throw breakdown("browser.noStream");
    const browser = await connect(endpoint, await this.#sign(new URL(endpoint)));
    void Promise.resolve(aborted(returned)).then(() => browser.close().catch(() => {}));
    return browser;
  }

  /** Resolves once every session that has been returned is stopped. */
  async stopped(): Promise<void> {
    await Promise.all(this.#stopping);
  }

  async #sign({ protocol, hostname, host, pathname: path }: URL): Promise<Record<string, string>> {
    const signer = await this.#client.config.signer();
    const { headers } = await signer.sign({ method: "GET", protocol, hostname, path, headers: { host } });
    return headers;
  }

  async #stopOnce(returned: AbortSignal, sessionId: string | undefined): Promise<void> {
    await aborted(returned);
    const browserIdentifier = this.#browserIdentifier;
    await this.#client.send(new StopBrowserSessionCommand({ browserIdentifier, sessionId })).catch((error: Error) => {
      if (error.name === "ResourceNotFoundException") return;
      const command = `aws bedrock-agentcore stop-browser-session --browser-identifier ${browserIdentifier} --session-id ${sessionId}`;
      warnLate(message("browser.stillBilled", whyOf(error), command));
    });
  }
}
