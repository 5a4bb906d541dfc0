import { setTimeout as sleep } from "node:timers/promises";
import { type FollowedRun, type FollowOptions, lookingAt } from "../backend.ts";
import { drive, type JustPlanned } from "./drive.ts";
import { killHolder } from "./store/holder.ts";
import { type Lease, LeaseLost } from "./store/lease.ts";
import type { RunStore } from "./store/run-store.ts";

const POLL_MS = 100;
/** After the machine has slept, every driver looks silent until its next heartbeat. */
const SILENT_POLLS = 10;

export function lookAt(store: RunStore, runId: string, run = store.status(runId)): FollowedRun {
  return lookingAt(run, store.reportPath(runId));
}

/**
 * Stays with a run until it ends, can only wait for an answer, or the signal aborts. It follows the run's driver, and
 * becomes the driver whenever there is none. The reporters hear each event once, from the first.
 */
export async function follow(
  store: RunStore,
  runId: string,
  options: FollowOptions,
  first?: { lease: Lease; fresh?: JustPlanned },
): Promise<FollowedRun> {
  let { lease, fresh } = first ?? {};
  let [seen, silentPolls] = [0, 0];
  for (;;) {
    const events = store.events(runId, seen);
    for (const { seq, event } of events.length > 0 ? store.maskPlaces(runId, events) : []) {
      for (const reporter of options.reporters ?? []) await reporter(event);
      if (event.type === "run-ended") return lookAt(store, runId, event.result);
      seen = seq;
    }
    if (lease) {
      try {
        const { result, workbooks } = await drive(store, lease, options, fresh).finally(() => lease?.release());
        return { ...lookAt(store, runId, result), workbooks };
      } catch (error) {
        if (!(error instanceof LeaseLost)) throw error;
        [seen, lease, fresh] = [Math.max(seen, lease.seq), undefined, undefined];
      }
    }
    if (options.signal?.aborted) return lookAt(store, runId);

    const { is, epoch, holder } = store.leases.driver(runId);
    silentPolls = is === "silent" ? silentPolls + 1 : 0;
    if (is === "gone" || silentPolls > SILENT_POLLS) lease = store.leases.takeOver(runId, epoch);
    if (lease && holder?.background) killHolder(holder);
    if (!lease) await sleep(POLL_MS);
  }
}
