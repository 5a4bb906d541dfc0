import type { AppOnDevice } from "../../core/test/app.ts";
import { message } from "../../locales/messages.ts";
import type { Settings } from "../../project/settings.ts";
import { NativeSurface } from "../../surface/native/native-surface.ts";
import { takeTurn } from "../../surface/native/turns.ts";
import { JobError } from "./errors.ts";
import type { JobClock } from "./job-clock.ts";
import { platformOf } from "./platform-of.ts";

/** Waits for the device, which costs the job none of its time, and starts the app on it. */
export async function openApp(app: AppOnDevice, settings: Settings, clock: JobClock): Promise<NativeSurface> {
  const { noun, device, lack, start } = platformOf(app, settings);
  const lacking = await lack();
  if (lacking) throw new JobError(message("run.noDevice", app.device, lacking));
  const handBack = await clock.whileStopped(() => takeTurn(device, clock.work));
  try {
    return Object.assign(new NativeSurface(await start(settings.cwd, clock.work), noun), { afterClosing: handBack });
  } catch (error) {
    await handBack();
    throw error;
  }
}
