import { TIME_AMOUNT, TIME_UNITS } from "../../locales/time-words.ts";

const PARTS = TIME_UNITS.map(([names, ms]) => [new RegExp(`^${TIME_AMOUNT} ?(?:${names})(?![a-z])`), ms] as const);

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
