import type { Message } from "../../core/message.ts";
import { withCause } from "../../locales/input-errors.ts";
import { render } from "../../locales/messages.ts";
/** The file cannot be replaced now. It has been left as it was. */
export class SaveError extends Error {
  override readonly name = "SaveError";

  constructor(why: Message, options?: ErrorOptions) {
    super(render(why), options);
    withCause(this, why);
  }
}

/** The file is no longer the one that was read: someone has saved it, or a sync client has rewritten it. */
export class ChangedError extends SaveError {}
