import type { CaseResult } from "../core/run/result.ts";
import { isOpen } from "../core/run/status.ts";
import { isMiss } from "../core/run/verdict.ts";
import { inputError } from "../locales/input-errors.ts";
import type { Settings } from "../project/settings.ts";
import { type BackendFlags, openBackend } from "./backends.ts";
import type { Io } from "./io.ts";

/** Newer runs may still be going. */
const RECENT = 20;

/** What did not pass in the newest run that has ended, with the cases that it did not reach. */
export async function lastMissed(flags: BackendFlags, settings: Settings, io: Io): Promise<CaseResult[]> {
  const backend = await openBackend(flags, settings, io);
  for (const { runId } of await backend.list(RECENT)) {
    const { run } = await (await backend.find(runId)).look();
    if (isOpen(run)) continue;
    // What is run around the cases is run again with them, and cannot be selected.
    const around = new Set(run.jobs.flatMap(({ role, id }) => (role ? id : [])));
    const missed = run.cases.filter((test) => isMiss(test) && !around.has(test.jobId));
    if (missed.length === 0) throw inputError("lastFailed.none", runId);
    return missed;
  }
  throw inputError("lastFailed.noRun");
}
