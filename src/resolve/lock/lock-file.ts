import { existsSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import type { LockEntry } from "../../core/test/job.ts";
import { unfenced } from "../../util/fence.ts";
import { whenReleased } from "../../util/held-files.ts";
import type { Lock, LockFile } from "./lock-format.ts";

export const lockNameOf = (testFile: string): string => `${testFile}.lock`;

export async function readLockFile(testFile: string, cwd: string): Promise<LockFile> {
  const name = lockNameOf(testFile);
  const path = resolve(cwd, name);
  if (!existsSync(path)) return { lock: new Map(), lessons: [] };
  return (await import("./lock-format.ts")).parseLockFile(path, name);
}

/** Changes the file as it is now, which another process may have written since it was read. */
export async function changeLockFile(
  testFile: string,
  cwd: string,
  change: (before: LockFile) => LockFile,
  fence = unfenced,
): Promise<void> {
  const path = resolve(cwd, lockNameOf(testFile));
  const [{ lock }, { default: writeAtomically }, { renderLockFile }] = await Promise.all([
    import("proper-lockfile"),
    import("write-file-atomic"),
    import("./lock-format.ts"),
  ]);
  const retries = { retries: 150, minTimeout: 20, maxTimeout: 200, randomize: true };
  const release = await lock(path, { realpath: false, lockfilePath: `${path}.busy`, retries });
  try {
    const before = await readLockFile(testFile, cwd);
    const after = change(before);
    const text = renderLockFile(after);
    if (text === renderLockFile(before)) return;
    await whenReleased(() =>
      fence(() => (after.lock.size + after.lessons.length > 0 ? writeAtomically.sync(path, text) : rmSync(path))),
    );
  } finally {
    await release();
  }
}

const byId = (entries: LockEntry[]): Lock => new Map(entries.map((entry) => [entry.id, entry]));

/** Merges entries into the file. `arrange` gives those to keep, in order. */
export function updateLock(
  testFile: string,
  cwd: string,
  entries: LockEntry[],
  arrange = (lock: Lock) => [...lock.values()],
  fence = unfenced,
): Promise<void> {
  const merge = ({ lock, lessons }: LockFile) => ({
    lock: byId(arrange(byId([...lock.values(), ...entries]))),
    lessons,
  });
  return changeLockFile(testFile, cwd, merge, fence);
}
