import type { RunSummary } from "../../core/run/status.ts";
import { RUN_ID } from "../backend.ts";
import { inBatches } from "./in-batches.ts";
import { LAYOUT, layoutOfRun } from "./names.ts";
import type { Store } from "./store.ts";

const endOf = ({ startedAt, durationMs }: RunSummary) => Date.parse(startedAt) + durationMs;

/**
 * Deletes the runs beyond the `keep` that ended last, and gives their ids. Only a run that has ended has a summary.
 * Those of a release that did not prune go only on demand.
 */
export async function pruneBucket(store: Store, keep: number, { dryRun = false, onDemand = false } = {}) {
  const runIds = (await store.bucket.list(LAYOUT.runs, { folders: true })).filter((name) => RUN_ID.test(name));
  if (keep === 0 || runIds.length <= keep) return [];
  const old = (await inBatches(runIds, (runId) => store.get<RunSummary>(layoutOfRun(runId).summary)))
    .filter((summary) => summary !== undefined)
    .sort((one, other) => endOf(other) - endOf(one))
    .slice(keep)
    .flatMap(({ runId, prunable }) => (prunable || onDemand ? runId : []));
  if (!dryRun) await inBatches(old, (runId) => store.bucket.deleteFolder(layoutOfRun(runId).folder));
  return old;
}
