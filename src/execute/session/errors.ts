import { stripVTControlCharacters } from "node:util";
import type { Message } from "../../core/message.ts";
import type { Stop } from "../../core/run/result.ts";
import type { Conclusion } from "../../core/run/verdict.ts";
import { knownCause, withCause } from "../../locales/input-errors.ts";
import { causeOf, message, render } from "../../locales/messages.ts";
import { messageOf } from "../../util/text.ts";

/** Ends a job's work for a reason that Sayso can give in any language. */
export class JobError extends Error {
  readonly why: Message;

  constructor(why: Message) {
    super(render(why));
    this.why = why;
    withCause(this, why);
  }
}

export class Cancellation extends JobError {
  override readonly name = "Cancellation";
}

export const cancellationOf = (stop: Stop): Cancellation =>
  new Cancellation(stop.reason === "broken" ? message("stop.broken") : causeOf(stop));

/** Another process has the run now, and may be at the same case, so not even the after hooks run. */
export class Abandonment extends Cancellation {}

export function conclusionOfError(error: unknown): Conclusion {
  return {
    status: error instanceof Cancellation ? "skipped" : "error",
    why: knownCause(error),
    message: stripVTControlCharacters(messageOf(error)),
  };
}
