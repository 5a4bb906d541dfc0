import type { Param } from "../core/message.ts";
import { type Code, message, render } from "../locales/messages.ts";
import { LOCALE } from "../locales/terminal-locale.ts";
import type { Stream } from "./terminal.ts";
import { printer } from "./terminal.ts";

export { LOCALE };

export const worded = (param: Param): string => render(param, LOCALE);

export const say = <Name extends Code>(...said: Parameters<typeof message<Name>>): string =>
  worded(message<Name>(...said));

/** Prints each message that it is given. */
export const messagePrinter = (stream: Stream) => (said: Param) => printer(stream)(worded(said));
