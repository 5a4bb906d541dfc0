import { once } from "node:events";
import { startConsole } from "../console/server.ts";
import { renderJson } from "../report/json.ts";
import { printer } from "../report/terminal.ts";
import { InputError } from "../util/input-error.ts";
import type { Io } from "./io.ts";
import { storeSettings } from "./stored-runs.ts";

export async function serveConsole(flags: { stateDir?: string; port?: string; json?: boolean }, io: Io): Promise<void> {
  const { port = "0" } = flags;
  if (!/^\d+$/.test(port) || Number(port) > 65_535) throw new InputError(`--port: "${port}" is not a port's number.`);
  const url = await startConsole(await storeSettings(flags, io), Number(port));
  io.stdout.write(flags.json ? renderJson({ url }) : `${url}\n`);
  printer(io.stderr)("Open that address, and keep it private. Ctrl-C stops the console, and no run.");
  await Promise.race(["SIGINT", "SIGTERM"].map((name) => once(process, name)));
}
