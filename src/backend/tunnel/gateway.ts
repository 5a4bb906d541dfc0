import { createHash, timingSafeEqual } from "node:crypto";
import {
  createServer,
  type IncomingHttpHeaders,
  type IncomingMessage,
  request as plainRequest,
  type Server,
  type ServerResponse,
} from "node:http";
import { request as secureRequest } from "node:https";
import { type Duplex, pipeline } from "node:stream";
import { buffer } from "node:stream/consumers";
import { REFUSAL_HEADER, TUNNEL_COOKIE, type Tunnel } from "../../core/tunnel.ts";
import { swapOrigin } from "../../util/swap-origin.ts";
import { mapStrings } from "../../util/text.ts";

/** What may hold an absolute link. An event stream never ends, so it is passed on as it comes. */
const LINKING_TYPE = /^text\/(?:html|css|javascript)|^application\/(?:[\w.]+\+)?(?:json|javascript)\b/;

const digestOf = (text: string) => createHash("sha256").update(text).digest();

/** The request as the app would have had it from a local browser. Absent if it lacks the key. */
function admit({ method, url = "/", headers }: IncomingMessage, tunnel: Tunnel) {
  const cookies = headers.cookie?.split(/; */) ?? [];
  const isKey = (cookie: string) => timingSafeEqual(digestOf(cookie), digestOf(`${TUNNEL_COOKIE}=${tunnel.key}`));
  if (!cookies.some(isKey)) return undefined;
  const cookie = cookies.filter((each) => !isKey(each)).join("; ");
  const kept = Object.entries({ ...headers, cookie, host: "", "accept-encoding": "identity" }).filter(
    ([name, value]) => value && !/^(?:x-forwarded-|ngrok-)/.test(name),
  );
  const local = mapStrings({ path: url, headers: Object.fromEntries(kept) }, (text) =>
    swapOrigin(text, tunnel.public, tunnel.local),
  );
  return (tunnel.local.startsWith("https:") ? secureRequest : plainRequest)(tunnel.local, { method, ...local });
}

function outward(headers: IncomingHttpHeaders, tunnel: Tunnel): IncomingHttpHeaders {
  const swapped = mapStrings(headers, (text) => swapOrigin(text, tunnel.local, tunnel.public));
  const cookies = swapped["set-cookie"]?.map((cookie) => cookie.replace(/; *domain=[^;]*/i, ""));
  return cookies ? { ...swapped, "set-cookie": cookies } : swapped;
}

async function relay(answer: IncomingMessage, response: ServerResponse, tunnel: Tunnel): Promise<void> {
  const { statusCode = 502, headers } = answer;
  const mayLink = LINKING_TYPE.test(headers["content-type"] ?? "") && !headers["content-encoding"];
  if (!mayLink || /^attachment/i.test(headers["content-disposition"] ?? "")) {
    response.writeHead(statusCode, outward(headers, tunnel)).flushHeaders();
    return void pipeline(answer, response, () => {});
  }
  // Latin-1 keeps every byte, whatever the text's own encoding.
  const text = swapOrigin((await buffer(answer)).toString("latin1"), tunnel.local, tunnel.public);
  const { "content-length": _length, ...rest } = outward(headers, tunnel);
  response.writeHead(statusCode, rest).end(text, "latin1");
}

function relayUpgrade(incoming: IncomingMessage, socket: Duplex, tunnel: Tunnel): void {
  socket.on("error", () => {});
  const forwarded = admit(incoming, tunnel);
  if (!forwarded) return void socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  forwarded.on("upgrade", ({ headers }, app, head) => {
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    socket.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join("")}\r\n`);
    socket.write(head);
    pipeline(socket, app, socket, () => {});
  });
  for (const event of ["response", "error"]) forwarded.on(event, () => socket.destroy());
  forwarded.end();
}

/**
 * Stands between a tunnel and the app. It turns away whoever lacks the key, and changes the origins in both directions,
 * so that the app's redirects, links and cross-site checks work as they do locally.
 */
export function createGateway(tunnel: Tunnel): Server {
  const server = createServer((incoming, response) => {
    const forwarded = admit(incoming, tunnel);
    if (!forwarded) return void response.writeHead(403, { [REFUSAL_HEADER]: "no key" }).end();
    // An error page of ours could pass for the app's, so the browser gets none.
    const breakOff = () => response.destroy();
    forwarded.on("response", (answer) => relay(answer, response, tunnel).catch(breakOff)).on("error", breakOff);
    response.on("close", () => forwarded.destroy());
    incoming.pipe(forwarded);
  });
  return server.on("upgrade", (incoming, socket) => relayUpgrade(incoming, socket, tunnel));
}
