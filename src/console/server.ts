import { randomBytes } from "node:crypto";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { serve } from "@hono/node-server";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import { secureHeaders } from "hono/secure-headers";
import * as z from "zod";
import { UnknownRun } from "../backend/local/store/errors.ts";
import { inputError, whyOf } from "../locales/input-errors.ts";
import { message, render } from "../locales/messages.ts";
import { jsonForPage } from "../report/html.ts";
import { markup } from "../report/markup.ts";
import { renderPage } from "../report/page.ts";
import { mediaTypeOf } from "../report/report-files.ts";
import { say } from "../report/say.ts";
import { guard } from "./guard.ts";
import { Overview } from "./overview.ts";
import type { RunSource } from "./source.ts";

const LOOPBACK = "127.0.0.1";
const answerSchema = z.object({ questionId: z.string(), text: z.string() });

function routes(runs: RunSource, studio?: Hono): Hono {
  const overview = new Overview(runs);
  const page = renderPage({
    app: "console",
    title: render(message(studio ? "title.studio" : "title.console")),
    fallback: markup`The console needs scripts.`,
    data: JSON.stringify({ hasStudio: studio !== undefined }),
  });
  return new Hono()
    .route("/api/studio", studio ?? new Hono())
    .get("/api/runs", async (c) => c.json(await overview.list()))
    .get("/api/trends", async (c) => c.json(await overview.trends()))
    .get("/api/runs/:id", async (c) =>
      c.body(jsonForPage(await overview.view(c.req.param("id"))), 200, { "content-type": "application/json" }),
    )
    .post("/api/runs/:id/cancel", async (c) => c.json({ done: await runs.cancel(c.req.param("id")) }))
    .post("/api/runs/:id/resume", (c) => c.json({ done: runs.resume(c.req.param("id")) }))
    .post("/api/runs/:id/answer", bodyLimit({ maxSize: 64 * 1024 }), async (c) => {
      const { data } = answerSchema.safeParse(await c.req.json().catch(() => undefined));
      if (!data) return c.text("An answer is JSON with questionId and text.", 400);
      const done = await runs.answer(c.req.param("id"), data.questionId, data.text);
      return done ? c.json({ done }) : c.json({ why: message("console.answered") }, 409);
    })
    .get("/reports/:id/:path{.+}", async (c) => {
      const { id, path } = c.req.param();
      const content = await runs.file(id, path);
      if (!content) return c.text(say("console.noFile"), 404);
      // In the sandbox, a page in a report is a stranger to the console, and the guard turns it away.
      const headers = {
        "content-type": mediaTypeOf(path),
        "content-security-policy": "sandbox allow-scripts allow-downloads",
      };
      return c.body(new Uint8Array(content), 200, headers);
    })
    .get("/*", (c) => (/^\/[^/]+\/$/.test(c.req.path) ? c.html(page) : c.notFound()));
}

/** Serves the console on loopback, with the studio if it is given, and gives its address. */
export async function startConsole(runs: RunSource, port: number, studio?: Hono): Promise<string> {
  // It is a part of every path, and not a cookie, which the browser would also send to every other port.
  const token = randomBytes(24).toString("hex");
  const app = new Hono()
    .use(secureHeaders({ xFrameOptions: "DENY", strictTransportSecurity: false, crossOriginResourcePolicy: false }))
    .use(guard(token, () => (server.address() as AddressInfo).port))
    .get(`/${token}`, (c) => c.redirect(`/${token}/`))
    .route(`/${token}`, routes(runs, studio))
    .onError((error, c) =>
      error instanceof HTTPException
        ? error.getResponse()
        : c.json({ why: whyOf(error) }, error instanceof UnknownRun ? 404 : 500),
    );
  const server: ReturnType<typeof serve> = serve({ fetch: app.fetch, hostname: LOOPBACK, port });
  await once(server, "listening").catch((error: unknown) => {
    throw inputError("console.portTaken", port, whyOf(error));
  });
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/${token}/`;
}
