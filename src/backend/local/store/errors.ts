// Apart from the database, so that a command can tell these from other errors without loading SQLite.
import { InputError } from "../../../util/input-error.ts";
import { messageOf } from "../../../util/text.ts";
import { whyUnwritable } from "../../../util/unwritable.ts";

/** The store cannot be read or written. What it had recorded is intact. */
export class StoreError extends InputError {
  readonly isLocked: boolean;

  constructor(path: string, cause: unknown) {
    const reason = whyUnwritable(path, cause);
    const advice = isDiskFull(cause)
      ? "The disk is full: free some space"
      : "Check the disk and the folder's permissions, or name another folder with --state-dir";
    super(`The store of runs, ${path}, cannot be used (${reason}). ${advice}. Nothing that it had recorded is lost.`);
    this.isLocked = /database is locked/.test(reason);
  }
}

export const isDiskFull = (error: unknown): boolean => /\b(?:ENOSPC|EDQUOT)\b|disk is full/.test(messageOf(error));

export class UnknownRun extends InputError {
  constructor(runId: string, folder: string) {
    super(
      `There is no run "${runId}" in ${folder}. Use the folder that it was started in; \`sayso list-runs\` lists them.`,
    );
  }
}
