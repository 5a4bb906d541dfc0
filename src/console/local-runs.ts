import { setTimeout as sleep } from "node:timers/promises";
import { driveInBackground } from "../backend/local/background.ts";
import { unlikeVariables } from "../backend/local/environment.ts";
import { lookAt } from "../backend/local/follow.ts";
import { UnknownRun } from "../backend/local/store/errors.ts";
import { killHolder } from "../backend/local/store/holder.ts";
import { RunStore } from "../backend/local/store/run-store.ts";
import { openStore } from "../backend/local/submission.ts";
import { stateFolder } from "../backend/state-folder.ts";
import type { StepResult } from "../core/run/result.ts";
import { isOpen, type OpenRun, type RunStatus } from "../core/run/status.ts";
import type { Settings } from "../project/settings.ts";
import { readReportFile } from "./report-file.ts";
import type { RunSource } from "./source.ts";

const POLL_MS = 250;

/** What the console reads from this folder's store, and does to it. */
export class LocalRuns implements RunSource {
  readonly #settings: Settings;
  #opened?: RunStore | undefined;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  runIds(limit: number): string[] {
    return this.#store()?.runIds(limit) ?? [];
  }

  status(runId: string): RunStatus {
    return this.#storeOf(runId).status(runId);
  }

  unlikeVariables(runId: string): string[] {
    return unlikeVariables(this.#storeOf(runId), runId, process.env);
  }

  /** A case that is running has the steps that it has ended. */
  view(runId: string) {
    const store = this.#storeOf(runId);
    const { run, reportPath } = lookAt(store, runId);
    if (!isOpen(run)) return { run, hasReport: reportPath !== undefined };
    const byJob = new Map<string, { id: string; step: StepResult }[]>();
    for (const { event } of store.maskPlaces(runId, store.events(runId))) {
      if (event.type === "attempt-started") byJob.set(event.jobId, []);
      if (event.type === "step-ended") byJob.get(event.jobId)?.push(event);
    }
    const cases = run.cases.map((test) => {
      const ended = test.status === "running" ? byJob.get(test.jobId) : undefined;
      return ended ? { ...test, steps: ended.filter(({ id }) => id === test.id).map(({ step }) => step) } : test;
    });
    return { run: { ...run, cases }, hasReport: false };
  }

  file(runId: string, path: string): Promise<Uint8Array | undefined> {
    return readReportFile(this.#storeOf(runId).reportPath(runId), path);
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

  /** The folder may be deleted, and made again, while the console is open. */
  #store(): RunStore | undefined {
    if (this.#opened?.isStale) {
      this.#opened.close();
      this.#opened = undefined;
    }
    if (RunStore.existsIn(stateFolder(this.#settings))) this.#opened ??= openStore(this.#settings);
    return this.#opened;
  }

  #storeOf(runId: string): RunStore {
    const store = this.#store();
    if (!store) throw new UnknownRun(runId, stateFolder(this.#settings));
    return store;
  }
}
