import type { App, AppOnDevice, DeviceKind } from "../core/test/app.ts";
import { DEVICES } from "../core/test/devices.ts";
import type { Settings } from "../project/settings.ts";
import { InputError } from "../util/input-error.ts";

const isDevice = (name: string): name is DeviceKind => DEVICES.some((device) => device === name);
const devicesOf = (app: App) => DEVICES.filter((device) => app[device]);

/** What a job's tags, or else the settings, say that it runs on. Either of the two may be left out if the config leaves no choice. */
export function chooseApp(
  tags: { device?: string; app?: string },
  settings: Settings,
  place: string,
): AppOnDevice | undefined {
  const device = tags.device ?? (tags.app && settings.device === "web" ? undefined : settings.device);
  const app = tags.app ?? (device === "web" ? undefined : settings.app);
  const refuse = (cause: string): never => {
    throw new InputError(`${place}: ${cause}`);
  };
  if (device === "web" && app) refuse(`@app:${app} conflicts with @device:web. Remove one.`);
  if (device === "web" || (!device && !app)) return undefined;
  if (device && !isDevice(device)) refuse(`there is no device "${device}". Use web, ${DEVICES.join(", ")}.`);

  const choices = Object.entries(settings.apps).flatMap(([name, each]) =>
    devicesOf(each).map((kind) => ({ app: name, device: kind })),
  );
  const [chosen, other] = choices.filter(
    (each) => each.app === (app ?? each.app) && each.device === (device ?? each.device),
  );
  if (chosen && !other) return chosen;
  const known = choices.map((each) => `@app:${each.app} @device:${each.device}`).join(", ") || "none";
  const wanted = `app${app ? ` "${app}"` : ""}${device ? ` for ${device}` : ""}`;
  return refuse(
    chosen
      ? `the config has more than one ${wanted}. Say which: ${known}.`
      : `the config has no ${wanted}. Add it under "apps" in sayso.config.json, which has: ${known}.`,
  );
}
