import { accessSync, constants, existsSync } from "node:fs";
import { dirname } from "node:path";
import { messageOf } from "./text.ts";

/** Why a path could not be written. On a read-only file system, Node's `mkdir` and SQLite each blame something else. */
export function whyUnwritable(path: string, error: unknown): string {
  let nearest = path;
  while (!existsSync(nearest) && dirname(nearest) !== nearest) nearest = dirname(nearest);
  try {
    accessSync(nearest, constants.W_OK);
  } catch (refusal) {
    if ((refusal as NodeJS.ErrnoException).code === "EROFS") return `${nearest} is on a read-only file system`;
  }
  return messageOf(error);
}
