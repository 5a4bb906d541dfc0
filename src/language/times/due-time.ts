import { readDuration } from "./durations.ts";
import { type Moment, readMoment, type Weekday } from "./moments.ts";
import { respell } from "./spelling.ts";
import { DAY_MS, instantOf, wallTime } from "./zones.ts";

export type Time = { ms: number } | Moment;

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

/** Weeks begin on Monday. It gives nothing for a "next Friday" that is still to come this week. */
function daysUntil({ weekday, week }: Weekday, today: Date): number | undefined {
  const days = weekday - ((today.getUTCDay() + 6) % 7);
  if (week === "coming") return (days + 7) % 7;
  if (week === "next") return days > 0 ? undefined : days + 7;
  return days + week * 7;
}

/** When a wait that begins at `now` is over, in milliseconds since 1970, or why that cannot be told. */
export function dueTime(text: string, now: number, localZone?: string): number | string {
  const time = readStatedTime(text);
  if (time && "ms" in time) return now + time.ms;
  if (time?.clock === undefined) return explainIndefinite(text);
  const { day, clock } = time;
  const zone = time.zone ? time.zone.is : localZone;
  const today = new Date(wallTime(now, zone));
  const on = (midnight: number) => instantOf(midnight + clock * 1000, zone);
  const after = (days: number) => on((Math.floor(today.getTime() / DAY_MS) + days) * DAY_MS);
  const unlessPassed = (due: number, remedy: string) =>
    due >= now ? due : `"${text}" has passed, and may or may not mean the next one. Add ${remedy}.`;

  if (day === undefined) return unlessPassed(after(0), '"today" or "tomorrow" (今天, 次日)');
  if (typeof day === "number") return after(day);
  if ("weekday" in day) {
    const days = daysUntil(day, today);
    if (days === undefined) return `"${text}" may be in this week or the next. Say which, as in "Friday next week".`;
    return day.week === "coming" ? unlessPassed(after(days), '"this week" or "next week" (本周, 下周)') : after(days);
  }
  const due = on(Date.UTC(day.year ?? today.getUTCFullYear(), day.month - 1, day.date));
  return day.year ? due : unlessPassed(due, "the year");
}
