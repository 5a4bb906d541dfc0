import type { Message } from "../core/message.ts";
import { JobError } from "../execute/session/errors.ts";

/** The studio will not do what was asked, and has changed nothing. */
export class Declined extends JobError {}

export function decline(why: Message): never {
  throw new Declined(why);
}
