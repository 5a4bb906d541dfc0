import type { AppOnDevice } from "../../core/test/app.ts";
import { inputError } from "../../locales/input-errors.ts";
import { message } from "../../locales/messages.ts";
import type { Settings } from "../../project/settings.ts";
import { fillVariables } from "../../project/variables.ts";
import { platformFor } from "../../surface/native/platforms.ts";

/** The platform of one of the config's apps, with the variables in its settings filled in. */
export function platformOf({ app, device }: AppOnDevice, { apps, variables }: Settings) {
  const { filled, missing } = fillVariables({ [device]: apps[app]?.[device] }, variables);
  if (missing[0])
    throw inputError("at", `sayso.config.json: apps.${app}.${device}`, message("run.noVariable", missing[0]));
  return platformFor(device, filled, Object.values(apps));
}
