// The terminal's language. It is settled before the command line is parsed, as the help is written in it.
import { parseArgs } from "node:util";
import type { Message } from "../core/message.ts";
import { type Locale, render } from "./messages.ts";

function chooseLocale(): Locale {
  const { values } = parseArgs({ strict: false, options: { language: { type: "string" } } });
  const wanted = values.language || process.env.SAYSO_LANGUAGE || new Intl.Collator().resolvedOptions().locale;
  return /^zh/i.test(String(wanted)) ? "zh" : "en";
}

export const LOCALE = chooseLocale();

/** For what goes wrong in closing, when there is no result left to say it in. */
export const warnLate = (why: Message): void => console.error(render(why, LOCALE));
