import type { Dispatcher } from "undici";

type Env = Record<string, string | undefined>;

const LOOPBACK = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|\[::1\])$/;
/** A reply that does not stream has no headers until it is whole, and the caller's signal limits the wait. */
const PATIENT = { headersTimeout: 0, bodyTimeout: 0 };

/** By curl's variables. This machine is never reached through a proxy. */
export function proxyFor({ protocol, hostname, port }: URL, env: Env): string | undefined {
  const variable = (name: string) => env[name] || env[name.toUpperCase()];
  const isSecure = protocol === "https:";
  const names = [hostname, `${hostname}:${port || (isSecure ? 443 : 80)}`];
  const isExempt = (variable("no_proxy") ?? "")
    .toLowerCase()
    .split(/[\s,]+/)
    .map((entry) => entry.replace(/^\*?\./, ""))
    .some((entry) => entry === "*" || (entry !== "" && names.some((name) => `.${name}`.endsWith(`.${entry}`))));
  const proxy = variable(isSecure ? "https_proxy" : "http_proxy");
  if (!proxy || isExempt || LOOPBACK.test(hostname)) return undefined;
  return proxy.includes("://") ? proxy : `http://${proxy}`;
}

/** Node's own `fetch` ignores the proxy variables, and gives up on any reply after 300 seconds. */
export function fetchWithin(env: Env): typeof fetch {
  const dispatchers = new Map<string | undefined, Dispatcher>();
  return async (input, init) => {
    const { Agent, ProxyAgent, fetch } = await import("undici");
    const url = new URL(input instanceof Request ? input.url : input);
    const uri = proxyFor(url, env);
    const dispatcher =
      dispatchers.get(uri) ?? (uri ? new ProxyAgent({ uri, proxyTunnel: false, ...PATIENT }) : new Agent(PATIENT));
    dispatchers.set(uri, dispatcher);
    // The package's types are a twin of Node's own.
    return (await fetch(url, { ...(init as Parameters<typeof fetch>[1]), dispatcher })) as unknown as Response;
  };
}
