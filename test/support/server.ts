import { once } from "node:events";
import { createServer } from "node:http";

/** An HTTP server on a free port of loopback. Closing it also drops the requests that were never answered. */
export async function serve(handle) {
  const server = createServer(handle);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    server,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** Serves pages on loopback. Each path gives HTML, or a function that handles the request. */
export async function servePages(pages) {
  const requests = [];
  const served = await serve((request, response) => {
    requests.push(request.url);
    const page = pages[new URL(request.url, "http://127.0.0.1").pathname];
    if (typeof page === "function") return page(request, response);
    response.writeHead(page === undefined ? 404 : 200, { "content-type": "text/html; charset=utf-8" });
    response.end(`<!doctype html>${page ?? "Not found"}`);
  });
  return { ...served, requests };
}
