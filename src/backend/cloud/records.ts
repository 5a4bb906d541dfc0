// What the bucket holds of a run.

import type { RunEvent } from "../../core/event.ts";
import type { Job, Note } from "../../core/job.ts";
import type { RunResult } from "../../core/result.ts";
import type { Secrets } from "../../core/secrets.ts";
import type { Settings } from "../../project/settings.ts";
import type { RunIdentity } from "../backend.ts";
import type { Snapshot } from "../snapshots.ts";
import { layoutOfRun } from "./names.ts";
import type { Store } from "./store.ts";
import type { Variant } from "./variants.ts";

/** How the results are to be written, on whichever machine waits for them. */
export type Delivery = Pick<Settings, "reportDir" | "workbook" | "lock"> & { report: boolean };

/** A run's tests and settings as they were when it began. */
export interface Submission extends RunIdentity {
  /** Sayso's. */
  version: string;
  settings: Settings;
  timeZone: string;
  jobs: Job[];
  notes: Note[];
  /** Those that were known from the plan. */
  secrets: string[];
  variant: Variant;
  /** Absent in a run that an older Sayso submitted. */
  flowFiles?: Snapshot;
  /** The digest of each file to upload, by its `Upload` as JSON. */
  uploads: Record<string, string>;
  delivery: Delivery;
}

/** Redacted. */
export interface Ending {
  result: RunResult;
  delivery: Delivery;
}

/** Events of one turn, of which only the last is not a step's end. */
export interface Chunk {
  events: RunEvent[];
  /** Those that the turn has made so far. */
  modelCalls: number;
}

const REQUESTS_AT_ONCE = 32;

export async function inBatches<Item, Result>(items: Item[], each: (item: Item) => Promise<Result>): Promise<Result[]> {
  const results: Result[] = [];
  for (let at = 0; at < items.length; at += REQUESTS_AT_ONCE)
    results.push(...(await Promise.all(items.slice(at, at + REQUESTS_AT_ONCE).map(each))));
  return results;
}

/** The secrets that a run's jobs have come upon, which every worker and every reader must mask. */
export class LearntSecrets {
  readonly #store: Store;
  readonly #nameOf: (name?: string) => string;
  readonly #secrets: Secrets;
  readonly #read = new Set<string>();
  readonly #stored: Set<string>;

  constructor(store: Store, runId: string, secrets: Secrets) {
    [this.#store, this.#nameOf, this.#secrets] = [store, layoutOfRun(runId).learnt, secrets];
    this.#stored = new Set(secrets.list());
  }

  async read(): Promise<void> {
    const names = (await this.#store.bucket.list(this.#nameOf())).filter((name) => !this.#read.has(name));
    await inBatches(names, async (name) => {
      for (const secret of (await this.#store.get<string[]>(this.#nameOf(name))) ?? []) {
        this.#secrets.add(secret);
        this.#stored.add(secret);
      }
      this.#read.add(name);
    });
  }

  async write(name: string): Promise<void> {
    const fresh = this.#secrets.list().filter((secret) => !this.#stored.has(secret));
    if (fresh.length === 0) return;
    await this.#store.put(this.#nameOf(name), fresh);
    for (const secret of fresh) this.#stored.add(secret);
    this.#read.add(name);
  }
}
