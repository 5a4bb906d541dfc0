// The variables whose values Sayso makes up: {{unique}}, {{uuid}}, and dates such as {{today+3:dd/mm/yyyy}}.

import { randomInt, randomUUID } from "node:crypto";
import { formatNumber } from "../util/number-format.ts";

const DATE = /^today\s*(?:([+-])\s*(\d{1,5}))?\s*(?::(.+))?$/;
/** A spreadsheet's code for a date, with no time or number in it. */
const FORMAT = /^(?=.*[ymd])(?:[ymd]|[^a-z0#?@%*_;[\]"\\])+$/i;
const EXCEL_EPOCH = Date.UTC(1899, 11, 30);
const DAY_MS = 86_400_000;

/** Small letters alone are taken by names, addresses and identifiers alike. With no vowels, they spell no word that a check could find. */
const LETTERS = "bcdfghjkmnpqrstvwxz";
const makeUnique = () => Array.from({ length: 8 }, () => LETTERS[randomInt(LETTERS.length)]).join("");

export function isGenerated(name: string): boolean {
  const date = DATE.exec(name);
  return name === "unique" || name === "uuid" || (date !== null && (date[3] === undefined || FORMAT.test(date[3])));
}

export const todayIn = (timeZone?: string): string => new Date().toLocaleDateString("sv", { timeZone });

/** `today` is written year first. */
export function generate(name: string, today: string): string {
  if (name === "unique") return makeUnique();
  if (name === "uuid") return randomUUID();
  const [, sign = "+", days = "0", format = "yyyy-mm-dd"] = DATE.exec(name) ?? [];
  const serial = (Date.parse(today) - EXCEL_EPOCH) / DAY_MS + Number(sign + days);
  return formatNumber(format.trim().replace(/[^ymd]+/gi, '"$&"'), serial);
}
