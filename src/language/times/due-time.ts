import { readDuration } from "./durations.ts";
import { type Moment, readMoment } from "./moments.ts";
import { respell } from "./spelling.ts";
import { instantOf, wallTime } from "./zones.ts";

export type Time = { ms: number } | Moment;

const DAY_MS = 86_400_000;

export function readTime(text: string): Time | undefined {
  const respelt = respell(text);
  const ms = readDuration(respelt);
  const time = ms === undefined ? readMoment(respelt) : { ms };
  return time && Object.keys(time).join() !== "zone" ? time : undefined;
}

/** A variable or an answer may say more than the time: "after 2 hours", 次日 09:00 后验证. */
export const readStatedTime = (text: string): Time | undefined =>
  readTime(
    text
      .trim()
      .replace(/^(?:(?:wait|for|until|after|in) |等待|等到|到)+/i, "")
      .replace(/(?: later| ?[之以]?[后後]再?(?:验证|检查|核对|查看)?)?[.。]?$/, ""),
  );

export const isDefinite = (time: Time | undefined): boolean => time !== undefined && ("ms" in time || "clock" in time);

/** What a wait lacks, in its own language. */
export function explainIndefinite(text: string, sentence = text): string {
  const hasDay = readStatedTime(text) !== undefined;
  if (/\p{Script=Han}/u.test(sentence)) {
    const lack = hasDay ? "只有日期，缺少具体时间（几点）" : "缺少具体时间：没有等待时长，也没有可验证的时间";
    return `“${text}”${lack}。请在步骤、变量“等待时间”或 rule 中写明，例如：等待 2 小时，或：次日北京时间 09:00 后验证。`;
  }
  const lack = hasDay ? "names a day but no time of day" : "gives neither a length of time nor a time of day";
  return `The wait "${text}" ${lack}. State one in the step, the variable WAIT_TIME or the rule: wait 2 hours, or: wait until tomorrow at 9:00 Beijing time.`;
}

export const explainGarbled = (text: string): string =>
  /\p{Script=Han}/u.test(text)
    ? `无法读懂时间“${text}”。可以写：等到次日北京时间 09:00，或：等到 2027-01-05 09:00 UTC+8。`
    : `The time "${text}" cannot be read. Try: tomorrow at 9:00 Beijing time, or: 2027-01-05 09:00 UTC+8.`;

/** When a wait that begins at `now` is over, in milliseconds since 1970, or why that cannot be told. */
export function dueTime(text: string, now: number, localZone?: string): number | string {
  const time = readStatedTime(text);
  if (time && "ms" in time) return now + time.ms;
  if (time?.clock === undefined) return explainIndefinite(text);
  const { day, clock } = time;
  const zone = time.zone ? time.zone.is : localZone;
  const wall = wallTime(now, zone);
  const isDated = typeof day === "object";
  const midnight = isDated
    ? Date.UTC(day.year ?? new Date(wall).getUTCFullYear(), day.month - 1, day.date)
    : (Math.floor(wall / DAY_MS) + (day ?? 0)) * DAY_MS;
  const due = instantOf(midnight + clock * 1000, zone);
  if (due >= now || (isDated ? day.year : day) !== undefined) return due;
  return `"${text}" has passed, and may or may not mean the next one. Add ${isDated ? "the year" : '"today" or "tomorrow" (今天, 次日)'}.`;
}
