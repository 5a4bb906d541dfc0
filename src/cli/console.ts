import { once } from "node:events";
import { CloudRuns } from "../console/cloud-runs.ts";
import { LocalRuns } from "../console/local-runs.ts";
import { startConsole } from "../console/server.ts";
import { renderJson } from "../report/json.ts";
import { printer } from "../report/terminal.ts";
import { InputError } from "../util/input-error.ts";
import { type BackendFlags, isCloud, openBackend } from "./backends.ts";
import type { Io } from "./io.ts";
import { storeSettings } from "./stored-runs.ts";

type Flags = BackendFlags & { stateDir?: string; port?: string; json?: boolean };

export async function serveConsole(flags: Flags, io: Io): Promise<void> {
  const { port = "0" } = flags;
  if (!/^\d+$/.test(port) || Number(port) > 65_535) throw new InputError(`--port: "${port}" is not a port's number.`);
  const settings = await storeSettings(flags, io);
  const runs = isCloud(flags, io) ? new CloudRuns(await openBackend(flags, settings, io)) : new LocalRuns(settings);
  const url = await startConsole(runs, Number(port));
  io.stdout.write(flags.json ? renderJson({ url }) : `${url}\n`);
  printer(io.stderr)("Open that address, and keep it private. Ctrl-C stops the console, and no run.");
  await Promise.race(["SIGINT", "SIGTERM"].map((name) => once(process, name)));
}
