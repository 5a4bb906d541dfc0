import { setTimeout as sleep } from "node:timers/promises";
import type { Backend, StoredRun } from "../backend/backend.ts";
import { isOpen, type RunStatus } from "../core/run/status.ts";
import { CANCELLED } from "../schedule/stops.ts";
import { readReportFile } from "./report-file.ts";
import type { RunSource } from "./source.ts";

/** A page asks every second, and a list costs a request to the bucket for each run. */
const LIST_LASTS_MS = 3000;
/** A refusal comes at once, where the end of the run may take a minute. */
const REFUSAL_MS = 1000;

/** The runs of the cloud backend, which its workers advance. */
export class CloudRuns implements RunSource {
  readonly #backend: Backend;
  /** Kept, as each then reads only what is new of its run. */
  readonly #unfinished = new Map<string, StoredRun>();
  readonly #cancelled = new Set<string>();
  #listed?: { at: number; runIds: Promise<string[]> };

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  runIds(limit: number): Promise<string[]> {
    if (!this.#listed || performance.now() - this.#listed.at > LIST_LASTS_MS) {
      const runIds = this.#backend.list(limit).then((runs) => runs.map(({ runId }) => runId));
      this.#listed = { at: performance.now(), runIds };
    }
    return this.#listed.runIds;
  }

  async status(runId: string): Promise<RunStatus> {
    return (await this.view(runId)).run;
  }

  async view(runId: string) {
    const { run, reportPath } = await this.#look(runId);
    const isStopping = isOpen(run) && this.#cancelled.has(runId);
    return {
      run: isStopping ? { ...run, stopped: run.stopped ?? CANCELLED, questions: [] } : run,
      hasReport: !isOpen(run) && reportPath !== undefined,
    };
  }

  unlikeVariables = (): string[] => [];
  resume = (): boolean => false;

  /** The page itself is here only once a command has waited for the run. */
  async file(runId: string, path: string): Promise<Uint8Array | undefined> {
    const { stored, reportPath } = await this.#look(runId);
    return (await readReportFile(reportPath, path)) ?? stored.readEvidence?.(path);
  }

  async cancel(runId: string): Promise<boolean> {
    const { stored, run } = await this.#look(runId);
    if (!isOpen(run)) return false;
    this.#cancelled.add(runId);
    const cancelling = stored.cancel().catch((error: unknown) => {
      this.#cancelled.delete(runId);
      throw error;
    });
    await Promise.race([cancelling, sleep(REFUSAL_MS)]);
    return true;
  }

  async answer(runId: string, questionId: string, text: string): Promise<boolean> {
    const { stored, run } = await this.#look(runId);
    if (!isOpen(run) || !run.questions.some(({ id }) => id === questionId)) return false;
    await stored.answer(questionId, text);
    return true;
  }

  async #look(runId: string) {
    const stored = this.#unfinished.get(runId) ?? (await this.#backend.find(runId));
    const { run, reportPath } = await stored.look();
    if (isOpen(run)) this.#unfinished.set(runId, stored);
    else for (const known of [this.#unfinished, this.#cancelled]) known.delete(runId);
    return { stored, run, reportPath };
  }
}
