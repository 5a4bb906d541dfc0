import { fold } from "./text.ts";

/** "1.2M" may be millions or metres, and is not 1.2 in the first case. */
const SCALE = /^(?:[kmb]|bn)\b|^ ?(?:thousand|million|billion|[千万亿](?![克米瓦]))/;
/** "$.99" is 0.99, and "No.5" is 5. */
const BARE_POINT = /(?<![\p{L}\d.])\.(?=\d)/u;

/** The number in "¥1,200.00", "-5 kg", "12 items" or a ledger's "($5)". Absent where there is none, or more than one. */
export function numberIn(text: string): number | undefined {
  const match = /^([^\d]*?)(\d{1,3}(?:,\d{3})+|\d+)(\.\d+)?([^\d]*)$/.exec(fold(text).replace(BARE_POINT, "0."));
  if (!match) return undefined;
  const [, lead = "", whole = "", fraction = "", unit = ""] = match;
  if (SCALE.test(unit)) return undefined;
  const negative = /(^|[^a-z])- ?\p{Sc}? ?$/u.test(lead) || /^\( ?\p{Sc}[^)]*\)$/u.test(match[0]);
  return Number(whole.replaceAll(",", "") + fraction) * (negative ? -1 : 1);
}

/** Only a number, with at most a currency mark. */
export const isAmount = (text: string) => /^-?\p{Sc}? ?-?[\d,]+(\.\d+)?( ?(\p{Sc}|元))?$/u.test(fold(text));

/** A date whose order of day and month cannot be mistaken, as `YYYY-MM-DD`. */
export function isoDate(text: string): string | undefined {
  const [, year, month, day] = /^(\d{4}) ?[-/.年] ?(\d{1,2}) ?[-/.月] ?(\d{1,2}) ?日?$/.exec(fold(text)) ?? [];
  return year && month && day ? `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}` : undefined;
}

/** A moment that is written with its year first or its month's name, for putting in order. */
export function momentIn(text: string): number | undefined {
  const folded = fold(text)
    .replace(/([ap])\.m\./, "$1m")
    .replace(/[年月]/g, "/")
    .replace("日", " ");
  const isDate =
    /^\d{4}[-/.]\d/.test(folded) || /\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\b.*\d{4}/.test(folded);
  const moment = isDate ? Date.parse(folded.toUpperCase()) : Number.NaN;
  return Number.isNaN(moment) ? undefined : moment;
}
