import type { Dirent } from "node:fs";
import { readdir, rmdir } from "node:fs/promises";
import { join } from "node:path";

export const entriesIn = (folder: string): Promise<Dirent[]> =>
  readdir(folder, { withFileTypes: true }).catch(() => []);

/** The paths of the folders that are named so. A link is no folder. */
export const foldersIn = async (folder: string, pattern: RegExp): Promise<string[]> =>
  (await entriesIn(folder))
    .filter((entry) => entry.isDirectory() && pattern.test(entry.name))
    .map(({ name }) => join(folder, name));

export const removeIfEmpty = (folder: string): Promise<void> => rmdir(folder).catch(() => {});
