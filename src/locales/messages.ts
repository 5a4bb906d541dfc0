import type { Message, Param } from "../core/message.ts";
import { PLAIN_ENGLISH } from "./en/describe.ts";
import { MESSAGES as EN } from "./en/messages/index.ts";
import { describeTargetInChinese, expectationInChinese, meaningInChinese } from "./zh/describe.ts";
import { MESSAGES as ZH } from "./zh/messages/index.ts";

export type Locale = "en" | "zh";
export type Code = keyof typeof EN;

/** A text takes words or a number. Anything that can be put into words may be given for the first. */
type ParamsOf<Text> = Text extends (...params: infer Taken) => string
  ? { [Index in keyof Taken]: Taken[Index] extends number ? number : Param }
  : [];

export function message<Name extends Code>(code: Name, ...params: ParamsOf<(typeof EN)[Name]>): Message {
  return params.length > 0 ? { code, params: params as Param[] } : { code };
}

type Text = string | ((...params: never[]) => string);

const LOCALES = {
  en: { texts: EN, ...PLAIN_ENGLISH, between: "; " },
  zh: { texts: ZH, target: describeTargetInChinese, op: meaningInChinese, check: expectationInChinese, between: "；" },
};

/** The tests set this, to learn which codes are really raised, and with what. */
const observed = globalThis as { saysoOnMessage?: (said: Message) => void };

export function render(param: Param, locale: Locale = "en"): string {
  if (typeof param !== "object") return String(param);
  const { texts, target, op, check, between } = LOCALES[locale];
  if (Array.isArray(param)) return param.map((each) => render(each, locale)).join(between);
  if ("target" in param) return target(param.target);
  if ("op" in param) return op(param.op);
  if ("check" in param) return check(param.check);
  observed.saysoOnMessage?.(param);
  // A stored run may hold a code that a later release has dropped.
  const text = (texts as Record<string, Text | undefined>)[param.code] ?? param.code;
  if (typeof text === "string") return text;
  const params = (param.params ?? []).map((each) => (typeof each === "number" ? each : render(each, locale)));
  return String(text(...(params as never[])));
}

/** Several messages as the sentences of one. */
export function sentences(...parts: (Message | false | undefined)[]): Message {
  const [first, ...rest] = parts.filter((part): part is Message => Boolean(part));
  return rest.reduce((said, next) => message("sentences", said, next), first ?? message("text", ""));
}

/** The two fields in which an outcome or a result gives its cause. */
export const because = (why: Message) => ({ why, message: render(why) });

/** The cause that a result gives. One that has only words keeps them as they are. */
export const causeOf = (result: { why?: Message; message?: string }): Message =>
  result.why ?? message("text", result.message ?? "");

/** The fields in which an outcome says what it saw. */
export const seeing = (seen: Param | undefined): { seen?: string; sight?: Message } => ({
  seen: seen === undefined ? undefined : render(seen),
  sight: typeof seen === "object" ? message("text", seen) : undefined,
});

export const isCode = (text: string): text is Code => Object.hasOwn(EN, text);

/** Several things in a row, with commas between them. */
export const commas = (things: Param[]): Param =>
  things.length > 0 ? things.reduce((earlier, next) => message("comma", earlier, next)) : "";
