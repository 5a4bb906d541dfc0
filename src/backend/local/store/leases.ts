import { dirname } from "node:path";
import type { Outline } from "../../../schedule/run-progress.ts";
import type { Database } from "./database.ts";
import { StoreError, UnknownRun } from "./errors.ts";
import { type Holder, holderOf, isGone, killHolder } from "./holder.ts";
import { Lease } from "./lease.ts";
import { Vault } from "./vault.ts";

interface DriverState {
  /** `silent`: it has missed its heartbeats, so it may have hung. */
  is: "alive" | "silent" | "gone";
  epoch: number;
  holder?: Holder | undefined;
  isCancelled: boolean;
}

interface RunRow {
  epoch: number;
  holder: string | null;
  beat_at: number;
  cancelled: number;
}

/** A cancelled run is to stop within the grace period, so the usual silence is not waited out. */
const CANCELLED_HUNG_AFTER_MS = 4000;

/** Who drives each run. */
export class Leases {
  readonly #database: Database;
  readonly #hungAfterMs: number;

  constructor(database: Database, hungAfterMs: number) {
    [this.#database, this.#hungAfterMs] = [database, hungAfterMs];
  }

  /** Throws UnknownRun for a run that is not here. */
  driver(runId: string, { toCancel = false } = {}): DriverState {
    const sql = "SELECT epoch, holder, beat_at, cancelled FROM runs WHERE id = ?";
    const [row] = this.#database.all<RunRow>(sql, runId);
    if (!row) throw new UnknownRun(runId, dirname(this.#database.path));
    const holder: Holder | undefined = row.holder ? JSON.parse(row.holder) : undefined;
    const isCancelled = row.cancelled === 1;
    const limit = isCancelled || toCancel ? Math.min(this.#hungAfterMs, CANCELLED_HUNG_AFTER_MS) : this.#hungAfterMs;
    const is = !holder || isGone(holder) ? "gone" : Date.now() - row.beat_at > limit ? "silent" : "alive";
    return { is, epoch: row.epoch, holder, isCancelled };
  }

  /** Stores a new run, with this process as its driver. */
  create(outline: Outline, sealed: Record<string, unknown>, reportPath = ""): Lease {
    const [database, { runId, startedAt }] = [this.#database, outline];
    const vault = new Vault(database, runId);
    vault.makeKey();
    const holder = JSON.stringify(holderOf(process.pid, false));
    const write = () => {
      database.run(
        "INSERT INTO runs VALUES (?, ?, ?, NULL, 1, ?, ?, 0)",
        runId,
        startedAt,
        reportPath,
        holder,
        Date.now(),
      );
      database.run("INSERT INTO outlines VALUES (?, ?)", runId, JSON.stringify(outline));
      for (const [name, data] of Object.entries(sealed)) vault.put(name, data);
    };
    try {
      database.write(write);
    } catch (error) {
      vault.destroyKey();
      throw error;
    }
    return new Lease(database, runId, 1);
  }

  /** Replaces the driver of that epoch. Of all who try, one gets a Lease. */
  takeOver(runId: string, epoch: number, { background = false } = {}): Lease | undefined {
    const sql =
      "UPDATE runs SET epoch = epoch + 1, holder = ?, beat_at = ? WHERE id = ? AND epoch = ? AND summary ISNULL";
    const holder = JSON.stringify(holderOf(process.pid, background));
    const take = () =>
      this.#database.run(sql, holder, Date.now(), runId, epoch)
        ? new Lease(this.#database, runId, epoch + 1)
        : undefined;
    return this.despiteHungDriver(runId, epoch, () => this.#database.write(take));
  }

  /** A driver that hung in the middle of a write holds SQLite's lock, which only its death frees. */
  despiteHungDriver<Result>(runId: string, epoch: number, write: () => Result, { toCancel = false } = {}): Result {
    try {
      return write();
    } catch (error) {
      if (!(error instanceof StoreError && error.isLocked)) throw error;
      const driver = this.driver(runId, { toCancel });
      if (driver.holder && driver.is === "silent" && driver.epoch === epoch)
        killHolder(driver.holder, { evenIfSuspended: true });
      return write();
    }
  }
}
