/** The file cannot be replaced now. It has been left as it was. */
export class SaveError extends Error {
  override readonly name = "SaveError";
}

/** The file is no longer the one that was read: someone has saved it, or a sync client has rewritten it. */
export class ChangedError extends SaveError {}
