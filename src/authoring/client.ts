import { fork } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { inputError } from "../locales/input-errors.ts";
import { InputError } from "../util/input-error.ts";
import { type Answer, type Call, CONTRACT, METHODS, mismatchWith } from "./contract.ts";
import { addressPath, addressSchema, jsonLines } from "./wire.ts";
import type { Opening } from "./workbench.ts";

const GREETING_MS = 30_000;

async function reach(runDir: string) {
  try {
    const address = addressSchema.parse(JSON.parse(readFileSync(addressPath(runDir), "utf8")));
    const socket = connect(address.socket);
    await once(socket, "connect");
    return { ...address, socket };
  } catch {
    return undefined;
  }
}

/** Gives the controller's process id once its page is open. What it is told goes over a pipe, not in its arguments. */
export async function startController(opening: Opening): Promise<number | undefined> {
  const { runDir } = opening;
  const running = await reach(runDir);
  running?.socket.destroy();
  if (running) throw inputError("author.running", runDir);
  if (existsSync(join(runDir, "trace.ndjson"))) throw inputError("author.earlierWork", runDir);
  mkdirSync(runDir, { recursive: true, mode: 0o700 });
  rmSync(addressPath(runDir), { force: true });

  const child = fork(new URL("controller.js", import.meta.url), {
    cwd: opening.options.cwd,
    detached: true,
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
  child.send(opening);
  const ended = once(child, "exit").then(() => [{ fault: "The controller ended before its page was open." }]);
  const [{ fault }] = await Promise.race([once(child, "message"), ended]);
  if (fault) throw new InputError(fault);
  child.unref();
  return child.pid;
}

export async function askController(runDir: string, call: Call): Promise<Answer> {
  const controller = await reach(runDir);
  if (!controller) throw inputError("author.notRunning", runDir);
  const { socket, token, pid } = controller;
  const { send, receive } = jsonLines(socket);
  try {
    socket.setTimeout(GREETING_MS, () => socket.destroy());
    const contract = await receive();
    socket.setTimeout(0);
    const fault =
      contract === undefined ? "The controller does not answer. End it and start again." : mismatchWith(contract);
    if (fault) throw new InputError(`${fault} It is process ${pid}.`);
    send({ token, contract: CONTRACT, ...call });
    return (
      METHODS[call.method].result.safeParse(await receive()).data ?? {
        ok: false,
        message: "The controller ended without an answer.",
      }
    );
  } finally {
    socket.destroy();
  }
}
