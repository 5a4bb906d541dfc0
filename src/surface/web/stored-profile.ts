import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { BrowserContext } from "playwright-core";
import { lock } from "proper-lockfile";
import { breakdown, inputError, whyOf } from "../../locales/input-errors.ts";
import { message } from "../../locales/messages.ts";
import { whenReleased } from "../../util/held-files.ts";

const FORMAT_VERSION = 1;
type Storage = Awaited<ReturnType<BrowserContext["storageState"]>>;

async function read(path: string): Promise<Storage | undefined> {
  if (!existsSync(path)) return undefined;
  try {
    const { formatVersion, storage } = JSON.parse(await readFile(path, "utf8"));
    if (formatVersion !== FORMAT_VERSION) throw breakdown("browser.profileFormat", formatVersion, FORMAT_VERSION);
    return storage;
  } catch (error) {
    // A syntax error would quote the file, and with it a cookie.
    const cause = error instanceof SyntaxError ? message("browser.profileDamaged") : whyOf(error);
    throw inputError("browser.profileUnread", path, cause);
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
    throw error.code === "ELOCKED" ? inputError("browser.profileInUse", name) : error;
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
      if (isLost) throw breakdown("browser.profileTaken", name);
      await writeFile(`${path}.new`, json, { mode: 0o600 });
      await whenReleased(() => rename(`${path}.new`, path));
    },
  };
}
