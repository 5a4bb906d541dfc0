import { type StoredRun, strayError } from "../backend/backend.ts";
import { isOpen } from "../core/run/status.ts";
import { EXIT_CODES } from "../core/run/verdict.ts";
import { inputError } from "../locales/input-errors.ts";
import { KEEP_ALL } from "../project/config.ts";
import { loadSettings, type Overrides, type Settings } from "../project/settings.ts";
import { renderJson } from "../report/json.ts";
import { say } from "../report/say.ts";
import { printRuns } from "../report/status.ts";
import { printer } from "../report/terminal.ts";
import { type BackendFlags, isCloud, openBackend, warningPrinter } from "./backends.ts";
import { inForeground, type Output, printOutcome } from "./foreground.ts";
import type { Io } from "./io.ts";
import { parseVariable } from "./plan.ts";

type Flags = Pick<Overrides, "stateDir" | "hungAfter"> & BackendFlags & Output;

/** A run has its own settings, so a config that has been spoilt since must not stand in its way. */
export function storeSettings({ stateDir, hungAfter }: Flags, { env, cwd }: Io): Promise<Settings> {
  const overrides = { stateDir, hungAfter };
  const withoutConfig = () => loadSettings({ ...overrides, ...KEEP_ALL }, env, cwd, { useConfig: false });
  return loadSettings(overrides, env, cwd).catch(withoutConfig);
}

export const nothingRun = (flags: BackendFlags, io: Io): string =>
  say("cli.nothingRun", isCloud(flags, io) ? say("cli.onBackend") : say("cli.inFolder"));

const backendOf = async (flags: Flags, io: Io) => openBackend(flags, await storeSettings(flags, io), io);

const waitFor = (stored: StoredRun, flags: Output, io: Io) =>
  inForeground((optionsFor) => stored.follow(optionsFor(stored)), flags, io);

/** For a command that may become the run's driver. */
function warnOfEnvironment({ unlikeVariables }: StoredRun, io: Io): void {
  const names = unlikeVariables?.(io.env) ?? [];
  if (names.length > 0) warningPrinter(io)(say("run.otherEnvironment", names.join(", ")));
}

export async function status(runId: string, flags: Flags & { wait?: boolean }, io: Io): Promise<number> {
  const stored = await (await backendOf(flags, io)).find(runId);
  const seen = await stored.look();
  if (flags.wait) warnOfEnvironment(stored, io);
  if (flags.wait) return waitFor(stored, { ...flags, quiet: flags.quiet || !isOpen(seen.run) }, io);
  printOutcome(seen, { ...flags, quiet: true }, io);
  return isOpen(seen.run) || seen.run.status === "passed" ? EXIT_CODES.passed : EXIT_CODES.notPassed;
}

export async function resume(runId: string, flags: Flags & { var?: string[] }, io: Io): Promise<number> {
  const stored = await (await backendOf(flags, io)).find(runId);
  const { run } = await stored.look();
  const questions = isOpen(run) ? run.questions : [];
  warnOfEnvironment(stored, io);
  const given = new Map((flags.var ?? []).map(parseVariable));
  for (const name of given.keys()) {
    if (questions.some(({ variable }) => variable === name)) continue;
    const asked = questions.map(({ variable }) => variable).join(", ") || say("cli.nothing");
    throw inputError("cli.notAsked", name, asked);
  }
  // A one-time code serves one case, so an answer goes to the first that asks.
  const firsts = questions.filter((one) => one === questions.find(({ variable }) => variable === one.variable));
  for (const { id, variable } of firsts) {
    const answer = given.get(variable) ?? io.env[`SAYSO_VAR_${variable}`];
    if (answer !== undefined) await stored.answer(id, answer);
  }
  return waitFor(stored, flags, io);
}

export async function cancel(runId: string, flags: Flags, io: Io): Promise<void> {
  const stored = await (await backendOf(flags, io)).find(runId);
  const seen = await stored.look();
  if (!isOpen(seen.run)) printer(io.stderr)(say("cli.alreadyEnded", runId));
  // After hooks may run here, and what they leave unawaited must not keep the run from ending.
  process.on("uncaughtException", (error) => warningPrinter(io)(strayError(error)));
  printOutcome(isOpen(seen.run) ? await stored.cancel() : seen, { ...flags, quiet: true }, io);
}

export async function listRuns(flags: Flags & { limit: string }, io: Io): Promise<void> {
  if (!/^[1-9]\d{0,8}$/.test(flags.limit)) throw inputError("cli.badLimit", flags.limit);
  const runs = await (await backendOf(flags, io)).list(Number(flags.limit));
  if (flags.json) io.stdout.write(renderJson(runs));
  else if (runs.length > 0) printRuns(io.stdout, runs);
  else printer(io.stderr)(nothingRun(flags, io));
}
