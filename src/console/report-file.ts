import { readFile, realpath, stat } from "node:fs/promises";
import { basename, dirname, join, sep } from "node:path";

/** A plain file inside a run's folder. No link is followed from that folder down, the folder itself included. */
export async function readReportFile(folder: string | undefined, path: string): Promise<Buffer | undefined> {
  if (!folder) return undefined;
  try {
    const root = join(await realpath(dirname(folder)), basename(folder));
    const file = join(root, path);
    const isInside = file.startsWith(root + sep) && (await realpath(file)) === file;
    return isInside && (await stat(file)).isFile() ? await readFile(file) : undefined;
  } catch {
    return undefined;
  }
}
