// Errors that can be put into the reader's language. Their `message` is English.
import type { Param } from "../core/message.ts";
import { InputError } from "../util/input-error.ts";
import { messageOf } from "../util/text.ts";
import { type Code, message, render } from "./messages.ts";

const CAUSES = new WeakMap<object, Param>();

/** Notes the cause of an error whose `message` is that cause in English. */
export function withCause<Kind extends Error>(error: Kind, why: Param): Kind {
  CAUSES.set(error, why);
  return error;
}

export const errorSaying = (why: Param): InputError => withCause(new InputError(render(why)), why);

export const inputError = <Name extends Code>(...said: Parameters<typeof message<Name>>): Error =>
  errorSaying(message<Name>(...said));

/** An error from a library or the system has only its own words. */
export const whyOf = (error: unknown): Param => (error instanceof Error && CAUSES.get(error)) || messageOf(error);
