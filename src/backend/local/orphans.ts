import { readdirSync, readFileSync } from "node:fs";
import { HAS_PROC } from "../../util/processes.ts";
import type { Lease } from "./store/lease.ts";

/** A switch that the browser ignores, and that says whose it is. */
export const browserMark = (runId: string, epoch: number): string => `--sayso-driver=${runId}/${epoch}`;

/**
 * Kills the browsers of the run's earlier drivers. A browser quits by itself when its driver dies, but not while that
 * driver hangs, nor if it has hung too.
 */
export function killOrphans({ runId, epoch }: Lease): void {
  const mark = new RegExp(`--sayso-driver=${runId}/(\\d+)`);
  for (const pid of HAS_PROC ? readdirSync("/proc").map(Number).filter(Boolean) : []) {
    try {
      const command = readFileSync(`/proc/${pid}/cmdline`, "utf8");
      if (!(Number(mark.exec(command)?.[1]) < epoch)) continue;
      // It leads a process group, with its renderers.
      process.kill(-pid, "SIGKILL");
    } catch {
      // It has gone by itself, or is not a group's leader.
    }
  }
}
