// Errors that can be put into the reader's language. Their `message` is English.
import type { Message, Param } from "../core/message.ts";
import { InputError } from "../util/input-error.ts";
import { messageOf } from "../util/text.ts";
import { type Code, message, render } from "./messages.ts";

const CAUSES = new WeakMap<object, Param>();

/** Notes the cause of an error whose `message` is that cause in English. */
export function withCause<Kind extends Error>(error: Kind, why: Param): Kind {
  CAUSES.set(error, why);
  return error;
}

export function errorSaying(why: Param): InputError;
export function errorSaying<Kind extends Error>(why: Param, Kind: new (text: string) => Kind): Kind;
export function errorSaying(why: Param, Kind: new (text: string) => Error = InputError): Error {
  return withCause(new Kind(render(why)), why);
}

export const inputError = <Name extends Code>(...said: Parameters<typeof message<Name>>): Error =>
  errorSaying(message<Name>(...said));

/** For what breaks while a run is under way, and is no fault of its input. */
export const breakdown = <Name extends Code>(...said: Parameters<typeof message<Name>>): Error =>
  errorSaying(message<Name>(...said), Error);

/** Absent if the error has only words, or has been given other words since its cause was noted. */
export function knownCause(error: unknown): Message | undefined {
  if (!(error instanceof Error)) return undefined;
  const why = CAUSES.get(error);
  if (why !== undefined && render(why) === error.message)
    return typeof why === "object" && "code" in why ? why : message("text", why);
  const { code, path = "", syscall } = error as NodeJS.ErrnoException;
  return syscall && code ? message("system", error.message, code, path) : undefined;
}

/** An error from a library has only its own words. */
export const whyOf = (error: unknown): Param => knownCause(error) ?? messageOf(error);
