import { resolve } from "node:path";
import type { Reporter } from "../core/run/event.ts";
import { planCase } from "../plan/plan.ts";
import type { Project } from "../project/project.ts";
import type { Settings } from "../project/settings.ts";
import { confirmedEntries } from "../resolve/lock/confirmed.ts";
import { lockNameOf, updateLock } from "../resolve/lock/lock-file.ts";
import { lockIdsOf } from "../resolve/lock/locked-steps.ts";
import { readSuite } from "../suite/read-suite.ts";
import type { Fence } from "../util/fence.ts";
import { messageOf } from "../util/text.ts";

/** Writes what each case has confirmed into the lock file beside its test. It needs nothing of the run but events. */
export function lockReporter({ cwd, workbook, lock }: Settings, project?: Project, fence?: Fence): Reporter {
  const liveIds = new Map<string, string[] | undefined>();

  /** A run may have selected only some cases, so the file is read whole. Without it or the project, no entry is dropped. */
  async function readLiveIds(file: string): Promise<string[] | undefined> {
    if (!project) return undefined;
    const { cases } = await readSuite([resolve(cwd, file)], cwd, { workbook });
    return cases.flatMap((test) => lockIdsOf(planCase(test, project, new Map()).steps));
  }

  return async (event) => {
    if (event.type !== "case-ended" || lock !== "update") return;
    const entries = confirmedEntries(event.result.steps);
    if (entries.length === 0) return;
    const { file } = event.result.source;
    if (!liveIds.has(file)) liveIds.set(file, await readLiveIds(file).catch(() => undefined));
    const live = liveIds.get(file);
    const isCurrent = entries.every(({ id }) => live?.includes(id));
    await updateLock(file, cwd, entries, isCurrent ? live : undefined, fence).catch((error: unknown) => {
      throw new Error(
        `${lockNameOf(file)} cannot be written (${messageOf(error)}). To run without writing it, pass --lock off.`,
      );
    });
  };
}
