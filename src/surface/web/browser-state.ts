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

async function saveTab(page: Page): Promise<TabState> {
  const url = page.url();
  const read = () => Object.entries<string>(sessionStorage);
  return { url, sessionStorage: /^https?:/.test(url) ? await page.evaluate(read) : [] };
}

export const storageOf = (surface: WebSurface) => surface.whenFree(surface.context.storageState({ indexedDB: true }));

/** Lets the page settle first, so that what the last action began is not cut off. */
export async function saveBrowserState(surface: WebSurface, settleMs: number): Promise<BrowserState> {
  await surface.observe({ settleMs });
  const { context, page } = surface;
  const pages = context.pages();
  return {
    context: { storageState: await storageOf(surface), viewport: page.viewportSize() },
    tabs: await surface.whenFree(Promise.all(pages.map(saveTab))),
    front: pages.indexOf(page),
  };
}

function fillSessionStorage({ url, sessionStorage: entries }: TabState): void {
  if (window !== top || location.origin !== new URL(url).origin || sessionStorage.length > 0) return;
  for (const [key, value] of entries) sessionStorage.setItem(key, value);
}

export const placeOf = (url: string): string => url.replace(/\?[^#]*/g, "");

/** Gives false if the server refused it, or the app went somewhere else. `page` is blank, and in front. */
export async function loadTab(
  surface: WebSurface,
  page: Page,
  tab: TabState,
  settle: () => Promise<unknown>,
): Promise<boolean> {
  if (tab.url === "about:blank") return true;
  const script = await page.addInitScript(fillSessionStorage, tab);
  const { readBack = "" } = await surface.goto(tab.url);
  await settle();
  await surface.unlessBlocked(script.dispose());
  return !/ \(HTTP \d+\)$/.test(readBack) && placeOf(page.url()) === placeOf(tab.url);
}

/** Opens the tabs in a context that was made with `state.context`. Says whether the front one came back. */
export async function restoreTabs(surface: WebSurface, state: BrowserState, settleMs: number): Promise<boolean> {
  const cameBack: boolean[] = [];
  const settle = () => surface.observe({ settleMs });
  for (const [index, tab] of state.tabs.entries())
    cameBack.push(await loadTab(surface, index === 0 ? surface.page : await surface.context.newPage(), tab, settle));
  await surface.switchTab(state.front);
  return cameBack[state.front] === true;
}

/**
 * Replaces the front tab as `restoreTabs` would; the browser's own reload would post a form again. It gives the state
 * anew, since loading the page may have replaced its tokens.
 */
export async function loadAfresh(surface: WebSurface, state: BrowserState, settleMs: number): Promise<BrowserState> {
  const [old, tab] = [surface.page, state.tabs[state.front]];
  const page = await surface.context.newPage();
  await old.close();
  if (!tab || !(await loadTab(surface, page, tab, () => surface.observe({ settleMs })))) return state;
  const storageState = await storageOf(surface);
  const reloaded = { ...(await surface.whenFree(saveTab(page))), url: tab.url };
  const tabs = state.tabs.map((each) => (each === tab ? reloaded : each));
  return { ...state, context: { ...state.context, storageState }, tabs };
}
