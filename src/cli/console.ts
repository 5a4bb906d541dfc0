import { once } from "node:events";
import { CloudRuns } from "../console/cloud-runs.ts";
import { LocalRuns } from "../console/local-runs.ts";
import { startConsole } from "../console/server.ts";
import { inputError } from "../locales/input-errors.ts";
import { renderJson } from "../report/json.ts";
import { say } from "../report/say.ts";
import { printer } from "../report/terminal.ts";
import { type BackendFlags, isCloud, openBackend } from "./backends.ts";
import type { Io } from "./io.ts";
import { storeSettings } from "./stored-runs.ts";
import { STOP_SIGNALS } from "./watch-process.ts";

type Flags = BackendFlags & { stateDir?: string; port?: string; json?: boolean };

export function portOf({ port = "0" }: Flags): number {
  if (!/^\d+$/.test(port) || Number(port) > 65_535) throw inputError("cli.badPort", port);
  return Number(port);
}

/** Prints the address, and waits to be stopped. */
export async function stayAt(url: string, advice: string, flags: Flags, io: Io): Promise<void> {
  io.stdout.write(flags.json ? renderJson({ url }) : `${url}\n`);
  printer(io.stderr)(say("cli.openAddress", advice));
  await Promise.race(STOP_SIGNALS.map((name) => once(process, name)));
}

export async function serveConsole(flags: Flags, io: Io): Promise<void> {
  const port = portOf(flags);
  const settings = await storeSettings(flags, io);
  const runs = isCloud(flags, io) ? new CloudRuns(await openBackend(flags, settings, io)) : new LocalRuns(settings);
  await stayAt(await startConsole(runs, port), say("cli.stopConsole"), flags, io);
}
