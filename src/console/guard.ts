import type { MiddlewareHandler } from "hono";
import { timingSafeEqual } from "hono/utils/buffer";
import { say } from "../report/say.ts";

/** Lets through only what comes from the console's own page, or from a program that knows its address. */
export const guard =
  (token: string, port: () => number): MiddlewareHandler =>
  async (c, next) => {
    const [host = "", origin] = [c.req.header("host"), c.req.header("origin")];
    // Any other name may be a stranger's, pointed at this machine.
    if (![`127.0.0.1:${port()}`, `localhost:${port()}`].includes(host)) return c.text(say("console.otherHost"), 403);
    const isChange = c.req.method !== "GET" && c.req.method !== "HEAD";
    if ((origin !== undefined || isChange) && origin !== `http://${host}`)
      return c.text(say("console.otherOrigin"), 403);
    if (!(await timingSafeEqual(c.req.path.split("/")[1] ?? "", token))) return c.text(say("console.noToken"), 401);
    c.header("cache-control", "no-store");
    return next();
  };
