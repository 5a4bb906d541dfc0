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
