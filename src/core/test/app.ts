import * as z from "zod";
import { httpUrlSchema } from "../../util/http-url.ts";
import type { DEVICES } from "./devices.ts";

export type DeviceKind = (typeof DEVICES)[number];

const text = z.string().min(1);
/** These go into a command for the device's shell. */
const identifier = z.string().regex(/^[\w.]+$/, "config.appId");

const appium = z.strictObject({
  server: httpUrlSchema.default("http://127.0.0.1:4723").describe("The address of the Appium server"),
  capabilities: z
    .record(text, z.unknown())
    .describe('Appium\'s capabilities, such as "appium:appPackage", "appium:bundleId" and "appium:udid"'),
});

/** How to start one app on each kind of device that it runs on. */
export const appSchema = z.strictObject({
  desktop: z
    .strictObject({
      command: z.tuple([text], z.string()).describe("The program and its arguments. No shell reads them"),
      name: text.optional().describe("Its name to a screen reader, if the program only launches another"),
    })
    .optional(),
  android: appium.optional(),
  ios: appium.optional(),
  harmony: z
    .strictObject({
      bundle: identifier,
      ability: identifier.default("EntryAbility"),
      target: text.optional().describe("The device, as `hdc list targets` names it, if there are several"),
    })
    .optional(),
});
export type App = z.output<typeof appSchema>;
export type AppOn<Kind extends DeviceKind> = NonNullable<App[Kind]>;

/** What a job runs on, if not a browser. */
export interface AppOnDevice {
  device: DeviceKind;
  /** One of the config's `apps`. */
  app: string;
}
