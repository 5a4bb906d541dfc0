import { PART_OF_DAY } from "../../locales/time-words.ts";
import { WEEKDAYS } from "./spelling.ts";
import { type Zone, zoneNamed } from "./zones.ts";

export interface Weekday {
  /** Monday is 0. */
  weekday: number;
  /** So many weeks from this one. "Next" is the coming one to some, and next week's to others. */
  week: number | "coming" | "next";
}

/** What a text says of a point in time. */
export interface Moment {
  /** So many days from today, a day of the week, or a date. */
  day?: number | Weekday | { year?: number; month: number; date: number };
  /** Seconds since midnight. */
  clock?: number;
  zone?: { is: Zone };
}

type Piece = [pattern: RegExp, read: (...groups: string[]) => Moment | undefined];

const MONTHS = "january february march april may june july august september october november december".split(" ");
const MONTH = `(${MONTHS.map((name) => `${name}|${name.slice(0, 3)}`).join("|")})\\b`;
const monthOf = (name: string) => MONTHS.findIndex((month) => month.startsWith(name)) + 1;

function date(year: string | undefined, month: string | number, day: string): Moment | undefined {
  const parts = { year: year ? Number(year) : undefined, month: Number(month), date: Number(day) };
  const real = new Date(Date.UTC(parts.year ?? 2000, parts.month - 1, parts.date));
  return real.getUTCMonth() + 1 === parts.month ? { day: parts } : undefined;
}

function clock(period: string | undefined, hour: string, minute = "0", second = "0"): Moment | undefined {
  let hours = Number(hour);
  if (hours > 23) return undefined;
  if (/^(?:a|凌晨)/.test(period ?? "")) hours = hours > 12 ? 99 : hours % 12;
  // 晚上12点 and 晚上1点 fall on the day after the one that is named, or do they?
  else if (/^(?:晚|夜)/.test(period ?? "")) hours = hours < 5 || hours === 12 ? 99 : (hours % 12) + 12;
  else if (/^(?:p|下午|傍晚)/.test(period ?? "") || (period === "中午" && hours < 3)) hours = (hours % 12) + 12;
  if (hours > 23 || Number(minute) > 59 || Number(second) > 59) return undefined;
  return { clock: hours * 3600 + Number(minute) * 60 + Number(second) };
}

function offset(sign = "+", hours = "0", minutes = "0"): Moment | undefined {
  const east = Number(hours) * 60 + Number(minutes);
  return east <= 14 * 60 ? { zone: { is: sign === "-" ? -east : east } } : undefined;
}

function zone(name: string): Moment | undefined {
  const is = zoneNamed(name);
  return is ? { zone: { is } } : undefined;
}

const WEEKDAY = `(${WEEKDAYS.join("|")})\\b`;
const weekday = (name: string, week: Weekday["week"]): Moment => ({ day: { weekday: WEEKDAYS.indexOf(name), week } });

const PIECES: Piece[] = [
  [/^(?:day after tomorrow|后天)/, () => ({ day: 2 })],
  [/^(?:tomorrow|(?:next|following) day|次日|翌日|明天|明日|第2天|隔天|明(?=早|晚))/, () => ({ day: 1 })],
  [/^(?:today|今天|今日|当天|当日|今(?=早|晚))/, () => ({ day: 0 })],
  [new RegExp(`^(下+|本|这)个?${WEEKDAY}`), (which, name) => weekday(name, which[0] === "下" ? which.length : 0)],
  [new RegExp(`^${WEEKDAY} (?:of )?(this|next) week`), (name, which) => weekday(name, which === "next" ? 1 : 0)],
  [new RegExp(`^(?:(next) |this )?${WEEKDAY}`), (next, name) => weekday(name, next ? "next" : "coming")],
  [/^[td] ?\+ ?(\d+) ?[日天]?/, (days) => ({ day: Number(days) })],
  [/^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)(?:t(?=\d))?/, date],
  [/^(?:(\d{4}) ?年 ?)?(\d\d?) ?月 ?(\d\d?) ?[日号]/, date],
  [new RegExp(String.raw`^(\d\d?)(?:st|nd|rd|th)? ${MONTH}(?:,? (\d{4}))?`), (d, m, y) => date(y, monthOf(m), d)],
  [new RegExp(String.raw`^${MONTH} (\d\d?)(?:st|nd|rd|th)?\b(?:,? (\d{4}))?`), (m, d, y) => date(y, monthOf(m), d)],
  [/^(\d\d?)(?::(\d\d)(?::(\d\d))?)? ?([ap])\.?m\b\.?/, (h, m, s, period) => clock(period, h, m, s)],
  [
    new RegExp(String.raw`^${PART_OF_DAY}(\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))?(?!\d)`),
    (period, h, m, s) => clock(period, h, m, s),
  ],
  [
    new RegExp(String.raw`^${PART_OF_DAY}(\d\d?) ?[点时] ?(?:(半)|(\d\d?) ?(?:分 ?(?:(\d\d?) ?秒)?)?|整|钟)?`),
    (period, h, half, m, s) => clock(period, h, half ? "30" : m, s),
  ],
  [/^(?:noon|midday)\b/, () => ({ clock: 12 * 3600 })],
  [/^(?:utc|gmt)(?: ?([+-])(\d\d?)(?::?(\d\d))?)?(?: time| ?时间)?/, offset],
  [/^(?:z\b|([+-])(\d\d):(\d\d))/, offset],
  [/^(?:local time|本地时间|当地时间)/, () => ({ zone: { is: undefined } })],
  [/^([a-z]+(?:\/[a-z_-]+)+)(?: time)?/, zone],
  [/^([a-z]+(?: [a-z]+){0,2}?) time\b/, zone],
  [/^(?:(\p{Script=Han}{2,3}?)时间|(东8区)(?:时间)?)/u, (name, other) => zone(name ?? other)],
];

/** "Tomorrow at 9:00 Beijing time", 次日北京时间 09:00: a day, a clock and a zone, each at most once, in any order. */
export function readMoment(respelt: string): Moment | undefined {
  const text = respelt.replace(/^(?:[ ,(的]|(?:at|on|in|the) )+/, "");
  for (const [pattern, read] of PIECES) {
    const [whole, ...groups] = pattern.exec(text) ?? [];
    const piece = whole && read(...groups);
    if (!piece) continue;
    const after = text.slice(whole.length).replace(/^\)/, "");
    const rest = after === "" ? {} : readMoment(after);
    if (rest && Object.keys(piece).every((key) => !(key in rest))) return { ...piece, ...rest };
  }
  return undefined;
}
