import type { App, Venue } from "../core/app.ts";
import { InputError } from "../core/input-error.ts";
import type { Settings } from "../project/settings.ts";
import { explainMissing, fillVariables } from "../project/variables.ts";
import { NativeSurface } from "../surface/native/native-surface.ts";
import { PLATFORMS, platformFor } from "../surface/native/platforms.ts";
import { takeTurn } from "../surface/native/turns.ts";
import type { JobClock } from "./job-clock.ts";

/** The app's settings for the one device, with their variables filled in. */
function appOf({ app, device }: Venue, { apps, variables }: Settings): App {
  const {
    filled,
    missing: [missing],
  } = fillVariables({ [device]: apps[app]?.[device] }, variables);
  if (missing) throw new InputError(`sayso.config.json: apps.${app}.${device}: ${explainMissing(missing)}`);
  return filled;
}

/** Waits for the device, which costs the job none of its time, and starts the app on it. */
export async function openApp(venue: Venue, settings: Settings, clock: JobClock): Promise<NativeSurface> {
  const lack = PLATFORMS[venue.device].lack();
  if (lack) throw new Error(`This machine cannot run @device:${venue.device}. ${lack}`);
  const { noun, device, start } = platformFor(venue.device, appOf(venue, settings));
  const handBack = await clock.except(() => takeTurn(device, clock.work));
  try {
    return Object.assign(new NativeSurface(await start(settings.cwd, clock.work), noun), { afterClosing: handBack });
  } catch (error) {
    await handBack();
    throw error;
  }
}
