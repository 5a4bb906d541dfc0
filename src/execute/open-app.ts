import type { Venue } from "../core/app.ts";
import type { Settings } from "../project/settings.ts";
import { fillVariables } from "../project/variables.ts";
import { NativeSurface } from "../surface/native/native-surface.ts";
import { PLATFORMS, platformFor } from "../surface/native/platforms.ts";
import { takeTurn } from "../surface/native/turns.ts";
import type { JobClock } from "./job-clock.ts";

/** Waits for the device, which costs the job none of its time, and starts the app on it. */
export async function openApp(
  venue: Venue,
  { apps, variables, cwd }: Settings,
  clock: JobClock,
): Promise<NativeSurface> {
  const lack = PLATFORMS[venue.device].lack();
  if (lack) throw new Error(`This machine cannot run @device:${venue.device}. ${lack}`);
  const { noun, device, start } = platformFor(venue.device, fillVariables(apps[venue.app] ?? {}, variables).filled);
  const handBack = await clock.except(() => takeTurn(device, clock.work));
  try {
    return Object.assign(new NativeSurface(await start(cwd), noun), { afterClosing: handBack });
  } catch (error) {
    await handBack();
    throw error;
  }
}
