import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { BrowserContext } from "playwright-core";
import { lock } from "proper-lockfile";
import { whenReleased } from "../../util/held-files.ts";
import { InputError } from "../../util/input-error.ts";
import { messageOf } from "../../util/text.ts";

const FORMAT_VERSION = 1;
type Storage = Awaited<ReturnType<BrowserContext["storageState"]>>;

async function read(path: string): Promise<Storage | undefined> {
  if (!existsSync(path)) return undefined;
  try {
    const { formatVersion, storage } = JSON.parse(await readFile(path, "utf8"));
    if (formatVersion !== FORMAT_VERSION) throw new Error(`its format, ${formatVersion}, is not ${FORMAT_VERSION}`);
    return storage;
  } catch (error) {
    // A syntax error would quote the file, and with it a cookie.
    const cause = error instanceof SyntaxError ? "it is damaged" : messageOf(error);
    throw new InputError(`The profile ${path} cannot be read: ${cause}. Upgrade Sayso, or delete it to start afresh.`);
  }
}

/** A named profile's cookies and storage, held by one user at a time. They are as secret as a password. */
export async function takeProfile(name: string, stateDir: string) {
  const folder = join(stateDir, "profiles");
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await writeFile(join(folder, ".gitignore"), "*\n");
  const path = join(folder, `${name}.json`);
  let isLost = false;
  const onCompromised = () => {
    isLost = true;
  };
  const release = await lock(path, { realpath: false, onCompromised }).catch((error: NodeJS.ErrnoException) => {
    throw error.code === "ELOCKED"
      ? new InputError(`The profile "${name}" is in use. Close its other browser, or use another name.`)
      : error;
  });
  const storage = await read(path).catch(async (error: unknown) => {
    await release();
    throw error;
  });
  return {
    storage,
    release: () => (isLost ? Promise.resolve() : release()),
    async save(latest: Storage): Promise<void> {
      const json = JSON.stringify({ formatVersion: FORMAT_VERSION, storage: latest });
      if (isLost) throw new Error(`The profile "${name}" was taken over by another user, and was not saved.`);
      await writeFile(`${path}.new`, json, { mode: 0o600 });
      await whenReleased(() => rename(`${path}.new`, path));
    },
  };
}
