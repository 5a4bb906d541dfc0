const UNITS: [names: string, ms: number][] = [
  ["ms|milliseconds?|毫秒", 1],
  ["s|secs?|seconds?|秒钟?", 1000],
  ["m|mins?|minutes?|分钟?", 60_000],
  ["h|hrs?|hours?|小时|钟头", 3_600_000],
  ["d|days?|天", 86_400_000],
  ["weeks?|周|星期", 604_800_000],
];
const AMOUNT = String.raw`(?<count>\d+(?:\.\d+)?|an?(?= ))? ?个?(?<half>半个?|and a half|half an?)?`;
const PARTS = UNITS.map(([names, ms]) => [new RegExp(`^${AMOUNT} ?(?:${names})(?![a-z])`), ms] as const);

/** "2 hours", "1h 30min", 1个半小时. The text is respelt, and all of it must be read. */
export function readDuration(text: string, largerUnit = Number.POSITIVE_INFINITY): number | undefined {
  for (const [pattern, unit] of PARTS) {
    const match = pattern.exec(text);
    const { count, half } = match?.groups ?? {};
    if (!match || !(count || half) || unit >= largerUnit) continue;
    const ms = ((count?.startsWith("a") ? 1 : Number(count ?? 0)) + (half ? 0.5 : 0)) * unit;
    if (match[0] === text) return ms;
    const rest = readDuration(text.slice(match[0].length).replace(/^,? ?(?:and )?/, ""), unit);
    return rest === undefined ? undefined : ms + rest;
  }
  return undefined;
}
