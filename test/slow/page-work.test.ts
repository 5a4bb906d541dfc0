// The surface alone, so that a page is looked at in the very moment that its work is under way or its target has gone.
import { afterAll, afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { REFUSAL_HEADER } from "../../src/core/tunnel.ts";
import { render } from "../../src/locales/messages.ts";
import { Driver } from "../../src/surface/driver.ts";
import { everyNode } from "../../src/surface/native/nodes.ts";
import { Browsers } from "../../src/surface/web/browsers.ts";
import { WebSurface } from "../../src/surface/web/web-surface.ts";
import { servePages } from "../support/server.ts";

const unending = (headers, text) => (_, response) => response.writeHead(200, headers).write(text.padEnd(2000));
const pages = {
  "/never": () => {},
  "/half": unending({ "content-type": "text/html" }, "<h1>Shop</h1>"),
  "/events": unending({ "content-type": "text/event-stream" }, "data: 1\n\n"),
  "/file": unending({ "content-disposition": "attachment; filename=a.csv", "content-type": "text/csv" }, "a"),
  "/worker.js": (_, response) => response.writeHead(200, { "content-type": "text/javascript" }).end(""),
};
const server = await servePages(pages);
// A socket that is never answered.
server.server.on("upgrade", (_, socket) => socket.on("error", () => {}).unref());
const browsers = new Browsers({ browserPath: process.env.SAYSO_BROWSER_PATH });
afterAll(async () => {
  await browsers.close(10_000);
  server.close();
});
afterEach(() => vi.useRealTimers());

/** With this much time to a step, no work is given up on. */
const NOW = { settleMs: 0, stepMs: 600_000 };

async function blank() {
  const surface = await WebSurface.open(await (await browsers.borrow({})).newContext());
  onTestFinished(() => surface.context.close());
  return surface;
}

async function showing(html) {
  const surface = await blank();
  pages["/"] = html;
  await surface.goto(server.url);
  const { root } = await surface.observe({ settleMs: 30_000 });
  await surface.beginAction();
  return { surface, button: everyNode(root).find(({ role }) => role === "button") };
}

const workOf = async (surface) => {
  const { pending, awaited } = await surface.observe(NOW);
  return render(pending ?? awaited ?? "");
};
const EVENTUALLY = { timeout: 30_000 };

test.each([
  ["a request to /never", "fetch('/never')"],
  ["a response's body", "fetch('/half').then((response) => response.text())"],
  ["a timer of 500000 ms", "setTimeout(() => {}, 500000)"],
  ["an animation", "this.animate({ opacity: 0 }, 500000)"],
  ["work that the page asked of the browser", "navigator.locks.request('a', () => new Promise(() => {}))"],
  ["a reply on a socket", "new WebSocket('ws://' + location.host)"],
  ["an event stream", "new EventSource('/events')"],
  ["a worker's task", "new Worker('/worker.js')"],
  ["a loading indicator", "this.ariaBusy = true"],
  ['the message "Saving…"', "out.textContent = 'Saving…'"],
  ["the page's loading", "location = '/half'"],
  ["the download of a.csv", "location = '/file'"],
  [
    "a navigation",
    "const { port1, port2 } = new MessageChannel(); port1.onmessage = () => dispatchEvent(new Event('beforeunload')) && port2.postMessage(0); port2.postMessage(0)",
  ],
])("%s is waited for", async (work, script) => {
  const { surface, button } = await showing(`<button onclick="${script}">Go</button><p role=status id=out></p>`);
  await surface.point(button, "click");
  await expect.poll(() => workOf(surface), EVENTUALLY).toBe(work);
});

test("a window that was asked for is waited for", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const html = `<iframe sandbox=allow-scripts srcdoc="<button onclick='window.open()'>Go</button>"></iframe>`;
  const { surface, button } = await showing(html);
  await surface.point(button, "click");
  let work = "";
  for (let looks = 0; looks < 100 && !work.includes("window"); looks++) work = await workOf(surface);
  expect(work).toBe("the opening of a window");
});

test.each([
  ["keeps being replaced", "<button>Go</button>", "remove()"],
  ["is on a page that is being left", '<iframe srcdoc="<button>Go</button>"></iframe>', "remove()"],
  ["is outside the window", "<button>Go</button>", "style = 'position: fixed; top: 3000px'"],
])("nothing is clicked in place of a target that %s", async (words, html, change) => {
  const { surface, button } = await showing(html);
  await surface.page.evaluate(`void (document.body.firstElementChild.${change})`);
  const { dispatch, obstacle } = await surface.point(button, "click");
  expect([dispatch, render(obstacle)]).toEqual(["not-dispatched", words]);
});

test("a gesture that runs out of time was cut short", async () => {
  const { surface } = await showing("<p>Hi");
  const { dispatch, obstacle } = await surface.gesture([{ down: "left" }, { pauseMs: 60_000 }, { up: "left" }], 1);
  expect([dispatch, render(obstacle)]).toEqual(["uncertain", "got only a part of the input, which was cut short"]);
});

