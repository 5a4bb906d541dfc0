import { chromium } from "playwright-core";
import { afterAll, expect, test } from "vitest";
import { requireBrowser } from "../../src/surface/web/browsers.ts";
import { WebSurface } from "../../src/surface/web/web-surface.ts";
import { servePages } from "../support/server.ts";

const canvas = (id, code) =>
  `<canvas id="${id}"></canvas><script>{ const pen = ${id}.getContext("2d"); ${code} }</script>`;
const PAGES = {
  "/": '<a href="/" target="_blank">Again</a>',
  "/broken": (_request, response) => response.writeHead(500, { "content-type": "text/html" }).end("<p>Sorry</p>"),
  "/dropped": (request) => request.socket.destroy(),
  "/timer": "<script>setTimeout(() => {}, 4000)</script>",
  "/canvases": [
    canvas("chart", 'pen.fillText("Old", 9, 9); pen.clearRect(0, 0, 300, 150); pen.fillText("No data", 9, 9)'),
    canvas("lines", "pen.strokeRect(9, 9, 99, 99)"),
    canvas("photo", "pen.putImageData(new ImageData(9, 9), 0, 0)"),
    '<iframe id="lost" src="/dropped"></iframe><iframe id="read" src="/"></iframe>',
  ].join(""),
};

const server = await servePages(PAGES);
const executablePath = await requireBrowser({ browserPath: process.env.SAYSO_BROWSER_PATH });
const browser = await chromium.launch({ executablePath });
const surface = await WebSurface.open(await browser.newContext());

afterAll(async () => {
  await browser.close();
  server.close();
});

const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];

async function open(path, stepMs = 5000) {
  await surface.beginAction({ input: "navigation" });
  await surface.goto(server.url + path);
  return surface.observe({ settleMs: 5000, stepMs });
}

test("a page that is an error says so, and the next does not", async () => {
  expect((await open("/broken")).failure).toBe(500);
  expect((await open("/")).failure).toBeUndefined();
  await expect(open("/dropped")).rejects.toThrow();
  await expect.poll(async () => (await surface.observe({ settleMs: 5000 })).failure).toBe("unreachable");
});

test("a timer matters only if it is due within the step's time", async () => {
  expect(await open("/timer")).toMatchObject({ awaited: { code: "work.timer", params: [4000] }, atRest: false });
  await expect
    .poll(() => surface.observe({ settleMs: 100, stepMs: 100 }))
    .toMatchObject({ awaited: undefined, atRest: true });
});

test("what may hold words that were not read is marked", async () => {
  const marked = nodesOf((await open("/canvases")).root).filter(({ unread }) => unread);
  expect(Object.fromEntries(marked.map(({ hints, unread }) => [hints.ids[0], unread]))).toEqual({
    chart: { why: "canvas", text: "No data" },
    photo: { why: "canvas" },
    lost: { why: "frame" },
  });
});

test("a tab counts as opened until the next action", async () => {
  const link = nodesOf((await open("/")).root).find(({ role }) => role === "link");
  await surface.beginAction();
  await surface.point(link, "click");
  expect(await surface.observe({ settleMs: 5000 })).toMatchObject({ tabs: 2, openedTabs: 1 });
  await surface.beginAction();
  expect(await surface.observe({ settleMs: 5000 })).toMatchObject({ tabs: 2, openedTabs: 0 });
});
