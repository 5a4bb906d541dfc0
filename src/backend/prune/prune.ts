import { resolve } from "node:path";
import type { Message } from "../../core/message.ts";
import { whyOf } from "../../locales/input-errors.ts";
import { message } from "../../locales/messages.ts";
import type { Settings } from "../../project/settings.ts";
import { abandonedFolders, removeFolder } from "../../util/temporary.ts";
import { RunStore } from "../local/store/run-store.ts";
import { openStore, originalsOf } from "../local/submission.ts";
import { originalsFolder, stateFolder } from "../state-folder.ts";
import { oldCopies, removeCopy } from "./copies.ts";
import { oldReports, removeReport } from "./reports.ts";
import { unusedVariants } from "./variants.ts";

interface Options {
  dryRun?: boolean;
  /**
   * Someone has asked for it. Only then does it delete what a release that did not prune has stored, and give the store's
   * free space back, which can take seconds.
   */
  onDemand?: boolean;
  /** The store, if the caller has it open. */
  store?: RunStore;
  /** The paths of a report and of copies that the caller is about to name. */
  spare?: string[];
}

interface Pruned {
  reports: string[];
  copies: string[];
  runs: string[];
  temporary: string[];
  /** Why something could not be deleted. */
  faults: Message[];
}

const beyond = <Item>(limit: number, newestFirst: Item[]): Item[] => (limit > 0 ? newestFirst.slice(limit) : []);

/** Deletes what is beyond the settings' limits, and never what an unfinished run needs. */
export async function prune(settings: Settings, { dryRun, onDemand, spare = [], ...given }: Options): Promise<Pruned> {
  const { keepReports, keepCopies, keepRuns } = settings;
  const store = given.store ?? (RunStore.existsIn(stateFolder(settings)) ? openStore(settings) : undefined);
  const faults: Message[] = [];
  const removeEach = async (names: string[], remove: (name: string) => unknown) => {
    const removed: string[] = [];
    for (const name of names) {
      try {
        if (!dryRun) await remove(name);
        removed.push(name);
      } catch (error) {
        faults.push(message("cli.notDeleted", name, whyOf(error)));
      }
    }
    return removed;
  };
  try {
    const { ended = new Map<string, number>(), unfinished = [], inherited = [] } = store?.ages() ?? {};
    const kept = new Set(onDemand ? unfinished : [...unfinished, ...inherited]);
    const runsBeyond = (limit: number) => beyond(limit, [...ended.keys()]).filter((runId) => !kept.has(runId));
    const folder = resolve(settings.cwd, settings.reportDir);
    const needed = new Set([...spare, ...[...kept].map((runId) => resolve(folder, runId))]);
    const copies = await oldCopies(originalsFolder(settings), keepCopies, onDemand);
    if (store && copies.length > 0)
      for (const id of unfinished) for (const copy of originalsOf(store, id)) needed.add(copy);
    const pruned = {
      reports: await removeEach(await oldReports(folder, keepReports, ended, needed, onDemand), removeReport),
      copies: await removeEach(
        copies.filter((path) => !needed.has(path)),
        removeCopy,
      ),
      runs: await removeEach(runsBeyond(keepRuns), (runId) => store?.forget(runId)),
      temporary: await removeEach([...(await abandonedFolders()), ...(await unusedVariants(settings))], removeFolder),
    };
    await removeEach(store?.withEvents(runsBeyond(keepReports)) ?? [], (id) => store?.forgetEvents(id));
    // Compacting holds the store's lock, which a driver would not wait for.
    if (onDemand && !dryRun && unfinished.length === 0) store?.compact();
    return { ...pruned, faults };
  } finally {
    if (!given.store) store?.close();
  }
}

/** A run's result does not depend on this, and `sayso prune` names whatever stands in its way. */
export const pruneAfterRun = (settings: Settings, options: Pick<Options, "store" | "spare">): Promise<unknown> =>
  prune(settings, options).catch(() => {});
