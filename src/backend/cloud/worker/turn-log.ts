import type { RunEvent } from "../../../core/run/event.ts";
import { type Evidence, pathOfEvidence } from "../../../core/run/evidence.ts";
import { Abandonment } from "../../../execute/session/errors.ts";
import { message } from "../../../locales/messages.ts";
import { layoutOfRun } from "../names.ts";
import type { Chunk } from "../records.ts";
import type { Store } from "../store.ts";
import type { Turn, TurnReport } from "../workflow/protocol.ts";
import { skeletonOfEvents } from "../workflow/skeleton.ts";
import type { RunHost } from "./run-host.ts";

/** Stores a turn's events as they come, so that a case which has ended outlives its worker. */
export class TurnLog {
  readonly report: TurnReport = { chunks: [], modelCalls: 0 };
  /** Set once nothing more is to be stored, with the reason. The attempt then counts as lost. */
  lost: { reason: unknown } | undefined;
  readonly #stopping = new AbortController();
  /** Aborts when the job is to stop. */
  readonly signal = this.#stopping.signal;
  readonly #store: Store;
  readonly #host: RunHost;
  readonly #turn: Turn;
  readonly #layout: ReturnType<typeof layoutOfRun>;
  readonly #unstored: RunEvent[] = [];
  #saved = 0;

  constructor(store: Store, host: RunHost, turn: Turn) {
    [this.#store, this.#host, this.#turn, this.#layout] = [store, host, turn, layoutOfRun(turn.runId)];
  }

  /** It never throws, as a fault of the bucket is no verdict on a case. */
  async record(event: RunEvent): Promise<void> {
    this.#unstored.push(event);
    if (event.type === "step-ended") this.report.modelCalls += event.step.usage?.modelCalls ?? 0;
    if (event.type === "step-ended" || this.lost) return;
    const [{ number }, { chunks, modelCalls }] = [this.#turn, this.report];
    const chunk: Chunk = { events: this.#host.secrets.redact(this.#unstored.splice(0)), modelCalls };
    try {
      await this.#host.learnt.write(`${number}-${chunks.length}`);
      await this.#store.put(this.#layout.chunk(number, chunks.length), chunk);
      chunks.push(skeletonOfEvents(chunk.events));
    } catch (error) {
      this.lose(error);
    }
  }

  async saveEvidence(kind: Evidence, content: Buffer): Promise<string> {
    const path = pathOfEvidence(kind, `${this.#turn.number}-${++this.#saved}`);
    if (!this.lost) await this.#store.putBytes(this.#layout.artifact(path), content).catch((error) => this.lose(error));
    return path;
  }

  stop(reason: Error): void {
    this.#stopping.abort(reason);
  }

  lose(reason: unknown, how: Error = new Abandonment(message("lost.attempt"))): void {
    this.lost ??= { reason };
    this.stop(how);
  }
}

export async function salvage(store: Store, runId: string, turn: number): Promise<TurnReport> {
  const report: TurnReport = { chunks: [], modelCalls: 0 };
  for (;;) {
    const chunk = await store.get<Chunk>(layoutOfRun(runId).chunk(turn, report.chunks.length));
    if (!chunk) return report;
    report.chunks.push(skeletonOfEvents(chunk.events));
    report.modelCalls = chunk.modelCalls;
  }
}
