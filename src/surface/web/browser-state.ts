import type { BrowserContext, Page } from "playwright-core";
import type { WebSurface } from "./web-surface.ts";

interface TabState {
  url: string;
  sessionStorage: [key: string, value: string][];
}

/** What outlasts a reload. It is plain data, and as secret as a password. */
export interface BrowserState {
  /** The options that give a new context the same cookies, localStorage, IndexedDB and window. */
  context: {
    storageState: Awaited<ReturnType<BrowserContext["storageState"]>>;
    viewport: ReturnType<Page["viewportSize"]>;
  };
  tabs: TabState[];
  front: number;
}

const LOAD_MS = 30_000;

async function saveTab(page: Page): Promise<TabState> {
  const url = page.url();
  const read = () => Object.entries<string>(sessionStorage);
  return { url, sessionStorage: /^https?:/.test(url) ? await page.evaluate(read) : [] };
}

/** Lets the page settle first, so that what the last action began is not cut off. */
export async function saveBrowserState(surface: WebSurface, settleMs: number): Promise<BrowserState> {
  const { root } = await surface.observe({ settleMs });
  if (root.id === "native.page")
    throw new Error("A case cannot pause while the browser's dialog is open. Answer it first.");
  const { context, page } = surface;
  const pages = context.pages();
  return {
    context: { storageState: await context.storageState({ indexedDB: true }), viewport: page.viewportSize() },
    tabs: await Promise.all(pages.map(saveTab)),
    front: pages.indexOf(page),
  };
}

function fillSessionStorage({ url, sessionStorage: entries }: TabState): void {
  if (window !== top || location.origin !== new URL(url).origin || sessionStorage.length > 0) return;
  for (const [key, value] of entries) sessionStorage.setItem(key, value);
}

const placeOf = (url: string) => url.replace(/\?[^#]*/g, "");

/** Opens the tabs in a context that was made with `state.context`. Gives the front one's URL if the app sent it elsewhere. */
export async function restoreTabs(surface: WebSurface, state: BrowserState, settleMs: number) {
  for (const [index, tab] of state.tabs.entries()) {
    const page = index === 0 ? surface.page : await surface.context.newPage();
    if (tab.url === "about:blank") continue;
    const script = await page.addInitScript(fillSessionStorage, tab);
    await surface.goto(tab.url, LOAD_MS);
    await surface.observe({ settleMs });
    await script.dispose();
  }
  await surface.switchTab(state.front);
  const url = surface.page.url();
  return placeOf(url) === placeOf(state.tabs[state.front]?.url ?? "") ? undefined : url;
}
