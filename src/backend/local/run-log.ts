import { EventEmitter, once, setMaxListeners } from "node:events";
import type { Reporter, RunEvent } from "../../core/run/event.ts";
import { type KnownSecret, Secrets } from "../../core/secrets.ts";
import { Abandonment, Cancellation, cancellationOf } from "../../execute/session/errors.ts";
import { whyOf } from "../../locales/input-errors.ts";
import { because, causeOf, message } from "../../locales/messages.ts";
import { suspectsOf } from "../../resolve/typed-values.ts";
import { RunProgress } from "../../schedule/run-progress.ts";
import { Schedule } from "../../schedule/schedule.ts";
import { broadcaster } from "./broadcaster.ts";
import { isDiskFull, StoreError } from "./store/errors.ts";
import { type Lease, LeaseLost } from "./store/lease.ts";
import { LEARNT_SECRETS } from "./store/run-store.ts";
import type { Submission } from "./submission.ts";

/** A driver's view of its run. An event reaches the store first, and only then the scheduler and the reporters. */
export class RunLog {
  readonly schedule: Schedule;
  readonly progress = new RunProgress();
  readonly secrets = new Secrets();
  /** Set once this process has stopped driving a run that has not ended: with the fault, if there was one. */
  left: { fault?: unknown } | undefined;
  readonly #cancel = new AbortController();
  /** Aborts when attempts are to stop. */
  readonly signal = this.#cancel.signal;
  readonly broadcast: (redacted: RunEvent) => Promise<void>;
  readonly #lease: Lease;
  readonly #changes = new EventEmitter().setMaxListeners(0);
  readonly #plannedSecrets: number;
  #sealedSecrets: number;

  constructor({ jobs, settings, secrets }: Submission, lease: Lease, reporters: Reporter[]) {
    this.schedule = new Schedule(jobs, settings);
    const learnt = lease.vault.get<KnownSecret[]>(LEARNT_SECRETS) ?? [];
    this.secrets.addAll([...secrets, ...learnt]);
    this.secrets.suspect(suspectsOf(jobs));
    [this.#lease, this.#plannedSecrets, this.#sealedSecrets] = [lease, secrets.length, learnt.length];
    this.broadcast = broadcaster(reporters, (error) => this.fail(error));
    setMaxListeners(0, this.signal);
  }

  get learntSecrets(): KnownSecret[] {
    return this.secrets.known(this.#plannedSecrets);
  }

  /** Takes in an event that the store has. */
  replay(event: RunEvent): void {
    this.schedule.record(event);
    this.progress.record(event);
    if (event.type === "run-stopping") this.#cancel.abort(cancellationOf(event.stop));
  }

  /** It never throws: an event that cannot be stored makes this process leave the run, and is dropped. */
  async record(event: RunEvent, sealed: Record<string, unknown> = {}): Promise<void> {
    if (this.left) return;
    const [redacted, learnt] = [this.secrets.redact(event), this.learntSecrets];
    try {
      this.#lease.append(
        redacted,
        learnt.length > this.#sealedSecrets ? { ...sealed, [LEARNT_SECRETS]: learnt } : sealed,
      );
    } catch (error) {
      return this.leave(error);
    }
    this.#sealedSecrets = learnt.length;
    this.replay(event);
    this.wake();
    await this.broadcast(redacted);
  }

  /** Ends the run as an error, unless the fault is one after which it can be resumed. */
  fail(error: unknown): void {
    if (error instanceof LeaseLost || error instanceof StoreError || isDiskFull(error)) this.leave(error);
    else
      void this.record({ type: "run-stopping", stop: { reason: "broken", ...because(message("text", whyOf(error))) } });
  }

  leave(fault?: unknown): void {
    this.left ??= { fault };
    this.#cancel.abort(
      fault instanceof LeaseLost ? new Abandonment(causeOf(fault)) : new Cancellation(message("stop.left")),
    );
    this.wake();
  }

  wake(): void {
    this.#changes.emit("change");
  }

  /** Resolves at the next event or heartbeat. */
  async changed(): Promise<void> {
    await once(this.#changes, "change");
  }
}
