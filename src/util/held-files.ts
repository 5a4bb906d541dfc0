import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 5000;
const RETRY_MS = 100;

/** How Windows refuses a file while a virus scanner, the indexer or a sync client has it open. */
export const isHeld = (error: unknown): boolean =>
  error instanceof Error && (["EPERM", "EACCES", "EBUSY"].includes(Object(error).code) || isHeld(error.cause));

/** Replaces a file, trying again for some seconds while another program holds it. */
export async function whenReleased(replace: () => unknown): Promise<void> {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(RETRY_MS)) {
    try {
      await replace();
      return;
    } catch (error) {
      if (!isHeld(error) || Date.now() > deadline) throw error;
    }
  }
}
