// The process that holds a tunnel. It outlives the command that started it for as long as that command's run is open.

import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { StoredRun } from "../backend/backend.ts";
import { isOutage } from "../backend/outage.ts";
import { openTunnel } from "../backend/tunnel/open-tunnel.ts";
import { isOpen } from "../core/run/status.ts";
import { whyOf } from "../locales/input-errors.ts";
import { InputError } from "../util/input-error.ts";
import { openBackend } from "./backends.ts";
import type { TunnelRequest } from "./expose-local.ts";

const POLL_MS = 3000;

const [{ local, ttlSeconds, flags, settings }] = (await once(process, "message")) as [TunnelRequest];
let runId: string | undefined;
process.on("message", (id) => {
  runId = String(id);
});
process.once("disconnect", () => (runId ? followRun(runId).finally(() => process.exit()) : process.exit()));

async function followRun(id: string): Promise<void> {
  const { env, stdout, stderr } = process;
  let run: StoredRun | undefined;
  for (; ; await sleep(POLL_MS)) {
    try {
      run ??= await (await openBackend(flags, settings, { cwd: settings.cwd, env, stdout, stderr })).find(id);
      if (!isOpen((await run.look()).run)) return;
    } catch (error) {
      // While the backend cannot be reached, the run may well be going on. One that it does not know is not.
      if (error instanceof InputError && !isOutage(error)) return;
    }
  }
}

process.send?.(
  await openTunnel(local, process.env.NGROK_AUTHTOKEN ?? "").then(
    (tunnel) => {
      setTimeout(() => process.exit(), ttlSeconds * 1000);
      return { tunnel };
    },
    (error: unknown) => ({ fault: whyOf(error) }),
  ),
);
