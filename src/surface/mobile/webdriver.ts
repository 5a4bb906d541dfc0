import { messageOf } from "../../core/text.ts";

/** A first session installs Appium's helper on the device, or builds it. */
const [STARTING_MS, ANSWER_MS] = [300_000, 60_000];

export class WebDriverError extends Error {
  /** The protocol's name for it, such as "no such element". */
  readonly code: string;

  constructor(code: string, message: string) {
    super(`Appium: ${message.split("\n")[0]}`);
    this.code = code;
  }
}

async function request<Value>(method: string, address: string, body?: object, timeoutMs = ANSWER_MS): Promise<Value> {
  const url = new URL(address);
  const login = url.username && btoa(decodeURIComponent(`${url.username}:${url.password}`));
  const response = await fetch(url.origin + url.pathname, {
    method,
    headers: { "content-type": "application/json", ...(login && { authorization: `Basic ${login}` }) },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(timeoutMs),
  }).catch((error: Error) => {
    throw new Error(
      `Appium at ${url.host} does not answer (${messageOf(error.cause ?? error)}). Start it with: appium`,
    );
  });
  const { value } = await response.json().catch(() => {
    throw new Error(`${url.host} answers with status ${response.status}, and not as Appium does.`);
  });
  if (!response.ok) throw new WebDriverError(value?.error, value?.message ?? `status ${response.status}`);
  return value;
}

/** A session of the W3C WebDriver protocol. */
export class WebDriverSession {
  readonly #url: string;

  private constructor(url: string) {
    this.#url = url;
  }

  static async start(server: string, alwaysMatch: object): Promise<WebDriverSession> {
    const url = `${server.replace(/\/$/, "")}/session`;
    const body = { capabilities: { alwaysMatch, firstMatch: [{}] } };
    const { sessionId } = await request<{ sessionId: string }>("POST", url, body, STARTING_MS);
    return new WebDriverSession(`${url}/${sessionId}`);
  }

  get<Value>(path: string): Promise<Value> {
    return request("GET", `${this.#url}/${path}`);
  }

  post<Value>(path: string, body: object = {}): Promise<Value> {
    return request("POST", `${this.#url}/${path}`, body);
  }

  /** The path of the element, for `get` and `post`. Absent if there is none. */
  async find(xpath: string): Promise<string | undefined> {
    const [found] = await this.post<Record<string, string>[]>("elements", { using: "xpath", value: xpath });
    return found && `element/${found["element-6066-11e4-a52e-4f735466cecf"]}`;
  }

  async end(): Promise<void> {
    await request("DELETE", this.#url);
  }
}
