// Reads Mailpit's API: https://mailpit.axllent.org/docs/api-v1/

import { unescape as unescapeUrl } from "node:querystring";
import * as z from "zod";
import { whyOf } from "../../locales/input-errors.ts";
import { message } from "../../locales/messages.ts";
import { fetchWithin } from "../../util/fetch.ts";
import { JobError } from "../session/errors.ts";

const ANSWER_MS = 10_000;
const PAGE = 100;

const people = z.array(z.object({ Address: z.string() })).nullish();
const listSchema = z.object({
  messages: z.array(z.object({ ID: z.string(), Created: z.string(), To: people, Cc: people, Bcc: people })),
});
const bodySchema = z.object({ Subject: z.string(), Text: z.string(), HTML: z.string() });

export interface Envelope {
  id: string;
  time: number;
  /** In lower case. */
  recipients: string[];
}

const send = fetchWithin(process.env);

export class Mailpit {
  readonly #url: URL;
  readonly #signal: AbortSignal;

  constructor(url: string, signal: AbortSignal) {
    [this.#url, this.#signal] = [new URL(url), signal];
  }

  async #get<Data>(path: string, schema: z.ZodType<Data>): Promise<Data> {
    const { origin, pathname, username, password } = this.#url;
    const login = Buffer.from(`${unescapeUrl(username)}:${unescapeUrl(password)}`).toString("base64");
    try {
      const response = await send(`${origin}${pathname.replace(/\/$/, "")}/api/v1/${path}`, {
        headers: username ? { authorization: `Basic ${login}` } : {},
        redirect: "error",
        signal: AbortSignal.any([this.#signal, AbortSignal.timeout(ANSWER_MS)]),
      });
      const text = await response.text();
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      return schema.parse(JSON.parse(text));
    } catch (error) {
      this.#signal.throwIfAborted();
      throw new JobError(message("email.noAnswer", origin, whyOf((error instanceof Error && error.cause) || error)));
    }
  }

  async #list(start: number, limit: number): Promise<Envelope[]> {
    const { messages } = await this.#get(`messages?start=${start}&limit=${limit}`, listSchema);
    return messages.map(({ ID, Created, To, Cc, Bcc }) => ({
      id: ID,
      time: Date.parse(Created),
      recipients: [To, Cc, Bcc].flatMap((each) => each ?? []).map(({ Address }) => Address.toLowerCase()),
    }));
  }

  async timeOfNewest(): Promise<number> {
    return (await this.#list(0, 1))[0]?.time ?? 0;
  }

  /** Newest first. */
  async since(time: number): Promise<Envelope[]> {
    const found = new Map<string, Envelope>();
    for (let start = 0; ; start += PAGE) {
      const fresh = (await this.#list(start, PAGE)).filter((each) => each.time > time);
      for (const each of fresh) found.set(each.id, each);
      if (fresh.length < PAGE) return [...found.values()];
    }
  }

  read(id: string): Promise<z.infer<typeof bodySchema>> {
    return this.#get(`message/${encodeURIComponent(id)}`, bodySchema);
  }
}
