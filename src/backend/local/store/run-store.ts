import { existsSync, readdirSync } from "node:fs";
import type { EventOf, RunEvent } from "../../../core/event.ts";
import { InputError } from "../../../core/input-error.ts";
import { Secrets } from "../../../core/secrets.ts";
import { isOpen, type RunStatus, type RunSummary } from "../../../core/status.ts";
import { type Outline, Standing } from "../../../schedule/standing.ts";
import { Database, StoreError } from "./database.ts";
import { type CaseName, nameInHistory, type PastResult, summaryOf } from "./history.ts";
import { type Holder, holderOf, isGone, killHolder } from "./holder.ts";
import { Lease } from "./lease.ts";
import { Vault } from "./vault.ts";

export interface StoredEvent {
  /** Counts from 1 within its run. */
  seq: number;
  /** In milliseconds since 1970. */
  at: number;
  event: RunEvent;
}

export interface DriverState {
  /** `silent`: it has missed its heartbeats, so it may have hung. */
  is: "alive" | "silent" | "gone";
  epoch: number;
  holder?: Holder | undefined;
}

interface RunRow {
  report_path: string;
  summary: string | null;
  epoch: number;
  holder: string | null;
  beat_at: number;
}

/** Older runs keep their results, and lose the events that led to them. */
const RUNS_WITH_EVENTS = 20;

/** The sealed list of the secrets that were not known when the run was planned. */
export const LEARNT_SECRETS = "learnt secrets";
export const answerName = (questionId: string): string => `answer ${questionId}`;

/** A project's runs. Any process may read them, cancel and answer; only the holder of a Lease adds events. */
export class RunStore {
  readonly folder: string;
  readonly #database: Database;
  readonly #hungAfterMs: number;

  static existsIn = (folder: string): boolean => existsSync(Database.pathIn(folder));

  constructor(folder: string, hungAfterMs = Number.POSITIVE_INFINITY) {
    [this.folder, this.#database, this.#hungAfterMs] = [folder, new Database(folder), hungAfterMs];
    // A driver may have been killed between ending its run and deleting the key.
    const keys = Vault.keysOf(this.#database);
    for (const runId of existsSync(keys) ? readdirSync(keys) : [])
      if (this.#find(runId)?.summary) new Vault(this.#database, runId).destroyKey();
  }

  /** Newest first. */
  list(limit = 50): RunSummary[] {
    const sql = "SELECT id, summary FROM runs ORDER BY started_at DESC LIMIT ?";
    const rows = this.#database.all<{ id: string; summary: string | null }>(sql, limit);
    return rows.map(({ id, summary }) => (summary ? JSON.parse(summary) : summaryOf(this.status(id))));
  }

  /** A run's result or, until it has one, where it stands: with its waiting cases, their due times and its questions. */
  status(runId: string): RunStatus {
    const isDriven = this.driver(runId).is === "alive";
    const [row] = this.#database.all<{ outline: string }>("SELECT outline FROM outlines WHERE run_id = ?", runId);
    const sql =
      "SELECT event FROM events WHERE run_id = ? AND type != 'step-ended' AND (? OR type = 'run-ended') ORDER BY seq";
    const rows = this.#database.all<{ event: string }>(sql, runId, row ? 1 : 0);
    const events = rows.map(({ event }): RunEvent => JSON.parse(event));
    const last = events.at(-1);
    if (!row || last?.type === "run-ended") return (last as EventOf<"run-ended">).result;
    return this.#redact(runId, new Standing(events).describe(JSON.parse(row.outline), Date.now(), isDriven));
  }

  /** To follow a run, ask again with the last `seq` that was given. */
  events(runId: string, after = 0): StoredEvent[] {
    const sql = "SELECT seq, at, event FROM events WHERE run_id = ? AND seq > ? ORDER BY seq";
    const rows = this.#database.all<{ seq: number; at: number; event: string }>(sql, runId, after);
    const events = rows.map(({ seq, at, event }) => ({ seq, at, event: JSON.parse(event) }));
    return events.length > 0 ? this.#redact(runId, events) : events;
  }

  /** A case's results in the runs that have ended, newest first. */
  history(test: CaseName, limit = 50): PastResult[] {
    const sql = `SELECT run_id AS runId, started_at AS startedAt, status, attempt, duration_ms AS durationMs
      FROM results JOIN runs ON id = run_id WHERE file = ? AND name = ? ORDER BY started_at DESC LIMIT ?`;
    return this.#database.all(sql, test.source.file, nameInHistory(test), limit);
  }

  /** The folder of its report, if it has one. */
  reportPath(runId: string): string | undefined {
    return this.#find(runId)?.report_path || undefined;
  }

  /** Its driver acts on this at once. If it has none, the next one does. */
  cancel(runId: string): void {
    const { epoch } = this.driver(runId);
    const cancel = () => this.#database.run("UPDATE runs SET cancelled = 1 WHERE id = ?", runId);
    this.#despiteHungDriver(runId, epoch, () => this.#database.write(cancel));
  }

  /** Gives false if the question is not open. An empty answer declines it. The first answer stands. */
  answer(runId: string, questionId: string, text: string): boolean {
    const vault = new Vault(this.#database, runId);
    return this.#database.write(() => {
      const run = this.status(runId);
      if (!isOpen(run) || !run.questions.some(({ id }) => id === questionId)) return false;
      if (vault.get(answerName(questionId)) !== undefined) return false;
      vault.put(answerName(questionId), text);
      return true;
    });
  }

  /** Throws an InputError for a run that is not here. */
  driver(runId: string): DriverState {
    const row = this.#find(runId);
    if (!row) throw unknownRun(runId, this.folder);
    const holder: Holder | undefined = row.holder ? JSON.parse(row.holder) : undefined;
    const isSilent = Date.now() - row.beat_at > this.#hungAfterMs;
    return { is: !holder || isGone(holder) ? "gone" : isSilent ? "silent" : "alive", epoch: row.epoch, holder };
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
      database.run(`DELETE FROM events WHERE type != 'run-ended' AND run_id IN
        (SELECT id FROM runs WHERE summary NOTNULL ORDER BY started_at DESC LIMIT 5 OFFSET ${RUNS_WITH_EVENTS})`);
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
    return this.#despiteHungDriver(runId, epoch, () => this.#database.write(take));
  }

  close(): void {
    this.#database.close();
  }

  /** A driver that hung in the middle of a write holds SQLite's lock, which only its death frees. */
  #despiteHungDriver<Result>(runId: string, epoch: number, write: () => Result): Result {
    try {
      return write();
    } catch (error) {
      if (!(error instanceof StoreError && error.isLocked)) throw error;
      const driver = this.driver(runId);
      if (driver.holder && driver.is === "silent" && driver.epoch === epoch)
        killHolder(driver.holder, { evenIfSuspended: true });
      return write();
    }
  }

  /** Until a run ends, its earlier events may hold what has only since turned out to be a secret. */
  #redact<Data>(runId: string, data: Data): Data {
    const secrets = new Secrets();
    for (const secret of new Vault(this.#database, runId).get<string[]>(LEARNT_SECRETS) ?? []) secrets.add(secret);
    return secrets.redact(data);
  }

  #find(runId: string): RunRow | undefined {
    return this.#database.all<RunRow>("SELECT * FROM runs WHERE id = ?", runId)[0];
  }
}

export const unknownRun = (runId: string, folder: string): InputError =>
  new InputError(
    `There is no run "${runId}" in ${folder}. Use the folder that it was started in; \`sayso list-runs\` lists them.`,
  );
