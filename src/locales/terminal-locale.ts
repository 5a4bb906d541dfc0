// The terminal's language. It is settled before the command line is parsed, as the help is written in it.
import { parseArgs } from "node:util";
import type { Message } from "../core/message.ts";
import { type Locale, render } from "./messages.ts";

function chooseLocale(): Locale {
  const { values } = parseArgs({ strict: false, options: { language: { type: "string" } } });
  // A language that Sayso lacks is refused later, and the user must be able to read why.
  const given = values.language === "en" || values.language === "zh" ? values.language : undefined;
  const wanted = given || process.env.SAYSO_LANGUAGE || new Intl.Collator().resolvedOptions().locale;
  return /^zh/i.test(wanted) ? "zh" : "en";
}

export const LOCALE = chooseLocale();

/** For what goes wrong in closing, when there is no result left to say it in. */
export const warnLate = (why: Message): void => console.error(render(why, LOCALE));
