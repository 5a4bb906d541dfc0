import { once } from "node:events";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { streamSSE } from "hono/streaming";
import type * as z from "zod";
import { conclusionOfError } from "../execute/session/errors.ts";
import { causeOf } from "../locales/messages.ts";
import { parseInput } from "../locales/parse-input.ts";
import { commandSchema, querySchema } from "./requests.ts";
import type { Studio } from "./studio.ts";

/** It has room for a file to upload. */
const LARGEST_REQUEST = 64 * 1024 * 1024;

const answering =
  <Request>(schema: z.ZodType<Request>, handle: (request: Request) => Promise<unknown>, studio: Studio) =>
  async (c: Context) => {
    try {
      return c.json((await handle(parseInput(schema, await c.req.json(), "The request"))) ?? {});
    } catch (error) {
      return c.json(studio.redact({ why: causeOf(conclusionOfError(error)) }), 409);
    }
  };

/** The studio's part of the console's API. */
export const studioRoutes = (studio: Studio): Hono =>
  new Hono()
    .use(bodyLimit({ maxSize: LARGEST_REQUEST }))
    .get("/events", (c) =>
      streamSSE(c, async (stream) => {
        const [sent, left] = [new Map<string, string>(), new AbortController()];
        stream.onAbort(() => left.abort());
        // Only the latest of each is sent, so a slow line drops pictures and does not fall behind.
        while (!left.signal.aborted) {
          const [event, data] = [...studio.news.latest].find(([name, text]) => sent.get(name) !== text) ?? [];
          if (event && data) {
            sent.set(event, data);
            await stream.writeSSE({ event, data });
          } else await once(studio.news, "change", { signal: left.signal }).catch(() => {});
        }
      }),
    )
    .get("/pictures/:id", (c) => {
      const frame = studio.picture(Number(c.req.param("id")));
      return frame ? c.body(Buffer.from(frame.image, "base64"), 200, { "content-type": "image/jpeg" }) : c.notFound();
    })
    .post(
      "/do",
      answering(commandSchema, (command) => studio.perform(command), studio),
    )
    .post(
      "/ask",
      answering(querySchema, (query) => studio.answer(query), studio),
    );
