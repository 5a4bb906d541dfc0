import { once } from "node:events";
import { tmpdir } from "node:os";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { Browsers } from "../../src/surface/web/browsers.ts";
import { openSurface } from "../../src/surface/web/open-surface.ts";
import { servePages } from "../support/server.ts";

const server = await servePages({
  "/": `<script>
    document.title = [document.cookie, localStorage.length, sessionStorage.length, innerWidth];
    document.cookie = localStorage.been = sessionStorage.been = "been=here";
  </script>`,
});
const browsers = new Browsers({ browserPath: process.env.SAYSO_BROWSER_PATH });
const browser = await browsers.borrow({});
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(async () => {
  await browsers.close(10_000);
  server.close();
});

const open = (opening, profile = {}) => openSurface(browser, profile, tmpdir(), opening);

async function foundBy({ page }) {
  await page.goto(server.url);
  return page.title();
}

async function spareAfterVisit() {
  const first = await open({ opensSpare: true });
  await foundBy(first);
  await first.close();
  await vi.waitUntil(() => browser.contexts()[0]?.pages()[0], 30_000);
  return browser.contexts()[0];
}

test("the next job takes the context that was opened early, and finds nothing of the last job in it", async () => {
  const spare = await spareAfterVisit();
  const next = await open();
  expect(next.context).toBe(spare);
  expect(await foundBy(next)).toBe(",0,0,1280");
  expect(browser.contexts()).toEqual([spare]);
});

test("a job with other settings gets a context of its own", async () => {
  const spare = await spareAfterVisit();
  const other = await open({}, { viewport: { width: 400, height: 600 } });
  expect(await foundBy(other)).toBe(",0,0,400");
  expect((await open()).context).toBe(spare);
});

test("a spare whose tab has crashed is not used", async () => {
  const spare = await spareAfterVisit();
  const [page] = spare.pages();
  const crashed = once(page, "crash");
  (await spare.newCDPSession(page)).send("Page.crash").catch(() => {});
  await crashed;
  const next = await open();
  expect(next.context).not.toBe(spare);
  expect(await foundBy(next)).toBe(",0,0,1280");
});
