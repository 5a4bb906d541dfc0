import type { Pause } from "../core/run/waiting.ts";
import type { Locale } from "../locales/messages.ts";
import { questionIn } from "./reasons.ts";
import { describeTime } from "./wording.ts";

const UNIT_SECONDS = [86_400, 3600, 60, 1];

const WORDS = {
  en: {
    units: ["d", "h", "min", "s"],
    paused: (time: string, step: string) => `Paused on ${time} at "${step}": `,
    waits: (length: string, until: string) => `a wait of ${length}, planned to resume on ${until}`,
    asks: (text: string) => `it needs an answer. ${text}`,
    resumed: (time: string) => `Resumed on ${time}`,
  },
  zh: {
    units: ["天", "小时", "分钟", "秒"],
    paused: (time: string, step: string) => `${time} 暂停于“${step}”。暂停原因：`,
    waits: (length: string, until: string) => `需等待 ${length}，计划恢复时间 ${until}`,
    asks: (text: string) => `等待回答。${text}`,
    resumed: (time: string) => `${time} 恢复执行`,
  },
};

function describeLength(ms: number, units: string[]): string {
  const seconds = Math.max(1, Math.round(ms / 1000));
  const counts = UNIT_SECONDS.map((size, index) =>
    Math.floor((seconds % (UNIT_SECONDS[index - 1] ?? Infinity)) / size),
  );
  return counts.flatMap((count, index) => (count > 0 ? `${count} ${units[index]}` : [])).join(" ");
}

/** A pause in a workbook's record: when, why and until when, and then its end. */
export function pauseLines({ step, since, until = since, question, resumedAt }: Pause, language: Locale): string[] {
  const words = WORDS[language];
  const length = describeLength(Date.parse(until) - Date.parse(since), words.units);
  const reason = question ? words.asks(questionIn(question, language)) : words.waits(length, describeTime(until));
  return [
    words.paused(describeTime(since), step) + reason,
    ...(resumedAt ? [words.resumed(describeTime(resumedAt))] : []),
  ];
}
