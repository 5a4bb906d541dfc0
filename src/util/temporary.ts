// Temporary folders that say whose they are, so that those of a process that was killed can be cleared away.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { lstat, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { isRunning, thisHost } from "./processes.ts";

const PREFIX = "sayso-temporary-";
const OWNER = "owner.json";

interface Owner {
  pid: number;
  host: string;
  /** The names of the folders beside this one that a library made for the same process. */
  adopted: string[];
}

const REMOVAL = { recursive: true, force: true, maxRetries: 3 };

const open = new Set<TemporaryFolder>();
process.on("exit", () => {
  for (const folder of open) folder.remove();
});

/** It lasts until `remove`, or the end of this process. */
export class TemporaryFolder {
  readonly path = mkdtempSync(join(tmpdir(), PREFIX));
  readonly #owner: Owner = { pid: process.pid, host: thisHost(), adopted: [] };

  constructor() {
    open.add(this);
    this.#sign();
  }

  /** Answers for another temporary folder, should this process be killed before its maker removes it. */
  adopt(name: string): void {
    this.#owner.adopted.push(name);
    this.#sign();
  }

  remove(): void {
    open.delete(this);
    try {
      rmSync(this.path, REMOVAL);
    } catch {
      // It is cleared away once this process has gone.
    }
  }

  #sign(): void {
    writeFileSync(join(this.path, OWNER), JSON.stringify(this.#owner));
  }
}

async function leftBy(folder: string, present: string[]): Promise<string[]> {
  const found = await lstat(folder);
  // Anyone may write to the temporary directory.
  if (!found.isDirectory() || found.uid !== (process.getuid?.() ?? found.uid)) return [];
  const { pid, host, adopted }: Owner = JSON.parse(await readFile(join(folder, OWNER), "utf8"));
  if (host !== thisHost() || isRunning(pid)) return [];
  return [...adopted.filter((name) => present.includes(name)), basename(folder)].map((name) => join(tmpdir(), name));
}

/** The temporary folders of this user's processes that have gone. */
export async function abandonedFolders(): Promise<string[]> {
  const names = await readdir(tmpdir()).catch((): string[] => []);
  const ours = names.filter((name) => name.startsWith(PREFIX));
  return (await Promise.all(ours.map((name) => leftBy(join(tmpdir(), name), names).catch(() => [])))).flat();
}

export const removeFolder = (path: string): Promise<void> => rm(path, REMOVAL);
