import { appendFile, readdir, readFile } from "node:fs/promises";
import { isAbsolute, join, resolve } from "node:path";
import { RUN_ID } from "../backend/backend.ts";
import type { Settings } from "../project/settings.ts";
import { nameOfPath } from "../suite/files.ts";

export const GITIGNORE = ".gitignore";
const RUN_FOLDERS = `${"[0-9]".repeat(8)}-??????-????/`;

/** Reports hold screenshots and pages' text. Says what it did to the file, or nothing if they are kept elsewhere. */
export async function ignoreReports({ cwd, reportDir }: Settings): Promise<"created" | "updated" | "kept" | undefined> {
  const folder = resolve(cwd, reportDir);
  const name = folder === resolve(cwd) ? "" : `${nameOfPath(folder, cwd)}/`;
  if (name.startsWith("../") || isAbsolute(name)) return undefined;
  // A folder that holds other things is not to be hidden from Git.
  const isShared = !name || (await readdir(folder).catch(() => [])).some((entry) => !RUN_ID.test(entry));
  const whole = name.replace(/[\\*?[]/g, "\\$&");
  const pattern = `/${whole}${isShared ? RUN_FOLDERS : ""}`;

  const path = join(cwd, GITIGNORE);
  const before = await readFile(path, "utf8").catch(() => undefined);
  const bare = (line: string) => line.trim().replace(/^\/|\/$/g, "");
  const lines = (before ?? "").split("\n").map(bare).filter(Boolean);
  if (lines.includes(bare(pattern)) || lines.includes(bare(whole))) return "kept";
  await appendFile(path, `${!before || before.endsWith("\n") ? "" : "\n"}${pattern}\n`);
  return before === undefined ? "created" : "updated";
}
