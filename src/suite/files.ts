import { readdir, readFile, stat } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { InputError } from "../core/input-error.ts";
import { messageOf } from "../core/text.ts";

/** A path as sources and messages give it, the same on every system. */
export const nameOfPath = (path: string, cwd: string): string => relative(cwd, path).replaceAll(sep, "/") || ".";

export const isFeatureFile = (path: string): boolean => /\.feature$/i.test(path);

export const statIfThere = (path: string) => stat(path).catch(() => undefined);

/** The files under a folder, in a fixed order, leaving out what is hidden, `node_modules` and the folders named. */
export async function listFiles(folder: string, leaveOut: string[] = []): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  entries.sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }));
  const files: string[] = [];
  for (const entry of entries) {
    const path = join(folder, entry.name);
    if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
    if (!entry.isDirectory()) files.push(path);
    else if (!leaveOut.includes(entry.name)) files.push(...(await listFiles(path, leaveOut)));
  }
  return files;
}

export async function readText(path: string, name: string): Promise<string> {
  const bytes = await readFile(path).catch((error: unknown) => {
    throw new InputError(`${name} cannot be read: ${messageOf(error)}`);
  });
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`${name} is not UTF-8 text. Save it again with the encoding UTF-8.`);
  }
}
