import { unescape as unescapeUrl } from "node:querystring";
import { breakdown, whyOf } from "../../locales/input-errors.ts";

/** A first session installs Appium's helper on the device, or builds it. */
const STARTING_MS = 300_000;
const ANSWER_MS = 60_000;

async function request<Value>(
  method: string,
  address: string,
  body?: object,
  { timeoutMs = ANSWER_MS, headers = {} } = {},
): Promise<Value> {
  const url = new URL(address);
  const login = url.username && Buffer.from(unescapeUrl(`${url.username}:${url.password}`)).toString("base64");
  const response = await fetch(url.origin + url.pathname, {
    method,
    headers: { ...headers, "content-type": "application/json", ...(login && { authorization: `Basic ${login}` }) },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(timeoutMs),
  }).catch((error: Error) => {
    if (error.name === "TimeoutError") throw breakdown("device.appiumLate", url.host, timeoutMs / 1000);
    throw breakdown("device.appiumGone", url.host, whyOf(error.cause ?? error));
  });
  const value = (await response.json().catch(() => undefined))?.value;
  if (value === undefined) throw breakdown("device.notAppium", url.host, response.status);
  if (!response.ok) throw new Error(`Appium: ${value?.message?.split("\n")[0] ?? `status ${response.status}`}`);
  return value;
}

type Capabilities = Record<string, unknown>;

/** A session of the W3C WebDriver protocol. */
export class WebDriverSession {
  readonly #url: string;
  readonly #asked: Capabilities;
  /** As the driver has completed them, without the "appium:". */
  readonly capabilities: Capabilities;

  private constructor(url: string, asked: Capabilities, capabilities: Capabilities) {
    this.#asked = asked;
    this.#url = url;
    this.capabilities = capabilities;
  }

  static async start(server: string, alwaysMatch: Capabilities): Promise<WebDriverSession> {
    const url = `${server.replace(/\/$/, "")}/session`;
    const body = { capabilities: { alwaysMatch, firstMatch: [{}] } };
    const started = await request<{ sessionId: string; capabilities: Capabilities }>("POST", url, body, {
      timeoutMs: STARTING_MS,
    });
    const plain = Object.entries({ ...alwaysMatch, ...started.capabilities }).map(([name, value]) => [
      name.replace(/^appium:/, ""),
      value,
    ]);
    return new WebDriverSession(`${url}/${started.sessionId}`, alwaysMatch, Object.fromEntries(plain));
  }

  get<Value>(path: string): Promise<Value> {
    return request("GET", `${this.#url}/${path}`);
  }

  post<Value>(path: string, body: object = {}): Promise<Value> {
    return request("POST", `${this.#url}/${path}`, body);
  }

  /** Any text may be a secret, so Appium is asked to keep it out of its log. It can from 2.18. */
  async type(element: string, text: string): Promise<void> {
    await request("POST", `${this.#url}/${element}/value`, { text }, { headers: { "x-appium-is-sensitive": "true" } });
  }

  /** Changes the driver's settings, but for those that a capability gives. */
  async prefer(settings: Record<string, unknown>): Promise<void> {
    const given = Object(this.#asked["appium:settings"]);
    const isOpen = (name: string) => !(name in given || `appium:settings[${name}]` in this.#asked);
    const open = Object.entries(settings).filter(([name]) => isOpen(name));
    if (open.length > 0) await this.post("appium/settings", { settings: Object.fromEntries(open) });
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
