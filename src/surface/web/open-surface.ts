import type { Browser, BrowserContextOptions } from "playwright-core";
import type { Profile } from "../../core/profile.ts";
import { storageOf } from "./browser-state.ts";
import { emulationOf } from "./emulation.ts";
import { WebSurface } from "./web-surface.ts";

/** Opens a context under a profile, which is saved and given up when it closes. `options` win over the profile. */
export async function openSurface(
  browser: Browser,
  profile: Profile,
  stateDir: string,
  options: BrowserContextOptions = {},
  limitMs?: number,
): Promise<WebSurface> {
  const emulation = await emulationOf(profile);
  if (!profile.profile) return WebSurface.open(browser, { ...emulation, ...options }, limitMs);
  const stored = await (await import("./stored-profile.ts")).takeProfile(profile.profile, stateDir);
  try {
    const surface = await WebSurface.open(browser, { ...emulation, storageState: stored.storage, ...options }, limitMs);
    surface.beforeClosing = async () => {
      try {
        await surface.dismissDialogs();
        await stored.save(await storageOf(surface));
      } finally {
        await stored.release();
      }
    };
    return surface;
  } catch (error) {
    await stored.release();
    throw error;
  }
}
