import type { Dirent } from "node:fs";
import { readdir, readFile, realpath, stat } from "node:fs/promises";
import { basename, dirname, join, relative, sep } from "node:path";
import { inputError, whyOf } from "../locales/input-errors.ts";

/** A path as sources and messages give it, the same on every system. */
export const nameOfPath = (path: string, cwd: string): string => relative(cwd, path).replaceAll(sep, "/") || ".";

const isFeatureFile = (path: string): boolean => /\.feature$/i.test(path);

export const statIfThere = (path: string) => stat(path).catch(() => undefined);

export const isFolder = async (path: string): Promise<boolean> => (await statIfThere(path))?.isDirectory() ?? false;

/** Where a path leads, so that two names of one file can be told to be so. One that leads nowhere stays as it is. */
export const realPathOf = (path: string): Promise<string> => realpath(path).catch(() => path);

const { compare: compareNames } = new Intl.Collator("en", { numeric: true });

async function entriesOf(folder: string): Promise<Dirent[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  return entries
    .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
    .sort((one, other) => compareNames(one.name, other.name));
}

/** The files under a folder, in a fixed order, leaving out what is hidden and `node_modules`. It follows no link. */
export async function listFiles(folder: string): Promise<string[]> {
  const files: string[] = [];
  for (const entry of await entriesOf(folder)) {
    const path = join(folder, entry.name);
    files.push(...(entry.isDirectory() ? await listFiles(path) : [path]));
  }
  return files;
}

function comparePaths(one: string, other: string): number {
  const [ones, others] = [one.split(sep), other.split(sep)];
  const fork = ones.findIndex((name, index) => name !== others[index]);
  return compareNames(ones[fork] ?? "", others[fork] ?? "");
}

const holds = (folder: string, path: string) => join(path, sep).startsWith(join(folder, sep));

/** The feature files that `listFiles` would give, and in their places those behind links. Each comes once. */
export async function listFeatureFiles(
  root: string,
  isLeftOut: (name: string, realPath: string) => boolean = () => false,
): Promise<string[]> {
  const realRoot = await realPathOf(root);
  const seen = new Set([realRoot]);
  const files: string[] = [];
  const links: string[] = [];

  async function take(path: string, realPath: string, isDirectory: boolean): Promise<void> {
    if (seen.has(realPath) || (isDirectory ? isLeftOut(basename(path), realPath) : !isFeatureFile(path))) return;
    seen.add(realPath);
    if (isDirectory) await search(path, realPath);
    else files.push(path);
  }
  async function search(folder: string, realFolder: string): Promise<void> {
    for (const entry of await entriesOf(folder)) {
      const path = join(folder, entry.name);
      if (entry.isSymbolicLink()) links.push(path);
      else await take(path, join(realFolder, entry.name), entry.isDirectory());
    }
  }

  await search(root, realRoot);
  // Links come last, so that a file keeps its own name, by which its lock file and its history are found.
  for (const link of links) {
    const target = await realPathOf(link);
    // A link upwards is a loop, which would also bring in all that lies beside the folder.
    if (holds(target, realRoot) || holds(target, await realPathOf(dirname(link)))) continue;
    await take(link, target, await isFolder(target));
  }
  return links.length > 0 ? files.sort(comparePaths) : files;
}

export async function readText(path: string, name: string): Promise<string> {
  const bytes = await readFile(path).catch((error: unknown) => {
    throw inputError("file.unreadable", name, whyOf(error));
  });
  return textOfBytes(bytes, name);
}

export function textOfBytes(bytes: Uint8Array, name: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw inputError("file.notUtf8", name);
  }
}