test("no key is sent to a page that a dialog holds, and a tab that has closed is not read", async () => {
  const { surface, button } = await showing(`<button onclick="confirm('Sure?')">Go</button>`);
  await surface.point(button, "click");
  await expect.poll(async () => (await surface.observe(NOW)).root.id, EVENTUALLY).toBe("native.page");
  expect(render((await surface.press("Tab")).obstacle)).toBe("is blocked by a dialog");
  await surface.page.close();
  await expect(surface.observe(NOW)).rejects.toThrow("The browser has closed, or its last tab has.");
});

test("a tab that has crashed is not read", async () => {
  const { surface } = await showing("<p>Hi");
  const { page } = surface;
  const crashed = new Promise((resolve) => page.once("crash", resolve));
  void (await surface.context.newCDPSession(page)).send("Page.crash").catch(() => {});
  await crashed;
  await expect(surface.observe(NOW)).rejects.toThrow("The browser's tab crashed.");
});

test.each([
  ["ngrok-error-code", "ngrok answered in place of http://localhost:3000, with ERR_1"],
  [REFUSAL_HEADER, "turned a request away, as it came without cookies"],
])("a tunnel's own page, with the header %s, is not taken for the app's", async (header, words) => {
  const surface = await blank();
  pages["/"] = (_, response) => response.writeHead(502, { [header]: "ERR_1", "content-type": "text/html" }).end("Away");
  await surface.useTunnel({ local: "http://localhost:3000", public: server.url, key: "key" });
  await surface.goto(server.url);
  await expect(surface.observe({ settleMs: 30_000 })).rejects.toThrow(words);
});

const driverOf = (surface, stepTimeoutMs = 2000) =>
  new Driver(surface, { stepTimeoutMs, signal: new AbortController().signal, onSecret() {} });
const quoted = (text) => ({ text, literal: true });

test.each([
  [
    "signs of both a success and a failure",
    `<button onclick="out.innerHTML = '<p role=alert>Saved successfully<p role=alert>Error: the mail failed'">Go</button><div id=out></div>`,
    { check: "outcome", text: { text: "the order is placed", literal: false }, succeeded: true, proven: true },
  ],
  [
    "It is a dropdown",
    "<button>Go</button><select id=city><option>Oslo</select>",
    { check: "count", compare: "is", count: 1, target: { kind: "row", within: { kind: "region", css: "#city" } } },
  ],
  [
    "the list has gone",
    `<button onclick="orders.remove()">Go</button><ul id=orders><li>Tea<li>Mug<li>Pot</ul>`,
    { check: "state", state: "empty", target: { kind: "list" } },
  ],
])("an Op that few sentences give says: %s", async (words, html, op) => {
  const driver = driverOf((await showing(html)).surface);
  await driver.perform({ do: "click", target: { name: quoted("Go") } });
  const { message, seen } = await driver.perform(op);
  expect(`${message} ${seen}`).toContain(words);
});

describe("what must be so immediately", () => {
  const [GO, SAVED] = [
    { do: "click", target: { name: quoted("Go") } },
    { check: "see", text: quoted("Saved"), timing: "immediately" },
  ];

  test("does not pass if it comes after the first look", async () => {
    const { surface } = await showing("<button>Go</button><p id=out></p><script>setInterval(() => {}, 20000)</script>");
    const [driver, observe] = [driverOf(surface, 30_000), surface.observe.bind(surface)];
    await driver.perform(GO);
    const save = () => surface.page.evaluate("out.textContent = 'Saved'");
    vi.spyOn(surface, "observe").mockImplementationOnce((looking) => observe(looking).finally(save));
    expect((await driver.perform(SAVED)).message).toContain("became so only after a wait");
  });

  test("does not pass if the action froze the page", async () => {
    const freeze = "for (const end = Date.now() + 2200; Date.now() < end;); this.after('Saved')";
    const driver = driverOf((await showing(`<button onclick="${freeze}">Go</button>`)).surface);
    await driver.perform(GO);
    expect((await driver.perform(SAVED)).message).toMatch(/the action before it took \d+ s/);
  });
});

test("an Op that the surface cannot even begin says what it lacks", async () => {
  const driver = driverOf(await blank());
  const causeOf = (op) =>
    driver
      .perform(op)
      .catch((error) => error)
      .then(({ message }) => message);
  expect(await causeOf({ do: "click", target: { kind: "button" } })).toContain("No page is open");
  expect(await causeOf({ do: "goto", url: "/cart" })).toContain('"/cart" is not a full address');
  await causeOf({ do: "goto", url: `${server.url}/none` });
  expect(await causeOf({ do: "loginAs", account: "boss" })).toContain('There is no account "boss"');
  expect(await causeOf({ do: "upload", files: ["gone.txt"] })).toBe("The file to upload is missing: gone.txt");
  expect(await causeOf({ do: "followLink" })).toContain("not something that a screen shows");
});
