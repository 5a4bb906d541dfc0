import type { EventOf } from "../../core/run/event.ts";
import { type Answerer, HOLD_MS } from "../../execute/session/services.ts";
import type { RunLog } from "./run-log.ts";
import type { Lease } from "./store/lease.ts";
import { answerName } from "./store/run-store.ts";

/** Answers come by way of the store, whether from this terminal, another one or a web page. */
export class Answers implements Answerer {
  readonly #log: RunLog;
  readonly #lease: Lease;
  readonly isAttended: () => boolean;

  constructor(log: RunLog, lease: Lease, isAttended: () => boolean) {
    [this.#log, this.#lease, this.isAttended] = [log, lease, isAttended];
  }

  async ask(event: EventOf<"question-asked">, signal: AbortSignal): Promise<string | undefined> {
    const { id } = event.question;
    if (this.#read(id) === undefined) await this.#log.record(event);
    const deadline = Date.now() + HOLD_MS;
    while (this.#read(id) === undefined && this.isAttended() && Date.now() < deadline && !signal.aborted)
      await this.#log.changed();
    this.collect();
    return this.#read(id);
  }

  /** Records the answers that have come, which makes their cases due. */
  collect(): void {
    for (const { id } of this.#log.progress.asked.map(({ question }) => question))
      if (this.#read(id) !== undefined) void this.#log.record({ type: "question-answered", id });
  }

  #read = (questionId: string) => this.#lease.vault.get<string>(answerName(questionId));
}
