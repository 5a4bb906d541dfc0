import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const isOnPath = (program: string): boolean =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .some((folder) => [program, `${program}.exe`].some((name) => existsSync(join(folder, name))));
