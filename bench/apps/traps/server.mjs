// Serves pages/ on 127.0.0.1. "/" lists the pages; "/slow?ms=N" answers after N ms.
import { readdir, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

const pages = new URL("./pages/", import.meta.url);
const port = Number(process.argv[2]);

async function answer(target) {
  const { pathname, searchParams } = new URL(target, "http://127.0.0.1");
  if (pathname === "/slow") {
    await sleep(Math.min(Math.max(Number(searchParams.get("ms")) || 0, 0), 60_000));
    return [200, "text/plain", "ok"];
  }
  if (pathname === "/favicon.ico") return [204, "text/plain", ""];
  const names = await readdir(pages);
  if (pathname === "/") return [200, "text/plain", names.join("\n")];
  const name = pathname.slice(1);
  if (!names.includes(name)) return [404, "text/plain", "Not found"];
  return [200, "text/html", await readFile(new URL(name, pages))];
}

createServer(async (request, response) => {
  const [status, type, body] = await answer(request.url).catch(() => [500, "text/plain", "Error"]);
  response.writeHead(status, { "content-type": `${type}; charset=utf-8`, "cache-control": "no-store" });
  response.end(body);
}).listen(port, "127.0.0.1", () => console.log(`Listening on http://127.0.0.1:${port}`));
