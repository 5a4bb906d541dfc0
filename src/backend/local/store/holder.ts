import { readFileSync } from "node:fs";
import { HAS_PROC, isRunning, thisHost } from "../../../util/processes.ts";

/** The process that drives a run. */
export interface Holder {
  pid: number;
  /** Where its id means something: the machine and, on Linux, the container. */
  host: string;
  /** On Linux, the boot and the moment at which it started, since ids are used again. */
  birth?: string | undefined;
  /** It has no terminal, and no one who would see it hang. */
  background?: boolean;
}

/** Nothing, if there is no such process. */
function inspect(pid: number): { birth?: string; isSuspended?: boolean } | undefined {
  if (!isRunning(pid)) return undefined;
  if (!HAS_PROC) return {};
  try {
    // The fields after the command's name, which may hold spaces: the state is the first, the start time the 20th.
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8")
      .replace(/^.*\) /s, "")
      .split(" ");
    const birth = `${readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim()} ${fields[19]}`;
    return fields[0] === "Z" ? undefined : { birth, isSuspended: fields[0] === "T" };
  } catch {
    // It has only just ended, or /proc hides other users' processes.
    return isRunning(pid) ? {} : undefined;
  }
}

export function holderOf(pid: number, background: boolean): Holder {
  return { pid, host: thisHost(), birth: inspect(pid)?.birth, background };
}

/** Of a process elsewhere, only silence can tell. */
export function isGone({ pid, host, birth }: Holder): boolean {
  if (host !== thisHost()) return false;
  const found = inspect(pid);
  return !found || (found.birth !== undefined && found.birth !== birth);
}

/** Kills a hung driver, but only one that is surely it. One that is merely suspended will step down when it wakes. */
export function killHolder({ pid, host, birth }: Holder, { evenIfSuspended = false } = {}): void {
  const found = host === thisHost() && pid !== process.pid ? inspect(pid) : undefined;
  if (birth && found?.birth === birth && (evenIfSuspended || !found.isSuspended)) process.kill(pid, "SIGKILL");
}
