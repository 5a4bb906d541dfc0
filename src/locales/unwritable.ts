import { accessSync, constants, existsSync } from "node:fs";
import { dirname } from "node:path";
import type { Param } from "../core/message.ts";
import { whyOf } from "./input-errors.ts";
import { message } from "./messages.ts";

/** Why a path could not be written. On a read-only file system, Node's `mkdir` and SQLite each blame something else. */
export function whyUnwritable(path: string, error: unknown): Param {
  let nearest = path;
  while (!existsSync(nearest) && dirname(nearest) !== nearest) nearest = dirname(nearest);
  try {
    accessSync(nearest, constants.W_OK);
  } catch (refusal) {
    if ((refusal as NodeJS.ErrnoException).code === "EROFS") return message("platform.readOnly", nearest);
  }
  return whyOf(error);
}
