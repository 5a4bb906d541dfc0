import { attend, lookAt } from "../backend/local/attend.ts";
import { RunStore } from "../backend/local/store/run-store.ts";
import { openStore, openStoreOf, stateFolder } from "../backend/local/submission.ts";
import { InputError } from "../core/input-error.ts";
import { isOpen } from "../core/status.ts";
import { EXIT_CODES } from "../core/verdict.ts";
import { loadSettings, type Overrides, type Settings } from "../project/settings.ts";
import { renderJson } from "../report/report-folder.ts";
import { printRuns } from "../report/status.ts";
import { printer } from "../report/terminal.ts";
import { inForeground, type Output, printOutcome } from "./foreground.ts";
import type { Io } from "./io.ts";
import { parseVariable } from "./plan.ts";

type Flags = Pick<Overrides, "stateDir" | "hungAfter"> & Output;

/** `cancel` does not wait out the usual silence, as the run is to stop within the grace period. */
const CANCEL_HUNG_AFTER = 4;

/** A run has its own settings, so a config that has been spoilt since must not stand in its way. */
export function storeSettings({ stateDir, hungAfter }: Flags, { env, cwd }: Io): Promise<Settings> {
  const overrides = { stateDir, hungAfter };
  return loadSettings(overrides, env, cwd).catch(() => loadSettings(overrides, env, cwd, { useConfig: false }));
}

const waitFor = (store: RunStore, runId: string, flags: Output, io: Io) =>
  inForeground((attendanceOf) => attend(store, runId, attendanceOf(store, runId)), flags, io);

export async function status(runId: string, flags: Flags & { wait?: boolean }, io: Io): Promise<number> {
  const store = openStoreOf(runId, await storeSettings(flags, io));
  const seen = lookAt(store, runId);
  if (flags.wait && isOpen(seen.run)) return waitFor(store, runId, flags, io);
  printOutcome(seen, { ...flags, quiet: true }, io);
  return isOpen(seen.run) || seen.run.status === "passed" ? EXIT_CODES.passed : EXIT_CODES.notPassed;
}

export async function resume(runId: string, flags: Flags & { var?: string[] }, io: Io): Promise<number> {
  const store = openStoreOf(runId, await storeSettings(flags, io));
  const { run } = lookAt(store, runId);
  const questions = isOpen(run) ? run.questions : [];
  const given = new Map((flags.var ?? []).map(parseVariable));
  for (const name of given.keys()) {
    if (questions.some(({ variable }) => variable === name)) continue;
    const asked = questions.map(({ variable }) => variable).join(", ") || "nothing";
    throw new InputError(
      `The run does not ask for "${name}", and keeps the variables that it began with. It asks for: ${asked}.`,
    );
  }
  // A one-time code serves one case, so an answer goes to the first that asks.
  for (const { id, variable } of questions.filter(
    (one, at) => questions.findIndex(({ variable }) => variable === one.variable) === at,
  )) {
    const answer = given.get(variable) ?? io.env[`SAYSO_VAR_${variable}`];
    if (answer !== undefined) store.answer(runId, id, answer);
  }
  return waitFor(store, runId, flags, io);
}

export async function cancel(runId: string, flags: Flags, io: Io): Promise<void> {
  const store = openStoreOf(runId, { ...(await storeSettings(flags, io)), hungAfter: CANCEL_HUNG_AFTER });
  const hasEnded = !isOpen(store.status(runId));
  if (hasEnded) printer(io.stderr)(`The run ${runId} had already ended.`);
  else store.cancel(runId);
  printOutcome(hasEnded ? lookAt(store, runId) : await attend(store, runId, {}), { ...flags, quiet: true }, io);
}

export async function listRuns(flags: Flags & { limit: string }, io: Io): Promise<void> {
  if (!/^[1-9]\d{0,8}$/.test(flags.limit)) throw new InputError(`--limit: "${flags.limit}" is not a number of runs.`);
  const settings = await storeSettings(flags, io);
  const runs = RunStore.existsIn(stateFolder(settings)) ? openStore(settings).list(Number(flags.limit)) : [];
  if (flags.json) io.stdout.write(renderJson(runs));
  else if (runs.length > 0) printRuns(io.stdout, runs);
  else printer(io.stderr)("Nothing has been run in this folder.");
}
