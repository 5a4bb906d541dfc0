import { NEGATIVE, OR_LESS, OR_MORE, SCALE, UNCLEAR_NUMBER } from "../../locales/number-words.ts";
import { fold } from "./words.ts";

/** "$.99" is 0.99, and "No.5" is 5. */
const BARE_POINT = /(?<![\p{L}\d.])\.(?=\d)/u;
/** "(5)" is only a count. */
const LEDGER_LOSS = /^(?:\( ?\p{Sc}|\p{Sc} ?\(|\((?=[\d,]+[.,]\d))[^)]*\)$/u;

/** The number in "¥1,200.00", "-5 kg", "12 items" or a ledger's "($5)". Absent where there is none, or more than one. */
export function numberIn(text: string): number | undefined {
  const match = /^([^\d]*?)(\d{1,3}(?:,\d{3})+|\d+)(\.\d+)?([^\d]*)$/.exec(fold(text).replace(BARE_POINT, "0."));
  if (!match) return undefined;
  const [, lead = "", whole = "", fraction = "", unit = ""] = match;
  if (SCALE.test(unit) || /\d\s[MB]\b/.test(text) || UNCLEAR_NUMBER.test(match[0])) return undefined;
  const negative = NEGATIVE.test(lead) || LEDGER_LOSS.test(match[0]);
  return Number(whole.replaceAll(",", "") + fraction) * (negative ? -1 : 1);
}

/** The far end of what "99+" or "<1" may stand for. */
export function openEndOf(text: string): number | undefined {
  const folded = fold(text);
  if (OR_MORE.test(folded)) return Number.POSITIVE_INFINITY;
  return OR_LESS.test(folded) ? Number.NEGATIVE_INFINITY : undefined;
}

const currencyOf = (text: string) => /\p{Sc}/u.exec(fold(text))?.[0];
const unitOf = (text: string) => /\d ?([\p{L}%]+)\D*$/u.exec(fold(text))?.[1]?.replace(/(?<=..)s$/, "");

/** "2 GB" is not below "500 MB". A bare number is taken to be in the other's unit. */
export const differInUnit = (one: string, other: string) =>
  [currencyOf, unitOf].some((of) => of(one) && of(other) && of(one) !== of(other));

/** Only a number, with at most a currency mark. */
export const isAmount = (text: string) => /^-?\p{Sc}? ?-?[\d,]+(\.\d+)?( ?(\p{Sc}|元))?$/u.test(fold(text));

/** A date whose order of day and month cannot be mistaken, as `YYYY-MM-DD`. */
export function isoDate(text: string): string | undefined {
  const [, year, month, day] = /^(\d{4}) ?[-/.年] ?(\d{1,2}) ?[-/.月] ?(\d{1,2}) ?日?$/.exec(fold(text)) ?? [];
  return year && month && day ? `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}` : undefined;
}

const MONTH =
  "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?";
const NAMED_DATE = new RegExp(`\\b(?:${MONTH})\\b.*\\d{4}`);
const TIME_WORDS = new RegExp(
  [
    `\\b(?:${MONTH}|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun|to|yester)(?:day)?|tomorrow|just now|ago|at|in)\\b`,
    "(?<=\\d|\\ban?) ?(?:[ap]\\.?m|st|nd|rd|th|[dhms]|ms|(?:sec|second|min|minute|hr|hour|day|week|month|year)s?)(?![a-z])",
    "\\ban?\\b|[今昨前明]天|刚刚|[上下]午|小时|分钟|星期|[个年月日时分秒天周前后一二三四五六七八九十]",
  ].join("|"),
  "g",
);

/** Nothing but numbers and the words of dates and durations: "Jan 5", "1h 20m", 12月1日. */
export const readsAsTime = (text: string) => !/\p{L}/u.test(fold(text).replace(TIME_WORDS, ""));

/** A moment that is written with its year first or its month's name, for putting in order. */
export function momentIn(text: string): number | undefined {
  // With dashes, a date alone would be taken as UTC, and every other as local time.
  const folded = (isoDate(text)?.replaceAll("-", "/") ?? fold(text))
    .replace(/([ap])\.m\./, "$1m")
    .replace(/[年月]/g, "/")
    .replace("日", " ");
  const isDate = /^\d{4}[-/.]\d/.test(folded) || NAMED_DATE.test(folded);
  const moment = isDate ? Date.parse(folded.toUpperCase()) : Number.NaN;
  return Number.isNaN(moment) ? undefined : moment;
}

/** What "12.500 kr" is if its point parts the thousands. */
export function thousandsIn(text: string): number | undefined {
  const [, digits] = /^[^\d$£¥]*?([1-9]\d{0,2}\.\d{3})\D*$/.exec(fold(text)) ?? [];
  return digits ? Math.round((numberIn(text) ?? 0) * 1000) : undefined;
}
