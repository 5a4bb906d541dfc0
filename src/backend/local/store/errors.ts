// Apart from the database, so that a command can tell these from other errors without loading SQLite.

import { withCause } from "../../../locales/input-errors.ts";
import { message, render } from "../../../locales/messages.ts";
import { whyUnwritable } from "../../../locales/unwritable.ts";
import { InputError } from "../../../util/input-error.ts";
import { messageOf } from "../../../util/text.ts";

/** The store cannot be read or written. What it had recorded is intact. */
export class StoreError extends InputError {
  readonly isLocked: boolean;

  constructor(path: string, cause: unknown) {
    const reason = /not a database|malformed/.test(messageOf(cause))
      ? message("cli.storeDamaged", messageOf(cause))
      : whyUnwritable(path, cause);
    const why = message(
      "cli.storeUnusable",
      path,
      reason,
      message(isDiskFull(cause) ? "cli.freeSpace" : "cli.checkDisk"),
    );
    super(render(why));
    withCause(this, why);
    this.isLocked = /database is locked/.test(messageOf(cause));
  }
}

export const isDiskFull = (error: unknown): boolean => /\b(?:ENOSPC|EDQUOT)\b|disk is full/.test(messageOf(error));

export class UnknownRun extends InputError {
  constructor(runId: string, folder: string) {
    const why = message("cli.unknownRun", runId, folder);
    super(render(why));
    withCause(this, why);
  }
}
