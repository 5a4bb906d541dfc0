import type { Browser, BrowserContextOptions } from "playwright-core";
import type { Profile } from "../../core/profile.ts";
import { emulationOf } from "./emulation.ts";
import { WebSurface } from "./web-surface.ts";

/** Opens a context under a profile, which is saved and given up when it closes. `resumed` wins over the profile. */
export async function openSurface(
  browser: Browser,
  profile: Profile,
  stateDir: string,
  resumed: BrowserContextOptions = {},
): Promise<WebSurface> {
  const emulation = await emulationOf(profile);
  if (!profile.profile) return WebSurface.open(browser, { ...emulation, ...resumed });
  const stored = await (await import("./stored-profile.ts")).takeProfile(profile.profile, stateDir);
  try {
    const surface = await WebSurface.open(browser, { ...emulation, storageState: stored.storage, ...resumed });
    surface.beforeClosing = () => stored.save(surface.context).finally(stored.release);
    return surface;
  } catch (error) {
    await stored.release();
    throw error;
  }
}
