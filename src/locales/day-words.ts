/** How many days from today each of these is. */
const DAYS: Record<string, number> = {
  ...{
    today: 0,
    "today's date": 0,
    "the current date": 0,
    tomorrow: 1,
    "tomorrow's date": 1,
    yesterday: -1,
    "yesterday's date": -1,
  },
  ...{ 今天: 0, 今日: 0, 当天: 0, 当前日期: 0, 明天: 1, 后天: 2, 昨天: -1, 前天: -2 },
};

/** The variable that a word such as "tomorrow" stands for. */
export function variableOfDay(words: string): string | undefined {
  const key = words
    .toLowerCase()
    .replace("’", "'")
    .replace(/(?<=天)的?日期$/, "");
  const days = Object.hasOwn(DAYS, key) ? DAYS[key] : undefined;
  return days === undefined ? undefined : `{{today${days > 0 ? "+" : ""}${days || ""}}}`;
}
