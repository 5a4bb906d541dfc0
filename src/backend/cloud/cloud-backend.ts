import { mayLackStop, type RunSummary, summaryOf } from "../../core/run/status.ts";
import { Secrets } from "../../core/secrets.ts";
import type { Backend } from "../backend.ts";
import type { Cloud } from "./cloud.ts";
import { CloudRun } from "./cloud-run.ts";
import type { Destination } from "./collect.ts";
import { inBatches } from "./in-batches.ts";
import { Journal } from "./journal.ts";
import { LAYOUT, layoutOfRun } from "./names.ts";
import type { Ending } from "./records.ts";
import { submit } from "./submit.ts";

async function list({ store, temporal }: Cloud, limit: number): Promise<RunSummary[]> {
  // A run's id begins with its time, to the second. Within one second, only the summaries tell the order.
  const all = await store.bucket.list(LAYOUT.runs, { folders: true });
  const since = all.at(-limit)?.replace(/-\w+$/, "") ?? "";
  const runIds = all.filter((runId) => runId >= since);
  let hasWorkers: Promise<boolean> | undefined;
  const summaries = await inBatches(runIds, async (runId) => {
    const readSummary = () => store.get<RunSummary>(layoutOfRun(runId).summary);
    const ended = await readSummary();
    if (ended && mayLackStop(ended))
      return { ...ended, stopped: (await store.get<Ending>(layoutOfRun(runId).result))?.result.stopped };
    const journal = ended ? undefined : await Journal.open(store, runId);
    if (!journal) return ended ?? readSummary();
    hasWorkers ??= temporal.hasWorkers().catch(() => false);
    const describe = async () => summaryOf(journal.describe((await hasWorkers) === true));
    return journal.catchUp().then(describe, readSummary);
  });
  return summaries
    .filter((summary) => summary !== undefined)
    .sort((one, other) => other.startedAt.localeCompare(one.startedAt))
    .slice(0, limit);
}

/** Runs that live in a bucket, and that workers advance through Temporal. */
export const cloudBackend = (cloud: Cloud, home: Destination): Backend => ({
  async run(request, optionsFor) {
    const submission = await submit(cloud, request, true);
    const run = new CloudRun(cloud, submission.runId, new Journal(cloud.store, submission), home);
    return run.follow(optionsFor(run), true);
  },
  async submit(request) {
    const { runId, notes, secrets } = await submit(cloud, request, false);
    const known = new Secrets(secrets);
    return { runId, notes: known.redactWithPlaces(notes) };
  },
  find: (runId) => CloudRun.find(cloud, runId, home),
  list: (limit) => list(cloud, limit),
});
