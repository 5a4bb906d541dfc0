export const DURATION_UNITS = {
  en: { milliseconds: "ms", seconds: "s", minutes: "min", hours: "h" },
  zh: { milliseconds: "毫秒", seconds: "秒", minutes: "分", hours: "小时" },
};
