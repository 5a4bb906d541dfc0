/** An IANA name, or minutes east of UTC. With neither, the zone is this machine's. */
export type Zone = string | number | undefined;

export const DAY_MS = 86_400_000;

/** Names that are not a city's in the IANA database. Abbreviations such as CST mean several zones, and are left out. */
const NAMED: [names: RegExp, zone: string][] = [
  [/^(?:beijing|china|china standard|北京|中国|上海|东8区)$/, "Asia/Shanghai"],
  [/^香港$/, "Asia/Hong_Kong"],
  [/^台北$/, "Asia/Taipei"],
  [/^(?:japan|东京|日本)$/, "Asia/Tokyo"],
  [/^新加坡$/, "Asia/Singapore"],
  [/^(?:india|kolkata|印度)$/, "Asia/Kolkata"],
  [/^(?:uk|伦敦)$/, "Europe/London"],
  [/^(?:us eastern|纽约|美东)$/, "America/New_York"],
  [/^(?:pacific|us pacific|洛杉矶|美西)$/, "America/Los_Angeles"],
];

/** `name` is in lower case: a city, a country above, or an IANA name. */
export function zoneNamed(name: string): string | undefined {
  const spelt = name.replaceAll(" ", "_");
  const isIt = (zone: string) => `/${zone.toLowerCase()}`.endsWith(`/${spelt}`);
  return NAMED.find(([names]) => names.test(name))?.[1] ?? Intl.supportedValuesOf("timeZone").find(isIt);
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
