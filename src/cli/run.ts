import type { PlanRequest } from "../backend/plan-tests.ts";
import { addressToServe, startWebServer } from "../backend/web-server.ts";
import { AGENT } from "../core/agent.ts";
import { EXIT_CODES } from "../core/run/verdict.ts";
import { inputError } from "../locales/input-errors.ts";
import { renderJson } from "../report/json.ts";
import { printWarnings } from "../report/progress.ts";
import { say } from "../report/say.ts";
import { type BackendFlags, isCloud, openBackend } from "./backends.ts";
import type { TunnelFlags } from "./expose-local.ts";
import { inForeground, type Output, type Work } from "./foreground.ts";
import type { Io } from "./io.ts";
import { type PlanFlags, readRequest } from "./plan.ts";
import { watchSignals } from "./watch-process.ts";

type StartFlags = BackendFlags & TunnelFlags & Output;
type Flags = PlanFlags & StartFlags;

async function backendFor({ settings }: PlanRequest, flags: StartFlags, io: Io) {
  if (flags.tunnelTtl && !flags.exposeLocal) throw inputError("cli.strayTunnelTtl");
  if (settings.model === AGENT && isCloud(flags, io)) throw inputError("agent.notInCloud");
  const backend = await openBackend(flags, settings, io);
  return flags.exposeLocal ? (await import("./expose-local.ts")).exposingLocal(backend, flags, io) : backend;
}

function tellAgent(runId: string, { settings }: PlanRequest, io: Io): void {
  if (settings.model === AGENT) io.stderr.write(`${say("agent.begin", runId)}\n`);
}

/** Runs a suite in the foreground, prints how it went, and gives the exit code. */
export async function runInForeground(request: PlanRequest, flags: StartFlags, io: Io): Promise<number> {
  const backend = await backendFor(request, flags, io);
  const work: Work = (optionsFor) =>
    backend.run({ ...request, report: flags.report }, (run) => {
      tellAgent(run.reference, request, io);
      return optionsFor(run);
    });
  if (!request.settings.webServer) return inForeground(work, flags, io);
  const signal = watchSignals();
  const stop = await startWebServer(request.settings, { signal });
  return (signal.aborted ? Promise.resolve(EXIT_CODES.interrupted) : inForeground(work, flags, io)).finally(stop);
}

export async function run(paths: string[], flags: Flags, io: Io): Promise<number> {
  return runInForeground(await readRequest(paths, flags, io), flags, io);
}

export async function submit(paths: string[], flags: Flags, io: Io): Promise<void> {
  const request = await readRequest(paths, flags, io);
  if (request.settings.webServer && isCloud(flags, io)) throw inputError("server.notInCloud");
  await addressToServe(request.settings);
  const backend = await backendFor(request, flags, io);
  const { runId, notes } = await backend.submit({ ...request, report: flags.report });
  printWarnings(io.stderr, notes);
  tellAgent(runId, request, io);
  io.stdout.write(flags.json ? renderJson({ runId }) : `${runId}\n`);
}
