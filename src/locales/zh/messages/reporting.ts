import type { REPORTING as EN } from "../../en/messages/reporting.ts";

export const REPORTING: typeof EN = {
  "bound.to": (thing, grade, sign) => `对应到${thing}（${grade}），依据：${sign}`,
  "bound.by": (sign) => `依据：${sign}`,
  "bound.rivals": (things) => `结论相同的其他对象：${things}`,
  "run.otherEnvironment": (names: string) =>
    `运行开始时的这些环境变量，在这里缺失或取值不同：${names}。如果步骤或模型需要它们，请在设置了它们的地方用 \`sayso resume\` 继续。`,
  "grade.declared": "页面声明",
  "grade.shown": "页面可见",
  "grade.guessed": "推测",
  "actual.said": (text: string) => `提示“${text}”`,
  "actual.shown": (text: string) => `显示“${text}”`,
  "actual.reads": (thing: string, text: string) => `${thing}为“${text}”`,
  "actual.instead": (text: string) => `实际为“${text}”。`,
  "actual.seen": (seen) => `实际：${seen}。`,
  "actual.nearest": (thing: string) => `最接近的是${thing}。`,
  "actual.unmet": (expected: string, found: string) => `${found}预期：${expected}`,
  "actual.stopped": (step: string, found: string) => `${found}停在：${step}`,
  "actual.undecided": (step: string, found: string) => `从这一步起未能验证：${step}。${found}`,
};
