import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { json } from "node:stream/consumers";
import { requireBrowser } from "../../../src/surface/web/browsers.ts";

/** A real browser with a CDP endpoint. Like one on another machine, it cannot reach this one's `localhost`. */
export async function distantBrowser() {
  const folder = mkdtempSync(join(tmpdir(), "sayso-distant-"));
  const program = await requireBrowser({ browserPath: process.env.SAYSO_BROWSER_PATH });
  const quiet = ["--disable-background-networking", "--host-resolver-rules=MAP localhost ~NOTFOUND"];
  const args = ["--headless", "--no-sandbox", "--remote-debugging-port=0", `--user-data-dir=${folder}`, ...quiet];
  const child = spawn(program, [...args, "about:blank"], { detached: true, stdio: ["ignore", "ignore", "pipe"] });
  const endpoint = await new Promise((resolve, reject) => {
    child.stderr.on("data", (text) => /ws:\/\/\S+/.test(text) && resolve(/ws:\/\/\S+/.exec(text)[0]));
    child.on("exit", () => reject(new Error("The browser did not start.")));
  });
  return {
    endpoint,
    async close() {
      process.kill(-child.pid, "SIGKILL");
      await once(child, "exit");
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

const SIGNED = /^AWS4-HMAC-SHA256 Credential=dummy\/\d{8}\/us-east-1\/bedrock-agentcore\/aws4_request, /;

/** Stands in for AgentCore Browser, by its API model: two REST calls, and a signed WebSocket that speaks CDP. */
export async function agentCore(browser) {
  const stand = { sessions: [], beforeAnswering: () => {} };
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, stand.url);
    const [, browserIdentifier, call] = /^\/browsers\/([^/]+)\/sessions\/(start|stop)$/.exec(pathname) ?? [];
    if (request.method !== "PUT" || !call || !SIGNED.test(request.headers.authorization))
      return response.writeHead(403).end();
    const body = await json(request);
    if (call === "stop") {
      stand.sessions[Number(searchParams.get("sessionId"))].stopped = true;
      return response.end("{}");
    }
    const sessionId = String(stand.sessions.push({ ...body, browserIdentifier, stopped: false }) - 1);
    await stand.beforeAnswering();
    const streamEndpoint = `${stand.url.replace("http", "ws")}/browser-streams/${browserIdentifier}/sessions/${sessionId}/automation`;
    const streams = { automationStream: { streamEndpoint, streamStatus: "ENABLED" } };
    response.end(JSON.stringify({ browserIdentifier, sessionId, createdAt: new Date(), streams }));
  });
  server.on("upgrade", ({ headers }, socket) => {
    if (!SIGNED.test(headers.authorization)) return socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    const { port, pathname } = new URL(browser.endpoint);
    const inner = connect(port, "127.0.0.1");
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    inner.write(`GET ${pathname} HTTP/1.1\r\n${lines.join("")}\r\n`);
    pipeline(socket, inner, socket, () => {});
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(stand, { url: `http://127.0.0.1:${server.address().port}`, close: () => server.close() });
}
