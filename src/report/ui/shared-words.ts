import type { OpResult } from "../../core/run/result.ts";
import { MESSAGES } from "../../locales/en/messages/index.ts";
import { type Code, type Locale, render } from "../../locales/messages.ts";
import { expectationOf, seenIn } from "../reasons.ts";

type Under<Prefix extends string, Each = Code> = Each extends `${Prefix}.${infer Name}` ? Name : never;

/** The texts whose codes have this prefix, each with a capital. */
function labels<Prefix extends string>(prefix: Prefix, language: Locale): Record<Under<Prefix>, string> {
  const codes = Object.keys(MESSAGES).filter((code) => code.startsWith(`${prefix}.`));
  const label = (code: string) => render({ code }, language).replace(/^./, (first) => first.toUpperCase());
  const entries = codes.map((code) => [code.slice(prefix.length + 1), label(code)]);
  return Object.fromEntries(entries) as Record<Under<Prefix>, string>;
}

/** What a page says in the same words as the terminal. */
export const sharedWords = (language: Locale) => ({
  language,
  meaningOf: ({ op }: OpResult) => render({ op }, language),
  expectationOf: (result: OpResult) => expectationOf(result, language),
  seenIn: (result: OpResult) => seenIn(result, language),
  status: labels("state", language),
  mark: labels("mark", language),
});
