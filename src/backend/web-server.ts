// Starts the app that the config's `webServer` describes, and waits until it answers.

import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { dirname, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Secrets } from "../core/secrets.ts";
import { errorSaying, inputError } from "../locales/input-errors.ts";
import { message } from "../locales/messages.ts";
import type { Settings } from "../project/settings.ts";
import { fillVariables } from "../project/variables.ts";
import { configuredSecrets } from "../resolve/known-secrets.ts";
import { withoutLogin } from "../surface/web/http-login.ts";

const POLL_MS = 100;
const ANSWER_MS = 5000;
const MOST_OUTPUT = 2000;

/** The status that an address answers with. Nothing is sent that a false certificate could steal. */
async function statusOf(url: string): Promise<number | undefined> {
  const { Agent, request } = await import("undici");
  const dispatcher = new Agent({ connect: { rejectUnauthorized: false } });
  try {
    return (await request(url, { dispatcher, signal: AbortSignal.timeout(ANSWER_MS) })).statusCode;
  } catch (error) {
    // A server that wants a client certificate has answered too.
    return /^ERR_SSL_.*ALERT/.test(Object(error).code) ? 403 : undefined;
  } finally {
    await dispatcher.destroy();
  }
}

/** With all that it has started, as a shell or npm stands between Sayso and the server. */
function kill({ pid }: ChildProcess, signal: NodeJS.Signals): void {
  if (pid === undefined) return;
  try {
    if (process.platform === "win32") spawnSync("taskkill", ["/pid", String(pid), "/T", "/F"], { windowsHide: true });
    else process.kill(-pid, signal);
  } catch {
    // It has ended already.
  }
}

/** The address at which the app is yet to be started. With `mayReuse`, one that is running is taken whatever the config says. */
export async function addressToServe({ webServer, variables, baseUrl }: Settings, mayReuse = false) {
  if (!webServer) return undefined;
  const address = webServer.url ?? variables.BASE_URL ?? baseUrl;
  if (!address) throw inputError("config.needsBaseUrl", "webServer");
  const url = withoutLogin(address);
  if (!(await statusOf(url))) return url;
  if (mayReuse || webServer.reuseExistingServer) return undefined;
  throw inputError("server.inUse", url);
}

/** Gives the way to stop it. */
export async function startWebServer(
  settings: Settings,
  { signal, mayReuse }: { signal?: AbortSignal | undefined; mayReuse?: boolean } = {},
): Promise<() => Promise<void>> {
  const { webServer, variables, cwd, configFile = "", grace } = settings;
  const url = await addressToServe(settings, mayReuse);
  if (!webServer || !url) return async () => {};
  const { filled: env, missing } = fillVariables(webServer.env ?? {}, variables);
  if (missing[0]) throw inputError("config.noVariable", "webServer.env", missing[0]);
  const child = spawn(webServer.command, {
    shell: true,
    windowsHide: true,
    cwd: resolve(cwd, dirname(configFile), webServer.cwd ?? ""),
    env: { ...process.env, ...env },
    detached: process.platform !== "win32",
    stdio: ["ignore", "pipe", "pipe"],
  });
  let [output, hasEnded] = ["", false];
  // Twice what is shown is kept, so that a secret is masked before any cut.
  const keep = (text: string) => {
    output = (output + text).slice(-2 * MOST_OUTPUT);
  };
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", keep);
  const ended = once(child, "close")
    .catch((error: unknown) => keep(String(error)))
    .then(() => {
      hasEnded = true;
    });
  const killNow = () => kill(child, "SIGKILL");
  process.on("exit", killNow);
  const stop = async () => {
    kill(child, "SIGTERM");
    await Promise.race([ended, sleep(grace * 1000, undefined, { ref: false })]);
    killNow();
    process.off("exit", killNow);
  };

  const deadline = Date.now() + webServer.timeout * 1000;
  while (!hasEnded && Date.now() < deadline) {
    if (signal?.aborted || ((await statusOf(url)) ?? 500) < 500) return stop;
    await sleep(POLL_MS);
  }
  const said = new Secrets(configuredSecrets(variables, settings)).redact(output).slice(-MOST_OUTPUT).trim();
  const fault = hasEnded ? message("server.ended", url, said) : message("server.silent", url, webServer.timeout, said);
  await stop();
  throw errorSaying(fault);
}
