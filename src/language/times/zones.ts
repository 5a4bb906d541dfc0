import { ZONE_NAMES } from "../../locales/time-words.ts";

/** An IANA name, or minutes east of UTC. With neither, the zone is this machine's. */
export type Zone = string | number | undefined;

export const DAY_MS = 86_400_000;

/** `name` is in lower case: a city, one of `ZONE_NAMES`, or an IANA name. */
export function zoneNamed(name: string): string | undefined {
  const spelt = name.replaceAll(" ", "_");
  const isIt = (zone: string) => `/${zone.toLowerCase()}`.endsWith(`/${spelt}`);
  return ZONE_NAMES.find(([names]) => names.test(name))?.[1] ?? Intl.supportedValuesOf("timeZone").find(isIt);
}

/** What a clock in the zone shows at an instant, written as if that were UTC. */
export function wallTime(instant: number, zone: Zone): number {
  if (typeof zone === "number") return instant + zone * 60_000;
  const format = new Intl.DateTimeFormat("en", { timeZone: zone, timeZoneName: "longOffset" });
  const [, sign = "+", hours = 0, minutes = 0] = /GMT([+−-])(\d+):(\d+)/.exec(format.format(instant)) ?? [];
  return wallTime(instant, (sign === "+" ? 1 : -1) * (Number(hours) * 60 + Number(minutes)));
}

/** Where a change of the clocks skips or repeats the time, the later reading is taken, so no wait ends early. */
export function instantOf(wall: number, zone: Zone): number {
  const readings = [wall - DAY_MS, wall + DAY_MS].map((near) => wall - (wallTime(near, zone) - near));
  const exact = readings.filter((instant) => wallTime(instant, zone) === wall);
  return Math.max(...(exact.length > 0 ? exact : readings));
}
