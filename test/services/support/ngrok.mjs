// Takes the place of @ngrok/ngrok when given to `node --import`. ngrok's own protocol is not published, so this stands
// in at its SDK's `forward`: it relays a port on loopback, and writes its address to NGROK_STAND_IN_LOG.
import { once } from "node:events";
import { appendFileSync } from "node:fs";
import { register } from "node:module";
import { connect, createServer } from "node:net";
import { pipeline } from "node:stream";
import { isMainThread } from "node:worker_threads";

if (isMainThread) register(import.meta.url);

export const resolve = (specifier, context, next) =>
  specifier === "@ngrok/ngrok" ? { url: import.meta.url, shortCircuit: true } : next(specifier, context);

export async function forward({ addr, authtoken }) {
  if (authtoken !== "good-token") throw new Error(`authentication failed. Your authtoken: ${authtoken}`);
  const [host, port] = addr.split(":");
  const edge = createServer((socket) => {
    // As on the free plan, a browser that asks for a page without the header gets a warning.
    socket.on("data", (bytes) => {
      const head = bytes.toString("latin1");
      if (/^accept: text\/html/im.test(head) && !/^ngrok-skip-browser-warning:/im.test(head))
        socket.end("HTTP/1.1 200 OK\r\nngrok-error-code: ERR_NGROK_6024\r\ncontent-length: 0\r\n\r\n");
    });
    pipeline(socket, connect(port, host), socket, () => {});
  });
  await once(edge.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${edge.address().port}`;
  appendFileSync(process.env.NGROK_STAND_IN_LOG, url);
  return { url: () => url };
}
