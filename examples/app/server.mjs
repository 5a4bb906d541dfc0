import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";

const page = readFileSync(new URL("index.html", import.meta.url));

/** Serves the tea shop on loopback. It is one page, which keeps its state in the browser. */
export async function serveShop() {
  const server = createServer((_request, response) => {
    response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(page);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}
