import type { KnownSecret, Secrets } from "../../core/secrets.ts";
import { inBatches } from "./in-batches.ts";
import { layoutOfRun } from "./names.ts";
import type { Store } from "./store.ts";

const keyOf = (secret: KnownSecret) => JSON.stringify(secret);

/** The secrets that a run's jobs have come upon, which every worker and every reader must mask. */
export class LearntSecrets {
  readonly #store: Store;
  readonly #nameOf: (name?: string) => string;
  readonly #secrets: Secrets;
  readonly #read = new Set<string>();
  readonly #stored: Set<string>;

  constructor(store: Store, runId: string, secrets: Secrets) {
    [this.#store, this.#nameOf, this.#secrets] = [store, layoutOfRun(runId).learnt, secrets];
    this.#stored = new Set(secrets.known().map(keyOf));
  }

  async read(): Promise<void> {
    const names = (await this.#store.bucket.list(this.#nameOf())).filter((name) => !this.#read.has(name));
    await inBatches(names, async (name) => {
      for (const secret of (await this.#store.get<KnownSecret[]>(this.#nameOf(name))) ?? []) {
        this.#secrets.addAll([secret]);
        this.#stored.add(keyOf(secret));
      }
      this.#read.add(name);
    });
  }

  async write(name: string): Promise<void> {
    const fresh = this.#secrets.known().filter((secret) => !this.#stored.has(keyOf(secret)));
    if (fresh.length === 0) return;
    await this.#store.put(this.#nameOf(name), fresh);
    for (const secret of fresh) this.#stored.add(keyOf(secret));
    this.#read.add(name);
  }
}
