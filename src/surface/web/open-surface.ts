import type { Browser, BrowserContextOptions } from "playwright-core";
import type { Profile } from "../../core/profile.ts";
import { storageOf } from "./browser-state.ts";
import { emulationOf } from "./emulation.ts";
import { keepSpare, takeSpare } from "./spare-context.ts";
import { WebSurface } from "./web-surface.ts";

/** That of Playwright's new contexts. */
const USUAL_WINDOW = { width: 1280, height: 720 };

interface Opening {
  /** These win over the profile. */
  options?: BrowserContextOptions;
  limitMs?: number;
  prefersDefaultContext?: boolean;
  /** Another job is waiting that may well need a context like this one. */
  opensSpare?: boolean;
}

async function openNew(browser: Browser, { options, limitMs, opensSpare }: Opening): Promise<WebSurface> {
  const key = JSON.stringify([options, limitMs]);
  const open = async () => WebSurface.open(await browser.newContext(options), limitMs);
  const surface = (await takeSpare(browser, key)) ?? (await open());
  if (opensSpare && !options?.storageState) keepSpare(browser, key, open);
  return surface;
}

async function open(browser: Browser, opening: Opening): Promise<WebSurface> {
  const { options = {}, limitMs, prefersDefaultContext } = opening;
  const { storageState, viewport, ...others } = options;
  // A context that exists can be given only these two.
  const [context] = prefersDefaultContext && !Object.values(others).some(Boolean) ? browser.contexts() : [];
  if (!context) return openNew(browser, opening);
  const size = viewport ?? USUAL_WINDOW;
  const strangers = context.pages();
  if (storageState) await context.setStorageState(storageState);
  context.on("page", (page) => page.setViewportSize(size).catch(() => {}));
  const surface = await WebSurface.open(context, limitMs);
  await Promise.all(strangers.map((page) => page.close()));
  return surface;
}

/** Opens a context under a profile, which is saved and given up when it closes. */
export async function openSurface(
  browser: Browser,
  profile: Profile,
  stateDir: string,
  opening: Opening = {},
): Promise<WebSurface> {
  const emulation = await emulationOf(profile);
  const stored = profile.profile
    ? await (await import("./stored-profile.ts")).takeProfile(profile.profile, stateDir)
    : undefined;
  const options = { ...emulation, storageState: stored?.storage, ...opening.options };
  const surface = await open(browser, { ...opening, options }).catch(async (error: unknown) => {
    await stored?.release();
    throw error;
  });
  if (!stored) return surface;
  surface.beforeClosing = async () => {
    try {
      await surface.dismissDialogs();
      await stored.save(await storageOf(surface));
    } finally {
      await stored.release();
    }
  };
  return surface;
}
