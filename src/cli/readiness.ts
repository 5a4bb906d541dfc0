import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { Param } from "../core/message.ts";
import type { DeviceKind } from "../core/test/app.ts";
import { DEVICES } from "../core/test/devices.ts";
import { platformOf } from "../execute/session/platform-of.ts";
import { whyOf } from "../locales/input-errors.ts";
import type { Locale } from "../locales/messages.ts";
import { message, render } from "../locales/messages.ts";
import { ENGINES } from "../plan/engines.ts";
import type { Env, Settings } from "../project/settings.ts";
import { PLATFORMS } from "../surface/native/platforms.ts";
import { installCommandFor } from "../util/peers.ts";

interface Readiness {
  kind: "engine" | "device";
  name: string;
  available: boolean;
  about: string;
  /** What it lacks on this machine, and the remedy. */
  remedy?: string | undefined;
}

/** Credentials are not looked for, as that may call AWS. */
function engineLack(name: string, { model, region, profile }: Settings, env: Env): Param | undefined {
  if (name === "midscene" && !model) return message("cli.needsVision");
  if (name !== "novaact") return undefined;
  const hasAws = region ?? profile ?? env.AWS_REGION ?? env.AWS_PROFILE ?? existsSync(join(homedir(), ".aws/config"));
  return hasAws ? undefined : message("cli.needsAws");
}

async function deviceLack(device: DeviceKind, settings: Settings): Promise<Param | undefined> {
  const { lack, lackOf } = PLATFORMS[device];
  const apps = Object.keys(settings.apps).filter((app) => settings.apps[app]?.[device]);
  if (apps.length === 0) return lack() ?? (lackOf && message("cli.needsApp"));
  const lacks = apps.map(async (app) => platformOf({ app, device }, settings).lack());
  return (await Promise.all(lacks.map((found) => found.catch(whyOf)))).find(Boolean);
}

/** Every engine and device, and whether it has what it needs here. It calls only the config's Appium servers. */
export async function readiness(settings: Settings, env: Env, locale: Locale): Promise<Readiness[]> {
  const engines = ENGINES.map(({ name, about, peers }) => {
    const command = installCommandFor(peers);
    const remedy = command ? message("cli.needsPackage", command) : engineLack(name, settings, env);
    return { kind: "engine" as const, name, about, remedy };
  });
  const devices = DEVICES.map(async (name) => {
    return { kind: "device" as const, name, about: PLATFORMS[name].about, remedy: await deviceLack(name, settings) };
  });
  return [...engines, ...(await Promise.all(devices))].map((each) => ({
    ...each,
    about: render(each.about, locale),
    remedy: each.remedy ? render(each.remedy, locale) : undefined,
    available: !each.remedy,
  }));
}
