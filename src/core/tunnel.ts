/** How a remote browser reaches an app that listens on the submitter's machine. */
export interface Tunnel {
  /** The origin as the tests write it. */
  local: string;
  /** The origin that the browser goes to. */
  public: string;
  /** Made for one run. The tunnel serves only a browser that sends it in `TUNNEL_COOKIE`. */
  key: string;
}

/** A cookie, as an app may need the Authorization header for itself, and a browser sends a cookie to no other host. */
export const TUNNEL_COOKIE = "sayso-tunnel";

/** It marks the answer to a request that lacks the key, which would otherwise pass for the app's own refusal. */
export const REFUSAL_HEADER = "sayso-tunnel-refusal";

/** Changes one origin to another wherever it is in a text: plain, URL-encoded, or with JSON's escaped slashes. */
export function swapOrigin(text: string, from: string, to: string): string {
  const spellings = [String, encodeURIComponent, (origin: string) => origin.replaceAll("/", "\\/")];
  return spellings.reduce((changed, spell) => {
    const [first = "", ...rest] = changed.split(spell(from));
    // "localhost:3000" is not the origin of "localhost:30001".
    return rest.reduce((whole, part) => whole + spell(/^(?:[\w-]|\.\w|:\d)/.test(part) ? from : to) + part, first);
  }, text);
}
