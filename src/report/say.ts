// The terminal's language. It is settled before the command line is parsed, as the help is written in it.

import { parseArgs } from "node:util";
import type { Param } from "../core/message.ts";
import { type Code, type Locale, message, render } from "../locales/messages.ts";
import type { Stream } from "./terminal.ts";
import { printer } from "./terminal.ts";

function chooseLocale(): Locale {
  const { values } = parseArgs({ strict: false, options: { language: { type: "string" } } });
  const wanted = values.language || process.env.SAYSO_LANGUAGE || new Intl.Collator().resolvedOptions().locale;
  return /^zh/i.test(String(wanted)) ? "zh" : "en";
}

export const LOCALE = chooseLocale();

export const worded = (param: Param): string => render(param, LOCALE);

export const say = <Name extends Code>(...said: Parameters<typeof message<Name>>): string =>
  worded(message<Name>(...said));

/** Prints each message that it is given. */
export const teller = (stream: Stream) => (said: Param) => printer(stream)(worded(said));
