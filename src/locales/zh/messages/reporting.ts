import type { REPORTING as EN } from "../../en/messages/reporting.ts";

export const REPORTING: typeof EN = {
  "bound.to": (thing, grade, sign) => `对应到${thing}（${grade}），依据：${sign}`,
  "bound.by": (sign) => `依据：${sign}`,
  "bound.rivals": (things) => `结论相同的其他对象：${things}`,
  "grade.declared": "页面声明",
  "grade.shown": "页面可见",
  "grade.guessed": "推测",
};
