import { inputError } from "../../../locales/input-errors.ts";
import type { CustomCode } from "../../../project/project.ts";
import type { Settings } from "../../../project/settings.ts";
import { VERSION } from "../../../util/peers.ts";
import { restoreFlows } from "../../snapshots.ts";
import { isNewer } from "../deployment.ts";
import { layoutOfRun } from "../names.ts";
import type { Submission } from "../records.ts";
import type { Store } from "../store.ts";
import { loadVariant, type Variant } from "../variants.ts";
import { RunHost } from "./run-host.ts";

/** A host outlasts the gap between one job and the next, and not a pause. */
const IDLE_MS = 5000;

interface Stay {
  host: Promise<RunHost>;
  users: number;
  timer?: NodeJS.Timeout;
}

/** The runs that a worker is at. */
export class RunHosts {
  readonly #store: Store;
  readonly #own: Settings;
  readonly #stays = new Map<string, Stay>();
  readonly #closing = new Set<Promise<void>>();
  #loading: Promise<unknown> = Promise.resolve();

  constructor(store: Store, own: Settings) {
    [this.#store, this.#own] = [store, own];
  }

  async use<Result>(runId: string, work: (host: RunHost) => Promise<Result>): Promise<Result> {
    const stay = this.#stays.get(runId) ?? { host: this.#open(runId), users: 0 };
    this.#stays.set(runId, stay);
    clearTimeout(stay.timer);
    stay.users += 1;
    try {
      const host = await stay.host.catch((error: unknown) => {
        this.#leave(runId, stay);
        throw error;
      });
      return await work(host);
    } finally {
      stay.users -= 1;
      if (stay.users === 0) stay.timer = setTimeout(() => this.#leave(runId, stay), IDLE_MS).unref();
    }
  }

  async close(): Promise<void> {
    for (const [runId, stay] of this.#stays) this.#leave(runId, stay);
    await Promise.all(this.#closing);
  }

  async #open(runId: string): Promise<RunHost> {
    const submission = await this.#store.get<Submission>(layoutOfRun(runId).submission);
    if (!submission) throw inputError("cloud.notInBucket", runId);
    if (isNewer(submission.version, VERSION)) throw inputError("cloud.olderWorker", submission.version, VERSION);
    const custom = { ...(await this.#load(submission.variant)), flows: await restoreFlows(submission.flowFiles) };
    return new RunHost(this.#store, submission, custom, this.#own);
  }

  /** One at a time, or a definition in one variant would be taken for one that another forgot to export. */
  #load(variant: Variant): Promise<CustomCode> {
    const loaded = this.#loading.then(() => loadVariant(this.#store, variant, this.#own));
    this.#loading = loaded.catch(() => {});
    return loaded;
  }

  #leave(runId: string, stay: Stay): void {
    if (this.#stays.get(runId) !== stay) return;
    this.#stays.delete(runId);
    const closing = stay.host.then((host) => host.close()).catch(() => {});
    this.#closing.add(closing);
    void closing.then(() => this.#closing.delete(closing));
  }
}
