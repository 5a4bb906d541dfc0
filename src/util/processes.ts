import { existsSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";

export const HAS_PROC = process.platform === "linux" && existsSync("/proc/self/stat");

/** Where a process's id means something: the machine and, on Linux, the container. */
export const thisHost = (): string => (HAS_PROC ? `${hostname()} ${readlinkSync("/proc/self/ns/pid")}` : hostname());

/** Whether a process has this id, even one that another user owns. */
export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
