import { AsyncLocalStorage } from "node:async_hooks";
import { Context } from "@temporalio/activity";
import { executeJob } from "../../../execute/job.ts";
import { knownCause } from "../../../locales/input-errors.ts";
import { render } from "../../../locales/messages.ts";
import type { Settings } from "../../../project/settings.ts";
import { messageOf } from "../../../util/text.ts";
import { strayError } from "../../backend.ts";
import type { Cloud } from "../cloud.ts";
import { CloudError } from "../cloud-error.ts";
import { finishRun } from "../journal.ts";
import { layoutOfRun } from "../names.ts";
import type { JobActivities, RecordActivities, Turn, TurnReport } from "../workflow/protocol.ts";
import type { RunHost } from "./run-host.ts";
import { RunHosts } from "./run-hosts.ts";
import { takeTurn } from "./take-turn.ts";
import { salvage } from "./turn-log.ts";

const BEAT_MS = 500;

/** Heartbeats tell Temporal that the worker lives, and bring back word of a cancellation. */
function beating<Args extends unknown[], Result>(work: (...args: Args) => Promise<Result>) {
  return (...args: Args): Promise<Result> => {
    const context = Context.current();
    const timer = setInterval(() => context.heartbeat(), BEAT_MS);
    return work(...args).finally(() => clearInterval(timer));
  };
}

export const recordActivities = ({ store }: Cloud): RecordActivities => ({
  writePage: beating((runId, index, entries) => store.put(layoutOfRun(runId).page(index), entries)),
  salvage: beating((runId, turn) => salvage(store, runId, turn)),
  finish: beating((runId) => finishRun(store, runId)),
});

interface Running {
  host: RunHost;
  fault?: string;
}

/** Runs the turns that Temporal gives this worker. */
export class JobRunner {
  readonly activities: JobActivities = { takeTurn: beating((turn) => this.#take(turn)) };
  readonly #cloud: Cloud;
  readonly #hosts: RunHosts;
  readonly #execute: typeof executeJob;
  readonly #running = new Set<Running>();
  readonly #current = new AsyncLocalStorage<Running>();

  constructor(cloud: Cloud, own: Settings, execute = executeJob) {
    [this.#cloud, this.#hosts, this.#execute] = [cloud, new RunHosts(cloud.store, own), execute];
  }

  /**
   * An uncaught error may be a failed assertion, so no run that it may belong to can pass. Its async context narrows
   * that only to a variant, whose runs share modules and the connections that those keep open. With none, it is any run.
   */
  readonly onStrayError = (error: unknown): void => {
    const current = this.#current.getStore();
    const digestOf = ({ host }: Running) => host.submission.variant.digest;
    const others = [...this.#running].filter((running) => !current || digestOf(running) === digestOf(current));
    const suspects = new Set(current ? [current, ...others] : others);
    const message = [...suspects].reduce((text, { host }) => host.secrets.redact(text), render(strayError(error)));
    if (others.length === 0) this.#cloud.warn(message);
    for (const running of suspects) {
      const { submission } = running.host;
      running.fault = message;
      const stop = { reason: "broken", message } as const;
      this.#cloud.temporal.signal(submission.runId, "stop", stop).catch(async () => {
        // The turn's report may be lost in the same outage.
        await this.#cloud.store.put(layoutOfRun(submission.runId).fault, message).catch(() => {});
      });
    }
  };

  close(): Promise<void> {
    return this.#hosts.close();
  }

  async #take(turn: Turn): Promise<TurnReport> {
    let hasBegun = false;
    try {
      return await this.#hosts.use(turn.runId, async (host) => {
        hasBegun = true;
        const running: Running = { host };
        this.#running.add(running);
        const report = await this.#current
          .run(running, () => takeTurn(this.#cloud, host, turn, this.#execute))
          .finally(() => this.#running.delete(running));
        return { ...report, fault: report.fault ?? running.fault };
      });
    } catch (error) {
      if (hasBegun || error instanceof CloudError) throw error;
      return { chunks: [], modelCalls: 0, fault: messageOf(error), why: knownCause(error) };
    }
  }
}
