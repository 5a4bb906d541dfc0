import type { Reporter } from "../core/run/event.ts";
import type { LockEntry, PlannedCase } from "../core/test/job.ts";
import { breakdown, whyOf } from "../locales/input-errors.ts";
import { type Locked, readWholeFile } from "../plan/locks.ts";
import type { Project } from "../project/project.ts";
import type { Settings } from "../project/settings.ts";
import { confirmedEntries } from "../resolve/lock/confirmed.ts";
import { lockNameOf, updateLock } from "../resolve/lock/lock-file.ts";
import type { Lock } from "../resolve/lock/lock-format.ts";
import { matchEntries, renewedEntries, unmatched } from "../resolve/lock/matches.ts";
import type { Fence } from "../util/fence.ts";

/** What only the process that planned a run has. Without it, entries are only added. */
interface Planned {
  project: Project;
  locks: Map<string, Locked>;
}

/** Writes what each case has confirmed into the lock file beside its test. It needs nothing of the run but events. */
export function lockReporter(settings: Settings, planned?: Planned, fence?: Fence): Reporter {
  const casesByFile = new Map<string, PlannedCase[] | undefined>();

  /** An entry goes only if its step has a newer one, or the run has warned that it fits none. */
  function tidy(lock: Lock, newest: LockEntry[], cases: PlannedCase[], warnedOf: LockEntry[] = []): LockEntry[] {
    const matches = matchEntries(cases, lock, settings, newest);
    const rest = unmatched(lock, matches).filter((entry) => !warnedOf.some(({ id }) => id === entry.id));
    const spare: Lock = new Map(rest.map((entry) => [entry.id, entry]));
    const strays = spare.size > 0 ? unmatched(spare, matchEntries(cases, spare, settings)) : [];
    return [...renewedEntries(cases, matches, settings), ...strays];
  }

  return async (event) => {
    if (event.type !== "case-ended" || settings.lock !== "update") return;
    const entries = confirmedEntries(event.result.steps);
    if (entries.length === 0) return;
    const { file } = event.result.source;
    if (planned && !casesByFile.has(file)) casesByFile.set(file, await readWholeFile(file, planned.project));
    const cases = casesByFile.get(file);
    const arrange = cases && ((lock: Lock) => tidy(lock, entries, cases, planned?.locks.get(file)?.unfit));
    await updateLock(file, settings.cwd, entries, arrange, fence).catch((error: unknown) => {
      throw breakdown("cli.lockUnwritable", lockNameOf(file), whyOf(error));
    });
  };
}
