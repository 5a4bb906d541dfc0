import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Message } from "../../core/message.ts";
import { breakdown, errorSaying } from "../../locales/input-errors.ts";
import { message } from "../../locales/messages.ts";
import { BeyondSurface } from "../surface.ts";

const QUITTING_MS = 2000;
/** Qt shows itself to the accessibility bus only when told to. */
const ACCESSIBLE = { QT_LINUX_ACCESSIBILITY_ALWAYS_ON: "1", NO_AT_BRIDGE: "0" };

/** Sends a signal, and says whether the process was there to take it. */
function reaches(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}

/** The process of a desktop app, with any that it starts. */
export class AppProcess {
  readonly pid: number;
  readonly #child: ChildProcess;
  readonly #isLauncher: boolean;
  /** The app that a launcher started, which may have left the launcher's process group. */
  launched: number | null = null;

  private constructor(child: ChildProcess, isLauncher: boolean) {
    this.#child = child;
    this.pid = child.pid ?? Number.NaN;
    this.#isLauncher = isLauncher;
    process.once("exit", this.#kill);
  }

  static async start([program, ...args]: [string, ...string[]], cwd: string, { isLauncher }: { isLauncher: boolean }) {
    const child = spawn(program, args, {
      cwd,
      env: { ...process.env, ...ACCESSIBLE },
      detached: true,
      stdio: "ignore",
    });
    await once(child, "spawn").catch((error: NodeJS.ErrnoException) => {
      throw breakdown("device.notStarted", program, error.code ?? "");
    });
    return new AppProcess(child, isLauncher);
  }

  /** Absent while it runs. A launcher that has done its work says nothing of the app. */
  get ending(): { words: Message; code: number | null } | undefined {
    const { exitCode: code, signalCode } = this.#child;
    if (signalCode) return { code, words: message("device.killed", signalCode) };
    return code === null || (code === 0 && this.#isLauncher)
      ? undefined
      : { code, words: message("device.exited", code) };
  }

  /** Throws unless it is running or has quit in good order, as a crash would pass any "should not see". */
  hasQuit(): boolean {
    const { ending } = this;
    if (ending?.code === null) throw breakdown("device.appEnded", ending.words);
    if (ending?.code) throw errorSaying(message("device.mayHaveCrashed", ending.words), BeyondSurface);
    return ending !== undefined;
  }

  readonly #kill = () => this.#signal("SIGKILL");

  #signal(name: NodeJS.Signals): void {
    const group = process.platform === "win32" ? this.pid : -this.pid;
    for (const pid of this.launched ? [group, this.launched] : [group]) reaches(pid, name);
  }

  async stop(): Promise<void> {
    const isRunning = this.#child.exitCode === null && this.#child.signalCode === null;
    this.#signal("SIGTERM");
    if (isRunning) await Promise.race([once(this.#child, "exit"), sleep(QUITTING_MS, undefined, { ref: false })]);
    for (const deadline = Date.now() + QUITTING_MS; Date.now() < deadline; await sleep(50))
      if (!this.launched || !reaches(this.launched, 0)) break;
    this.#kill();
    process.off("exit", this.#kill);
  }
}
