import type { Message } from "../core/message.ts";
import type { App, AppOnDevice, DeviceKind } from "../core/test/app.ts";
import { DEVICES } from "../core/test/devices.ts";
import { inputError } from "../locales/input-errors.ts";
import { message } from "../locales/messages.ts";
import type { Settings } from "../project/settings.ts";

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
  const refuse = (cause: Message): never => {
    throw inputError("at", place, cause);
  };
  if (device === "web" && app) refuse(message("plan.appOnWeb", app));
  if (device === "web" || (!device && !app)) return undefined;
  if (device && !isDevice(device)) refuse(message("plan.noDevice", device, DEVICES.join(", ")));

  const choices = Object.entries(settings.apps).flatMap(([name, each]) =>
    devicesOf(each).map((kind) => ({ app: name, device: kind })),
  );
  const [chosen, other] = choices.filter(
    (each) => each.app === (app ?? each.app) && each.device === (device ?? each.device),
  );
  if (chosen && !other) return chosen;
  const known = choices.map((each) => `@app:${each.app} @device:${each.device}`).join(", ") || "none";
  const wanted = message("plan.app", app ?? "", device ?? "");
  return refuse(chosen ? message("plan.severalApps", wanted, known) : message("plan.noApp", wanted, known));
}
