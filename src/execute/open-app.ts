import type { Venue } from "../core/test/app.ts";
import type { Settings } from "../project/settings.ts";
import { NativeSurface } from "../surface/native/native-surface.ts";
import { takeTurn } from "../surface/native/turns.ts";
import type { JobClock } from "./job-clock.ts";
import { platformOf } from "./platform-of.ts";

/** Waits for the device, which costs the job none of its time, and starts the app on it. */
export async function openApp(venue: Venue, settings: Settings, clock: JobClock): Promise<NativeSurface> {
  const { noun, device, lack, start } = platformOf(venue, settings);
  const lacking = await lack();
  if (lacking) throw new Error(`This machine cannot run @device:${venue.device}. ${lacking}`);
  const handBack = await clock.except(() => takeTurn(device, clock.work));
  try {
    return Object.assign(new NativeSurface(await start(settings.cwd, clock.work), noun), { afterClosing: handBack });
  } catch (error) {
    await handBack();
    throw error;
  }
}
