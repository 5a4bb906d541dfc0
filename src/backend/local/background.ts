import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { holderOf } from "./store/holder.ts";
import type { Lease } from "./store/lease.ts";
import type { RunStore } from "./store/run-store.ts";

const ENTRY = fileURLToPath(new URL("../../cli/driver.js", import.meta.url));

/**
 * Hands a run to a new process that outlives this one. Its arguments hold nothing of the tests, and it keeps no log,
 * as what custom steps print cannot be masked. If it fails to start, whoever next takes over meets the same fault.
 */
export function driveInBackground(store: RunStore, lease: Lease, cwd: string): void {
  const args = [ENTRY, store.folder, lease.runId, String(lease.epoch)];
  const child = spawn(process.execPath, args, { cwd, detached: true, stdio: "ignore", windowsHide: true });
  child.on("error", () => {}).unref();
  if (child.pid) lease.passTo(holderOf(child.pid, true));
  else lease.release();
}
