import type { Message, Param } from "../../core/message.ts";
import type { App, AppOn, DeviceKind } from "../../core/test/app.ts";
import { message } from "../../locales/messages.ts";
import { installCommandFor } from "../../util/peers.ts";
import type { Device } from "./device.ts";
import { isOnPath } from "./on-path.ts";

const ANSWER_MS = 5000;

interface Platform<Kind extends DeviceKind> {
  noun: Message;
  about: Message;
  /** What this machine lacks for it, and the remedy. */
  lack(): Message | undefined;
  /** The same for one app, which may take a call to its server. */
  lackOf?(app: AppOn<Kind>): Promise<Message | undefined>;
  /** Two apps with the same one cannot be driven at once. Empty if the app does not name its device. */
  deviceOf(app: AppOn<Kind>): string;
  /** Starts the app afresh. */
  start(app: AppOn<Kind>, cwd: string, signal: AbortSignal): Promise<Device>;
}

function desktopLack(): Message | undefined {
  const command = installCommandFor(["@crowecawcaw/xa11y"]);
  if (command) return message("cli.needsPackage", command);
  if (process.platform !== "linux" || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return undefined;
  return message("device.noDisplay");
}

const phoneOf = ({ capabilities }: AppOn<"android" | "ios">) =>
  String(capabilities["appium:udid"] ?? capabilities.udid ?? "");

/** Any answer will do, as a device cloud may want a login for this. */
const appiumLack =
  (driver: string, needs: Param = "") =>
  ({ server }: AppOn<"android" | "ios">) => {
    const { origin, pathname, host } = new URL(server);
    return fetch(`${origin}${pathname.replace(/\/$/, "")}/status`, { signal: AbortSignal.timeout(ANSWER_MS) }).then(
      () => undefined,
      () => message("device.noAppium", host, needs, driver),
    );
  };

export const PLATFORMS: { [Kind in DeviceKind]: Platform<Kind> } = {
  desktop: {
    noun: message("device.desktop"),
    about: message("device.aboutDesktop"),
    lack: desktopLack,
    deviceOf: () => process.env.DISPLAY ?? "",
    start: async (app, cwd, signal) => (await import("../desktop/desktop.ts")).Desktop.start(app, cwd, signal),
  },
  android: {
    noun: message("device.android"),
    about: message("device.aboutAndroid"),
    lack: () => undefined,
    lackOf: appiumLack("uiautomator2"),
    deviceOf: phoneOf,
    start: async (app) => (await import("../mobile/android.ts")).startAndroid(app),
  },
  ios: {
    noun: message("device.ios"),
    about: message("device.aboutIos"),
    lack: () => undefined,
    lackOf: appiumLack("xcuitest", process.platform === "darwin" ? "" : message("device.needsMac")),
    deviceOf: phoneOf,
    start: async (app) => (await import("../mobile/ios.ts")).startIos(app),
  },
  harmony: {
    noun: message("device.harmony"),
    about: message("device.aboutHarmony"),
    lack: () => (isOnPath("hdc") ? undefined : message("device.needsHdc")),
    deviceOf: ({ target = "" }) => target,
    start: async (app, _cwd, signal) => (await import("../mobile/harmony.ts")).Harmony.start(app, signal),
  },
};

/** The platform, tied to one app's settings for it. `all` are the config's apps. */
export function platformFor<Kind extends DeviceKind>(kind: Kind, app: App, all: App[]) {
  const { noun, lack, lackOf, deviceOf, start }: Platform<Kind> = PLATFORMS[kind];
  const settings = app[kind] as AppOn<Kind>;
  // An app that names no device may be on any of those that the others name.
  const isAnyUnnamed = all.some((other) => other[kind] && !deviceOf(other[kind] as AppOn<Kind>));
  return {
    noun,
    device: `${kind} ${isAnyUnnamed ? "" : deviceOf(settings)}`,
    lack: async () => lack() ?? lackOf?.(settings),
    start: (cwd: string, signal: AbortSignal) => start(settings, cwd, signal),
  };
}
