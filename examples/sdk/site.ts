// The small site that the SDK's examples drive. Its payment form is in a frame from another origin.
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";

const pages = (otherOrigin: string): Record<string, string> => ({
  "/": '<title>Tea shop</title><h1>Tea shop</h1><a href="/form">More information...</a>',
  "/form": `<title>Order</title>
    <form id="form" onsubmit="event.preventDefault(); this.outerHTML = '<p id=complete>Thank you</p>'">
      <label>Email <input name="email"></label><button id="submit">Continue</button>
    </form>
    <script>setTimeout(() => document.querySelector("#submit").dataset.hydrated = true, 1200)</script>`,
  "/checkout": `<title>Checkout</title><iframe id="payment" src="${otherOrigin}/card" width="500"></iframe>`,
  "/card": `<div id="host"></div><script>
    host.attachShadow({ mode: "open" }).innerHTML =
      '<label>Card number <input></label><button onclick="this.textContent = &quot;Paid&quot;">Pay</button>'</script>`,
  "/sketch": `<canvas width="800" height="500" onpointerdown="from = event.x" onpointerup="document.title = 'Drew ' + (event.x - from)"></canvas>`,
});

export async function serveSite(): Promise<string> {
  const port = () => (server.address() as AddressInfo).port;
  const server: Server = createServer((request, response) => {
    const page = pages(`http://localhost:${port()}`)[request.url ?? ""];
    response.writeHead(page ? 200 : 404, { "content-type": "text/html; charset=utf-8" }).end(page);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${port()}`;
}
