// On Windows, sending a signal ends a process at once. So Sayso asks its own processes to stop with a message.
import type { ChildProcess } from "node:child_process";

const INTERRUPT = "sayso:interrupt";

/** As Ctrl-C would. The child needs an `ipc` channel. One that has ended already is left alone. */
export function interrupt(child: ChildProcess): void {
  child.send(INTERRUPT, () => {});
}

/** As Ctrl-C would: it ends a process that does not listen for it. */
export function interruptSelf(): void {
  if (!process.emit("SIGINT", "SIGINT")) process.kill(process.pid, "SIGINT");
}

export function listenForInterrupts(): void {
  process.on("message", (message) => message === INTERRUPT && interruptSelf());
  process.channel?.unref();
}
