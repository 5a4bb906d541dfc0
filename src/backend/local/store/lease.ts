import type { RunEvent } from "../../../core/run/event.ts";
import type { RunResult } from "../../../core/run/result.ts";
import { summaryOf } from "../../../core/run/status.ts";
import { errorSaying } from "../../../locales/input-errors.ts";
import { message } from "../../../locales/messages.ts";
import type { Database } from "./database.ts";
import type { Holder } from "./holder.ts";
import { PLACES, sealPlaces } from "./places.ts";
import { Vault } from "./vault.ts";

/** Another process has taken the run over. */
export class LeaseLost extends Error {
  override readonly name = "LeaseLost";
}

/** Losing one of these to a power cut costs no result: it follows from earlier events, or its case starts again. */
const UNSYNCED = new Set<RunEvent["type"]>(["run-started", "step-ended", "attempt-ended", "job-ended"]);

/**
 * The right to drive a run. Each takeover raises the run's epoch, and each write here is one transaction with a check
 * of it, so a driver that has been replaced changes nothing, however long it slept between deciding and writing.
 */
export class Lease {
  readonly runId: string;
  readonly epoch: number;
  readonly vault: Vault;
  /** The number of the run's last event. */
  seq: number;
  readonly #database: Database;

  constructor(database: Database, runId: string, epoch: number) {
    [this.#database, this.runId, this.epoch] = [database, runId, epoch];
    this.vault = new Vault(database, runId);
    const sql = "SELECT coalesce(max(seq), 0) AS seq FROM events WHERE run_id = ?";
    this.seq = database.all<{ seq: number }>(sql, runId)[0]?.seq ?? 0;
  }

  /** Does `work`, which may write files, while no takeover can happen. Throws LeaseLost if one has. */
  fence<Result>(work: () => Result, { sync = false } = {}): Result {
    const checked = () => {
      const sql = "UPDATE runs SET beat_at = ? WHERE id = ? AND epoch = ?";
      if (this.#database.run(sql, Date.now(), this.runId, this.epoch) === 0) throw this.#lost();
      return work();
    };
    return this.#database.write(checked, { sync });
  }

  /** Whether someone has cancelled the run. Throws LeaseLost like a write, but holds no one up. */
  isCancelled(): boolean {
    const sql = "SELECT cancelled FROM runs WHERE id = ? AND epoch = ?";
    const [row] = this.#database.all<{ cancelled: number }>(sql, this.runId, this.epoch);
    if (!row) throw this.#lost();
    return row.cancelled === 1;
  }

  /** Records a redacted event, and with it whatever must be sealed. */
  append(event: RunEvent, sealed: Record<string, unknown> = {}): void {
    const write = () => {
      this.#insert(event);
      for (const [name, data] of Object.entries(sealed)) this.vault.put(name, data);
    };
    this.fence(write, { sync: !UNSYNCED.has(event.type) });
    this.seq += 1;
  }

  /** Records the redacted result, and destroys all that was sealed. `mask` is given where the events still hold secrets. */
  end(whole: RunResult, mask?: <Data>(data: Data) => Data): void {
    const [database, { runId }] = [this.#database, this];
    const result = mask?.(whole) ?? whole;
    const places = mask && sealPlaces(whole, result);
    const write = () => {
      if (mask) this.#rewriteEvents(mask);
      this.#insert({ type: "run-ended", result });
      const summary = JSON.stringify(summaryOf(result));
      database.run("UPDATE runs SET summary = ?, holder = NULL WHERE id = ?", summary, runId);
      for (const table of ["sealed", "outlines"]) database.run(`DELETE FROM ${table} WHERE run_id = ?`, runId);
      if (places) database.run("INSERT INTO sealed VALUES (?, ?, ?)", runId, PLACES, places);
    };
    this.fence(write, { sync: true });
    this.seq += 1;
    this.vault.destroyKey();
    // The log still has the pages as they were before.
    if (mask) database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
  }

  /** Names the process that is to inherit the run. If it has already, this does nothing. */
  passTo(holder: Holder): void {
    const sql = "UPDATE runs SET holder = ?, beat_at = ? WHERE id = ? AND epoch = ?";
    this.#database.run(sql, JSON.stringify(holder), Date.now(), this.runId, this.epoch);
  }

  release(): void {
    try {
      this.#database.run("UPDATE runs SET holder = NULL WHERE id = ? AND epoch = ?", this.runId, this.epoch);
    } catch {
      // Others will see that this process has gone, or is silent.
    }
  }

  #lost(): LeaseLost {
    return errorSaying(message("cli.takenOver", this.runId), LeaseLost);
  }

  #insert(event: RunEvent): void {
    const values = [this.runId, this.seq + 1, Date.now(), event.type, JSON.stringify(event)];
    this.#database.run("INSERT INTO events VALUES (?, ?, ?, ?, ?)", ...values);
  }

  #rewriteEvents(mask: <Data>(data: Data) => Data): void {
    const sql = "SELECT seq, event FROM events WHERE run_id = ?";
    for (const { seq, event } of this.#database.all<{ seq: number; event: string }>(sql, this.runId)) {
      const masked = JSON.stringify(mask(JSON.parse(event)));
      if (masked !== event)
        this.#database.run("UPDATE events SET event = ? WHERE run_id = ? AND seq = ?", masked, this.runId, seq);
    }
  }
}
