import { createHash } from "node:crypto";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { lock } from "proper-lockfile";

const RETRY_MS = 200;

/** Waits until no other job of this user's, in any process, has the device. Gives the function that hands it back. */
export async function takeTurn(device: string, signal: AbortSignal): Promise<() => Promise<void>> {
  const name = createHash("sha256").update(`${userInfo().username} ${device}`).digest("hex").slice(0, 16);
  for (;;) {
    try {
      const release = await lock(join(tmpdir(), `sayso-device-${name}`), { realpath: false, onCompromised: () => {} });
      return () => release().catch(() => {});
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
    }
    await sleep(RETRY_MS, undefined, { signal });
  }
}
