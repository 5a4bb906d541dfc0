import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import * as z from "zod";
import type { Backend, RunRequest } from "../backend/backend.ts";
import { isOpen } from "../core/run/status.ts";
import type { Tunnel } from "../core/tunnel.ts";
import { errorSaying, inputError } from "../locales/input-errors.ts";
import { message } from "../locales/messages.ts";
import { requirePeers } from "../locales/missing-peers.ts";
import { parseInput } from "../locales/parse-input.ts";
import type { Settings } from "../project/settings.ts";
import type { BackendFlags } from "./backends.ts";
import type { Io } from "./io.ts";

export interface TunnelFlags {
  exposeLocal?: string;
  tunnelTtl?: string;
}

/** What the tunnel's keeper is told first. */
export interface TunnelRequest {
  local: string;
  ttlSeconds: number;
  flags: BackendFlags;
  settings: Settings;
}

const OPENING_MS = 30_000;
const originSchema = z.url({ protocol: /^https?$/, error: "tunnel.origin" });
const ttlSchema = z.coerce.number("tunnel.seconds").positive().max(2_000_000).default(86_400);

async function tunnelOf(keeper: ChildProcess): Promise<Tunnel> {
  const silence = [{ fault: message("tunnel.late", OPENING_MS / 1000) }];
  const [{ tunnel, fault }] = await Promise.race([
    once(keeper, "message", { signal: AbortSignal.timeout(OPENING_MS) }).catch(() => silence),
    once(keeper, "exit").then(() => [{ fault: message("tunnel.keeperEnded") }]),
  ]);
  if (fault) throw errorSaying(fault);
  return tunnel;
}

/** The same backend, with a tunnel to the local app for each run that it starts. */
export function exposingLocal(
  backend: Backend,
  flags: BackendFlags & TunnelFlags,
  { env }: Io,
): Pick<Backend, "run" | "submit"> {
  const local = new URL(parseInput(originSchema, flags.exposeLocal, "--expose-local")).origin;
  const ttlSeconds = parseInput(ttlSchema, flags.tunnelTtl, "--tunnel-ttl");
  requirePeers("--expose-local", ["@ngrok/ngrok"]);
  if (!env.NGROK_AUTHTOKEN) throw inputError("cli.noNgrokToken");

  async function withKeeper<Result>(
    request: RunRequest,
    work: (request: RunRequest, keeper: ChildProcess) => Promise<Result>,
  ) {
    const keeper = fork(new URL("tunnel-keeper.js", import.meta.url), {
      env,
      detached: true,
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    // Its time may run out at any moment.
    keeper.on("error", () => {});
    try {
      keeper.send({ local, ttlSeconds, flags, settings: request.settings } satisfies TunnelRequest);
      return await work({ ...request, settings: { ...request.settings, tunnel: await tunnelOf(keeper) } }, keeper);
    } finally {
      if (keeper.connected) keeper.disconnect();
      keeper.unref();
    }
  }

  return {
    submit: (request) =>
      withKeeper(request, async (tunnelled, keeper) => {
        const submitted = await backend.submit(tunnelled);
        await new Promise((sent) => keeper.send(submitted.runId, sent));
        return submitted;
      }),
    run: (request, optionsFor) =>
      withKeeper(request, async (tunnelled, keeper) => {
        const followed = await backend.run(tunnelled, (run) => {
          // It is told at once, so that the run can be resumed even if this process is killed.
          run.look().then(
            ({ run: { runId } }) => keeper.send(runId),
            () => {},
          );
          return optionsFor(run);
        });
        if (!isOpen(followed.run)) keeper.kill();
        return followed;
      }),
  };
}
