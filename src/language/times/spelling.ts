import {
  CHINESE_DIGITS,
  CHINESE_WEEKDAY,
  ROUND_NUMBERS,
  SMALL_NUMBERS,
  TRADITIONAL,
} from "../../locales/time-words.ts";

const ENGLISH = new RegExp(String.raw`\b(?:${[...SMALL_NUMBERS, ...Object.keys(ROUND_NUMBERS)].join("|")})\b`, "g");
const CHINESE = new RegExp(`([${CHINESE_DIGITS}])?十([${CHINESE_DIGITS}])?|[${CHINESE_DIGITS}]`, "g");
export const WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split(" ");

/** The one spelling that the patterns for times are written for: lower case, narrow, simplified, with digits. */
export const respell = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Script=Han}/gu, (character) => TRADITIONAL[character] ?? character)
    .replace(CHINESE_WEEKDAY, (_, day) => `${WEEKDAYS["一二三四五六".indexOf(day)] ?? "sunday"} `)
    .replace(CHINESE, (whole, tens = "一", ones = "零") =>
      String(
        whole.includes("十")
          ? CHINESE_DIGITS.indexOf(tens) * 10 + CHINESE_DIGITS.indexOf(ones)
          : CHINESE_DIGITS.indexOf(whole),
      ),
    )
    .replace(ENGLISH, (word) => String(ROUND_NUMBERS[word] ?? SMALL_NUMBERS.indexOf(word)))
    .replace(/\s+/g, " ")
    .trim();
