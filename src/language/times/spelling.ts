const DIGITS = "零一二三四五六七八九";
const SMALL = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const ROUND: Record<string, number> = { fifteen: 15, twenty: 20, thirty: 30, forty: 40, sixty: 60, ninety: 90 };
const ENGLISH = new RegExp(String.raw`\b(?:${[...SMALL, ...Object.keys(ROUND)].join("|")})\b`, "g");
const CHINESE = new RegExp(`([${DIGITS}])?十([${DIGITS}])?|[${DIGITS}]`, "g");
export const WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split(" ");
/** Read before the numbers, as 周二十点 is ten o'clock on Tuesday. After a count, 周 is a length: 两周一天. */
const CHINESE_WEEKDAY = /(?<![\d一二三四五六七八九十半] ?个?)(?:周|星期|礼拜)([一二三四五六日天])/g;
const TRADITIONAL: Record<string, string> = {
  時: "时",
  間: "间",
  點: "点",
  鐘: "钟",
  個: "个",
  後: "后",
  週: "周",
  禮: "礼",
  這: "这",
  兩: "二",
  两: "二",
};

/** The one spelling that the patterns for times are written for: lower case, narrow, simplified, with digits. */
export const respell = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Script=Han}/gu, (character) => TRADITIONAL[character] ?? character)
    .replace(CHINESE_WEEKDAY, (_, day) => `${WEEKDAYS["一二三四五六".indexOf(day)] ?? "sunday"} `)
    .replace(CHINESE, (whole, tens = "一", ones = "零") =>
      String(whole.includes("十") ? DIGITS.indexOf(tens) * 10 + DIGITS.indexOf(ones) : DIGITS.indexOf(whole)),
    )
    .replace(ENGLISH, (word) => String(ROUND[word] ?? SMALL.indexOf(word)))
    .replace(/\s+/g, " ")
    .trim();
