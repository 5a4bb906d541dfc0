import { setTimeout as sleep } from "node:timers/promises";
import { driveInBackground } from "../backend/local/background.ts";
import { lookAt } from "../backend/local/follow.ts";
import { killHolder } from "../backend/local/store/holder.ts";
import { RunStore } from "../backend/local/store/run-store.ts";
import { openStore, openStoreOf } from "../backend/local/submission.ts";
import { stateFolder } from "../backend/state-folder.ts";
import type { StepResult } from "../core/run/result.ts";
import { isOpen, type OpenRun } from "../core/run/status.ts";
import type { Settings } from "../project/settings.ts";
import { type Digest, digestOf, trendsOf } from "./trends.ts";
import type { RunRow, RunView, Trends } from "./views.ts";

const RUNS_SHOWN = 50;
const POLL_MS = 250;

/** What the console reads from the store, and does to it. */
export class Runs {
  readonly #settings: Settings;
  #opened?: RunStore;
  /** Of the runs that have ended, which never change. */
  readonly #digests = new Map<string, Digest>();

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  list(): RunRow[] {
    return this.#recent().map(({ row }) => row);
  }

  trends(): Trends {
    return trendsOf(this.#recent().filter(({ row }) => !row.isOpen));
  }

  /** A case that is running has the steps that it has ended. */
  view(runId: string): RunView {
    const store = this.#storeOf(runId);
    const { run, reportPath } = lookAt(store, runId);
    if (!isOpen(run)) return { run, hasReport: reportPath !== undefined };
    const byJob = new Map<string, { id: string; step: StepResult }[]>();
    for (const { event } of store.events(runId)) {
      if (event.type === "attempt-started") byJob.set(event.jobId, []);
      if (event.type === "step-ended") byJob.get(event.jobId)?.push(event);
    }
    const cases = run.cases.map((test) => {
      const ended = test.status === "running" ? byJob.get(test.jobId) : undefined;
      return ended ? { ...test, steps: ended.filter(({ id }) => id === test.id).map(({ step }) => step) } : test;
    });
    return { run: { ...run, cases }, hasReport: false };
  }

  reportPath(runId: string): string | undefined {
    return this.#storeOf(runId).reportPath(runId);
  }

  cancel(runId: string): boolean {
    const store = this.#storeOf(runId);
    if (!isOpen(store.status(runId))) return false;
    store.cancel(runId);
    void this.#seeThrough(runId, () => true);
    return true;
  }

  answer(runId: string, questionId: string, text: string): boolean {
    if (!this.#storeOf(runId).answer(runId, questionId, text)) return false;
    void this.#seeThrough(runId, ({ questions }) => questions.some(({ id }) => id === questionId));
    return true;
  }

  /** Gives the run a driver, unless it has one that is alive. */
  resume(runId: string): boolean {
    const store = this.#storeOf(runId);
    const { is, epoch, holder } = store.leases.driver(runId);
    const lease = is === "alive" ? undefined : store.leases.takeOver(runId, epoch);
    if (!lease) return false;
    if (holder?.background) killHolder(holder);
    driveInBackground(store, lease, this.#settings.cwd);
    return true;
  }

  /** A driver that is alive now may be on its way out, so this stays until one has acted, or a new one is started. */
  async #seeThrough(runId: string, isPending: (run: OpenRun) => boolean): Promise<void> {
    try {
      while (!this.resume(runId)) {
        await sleep(POLL_MS);
        const run = this.#storeOf(runId).status(runId);
        if (!isOpen(run) || !isPending(run)) return;
      }
    } catch {
      // The store keeps the request for the next driver, and the page shows the store's fault when it next asks.
    }
  }

  #recent(): Digest[] {
    if (!RunStore.existsIn(stateFolder(this.#settings))) return [];
    this.#opened ??= openStore(this.#settings);
    const store = this.#opened;
    return store.list(RUNS_SHOWN).map(({ runId }) => {
      const digest = this.#digests.get(runId) ?? digestOf(store.status(runId));
      if (!digest.row.isOpen) this.#digests.set(runId, digest);
      return digest;
    });
  }

  #storeOf(runId: string): RunStore {
    this.#opened ??= openStoreOf(runId, this.#settings);
    return this.#opened;
  }
}
