import { existsSync, readdirSync } from "node:fs";
import type { EventOf, RunEvent } from "../../../core/run/event.ts";
import type { RunResult } from "../../../core/run/result.ts";
import { isOpen, mayLackStop, type RunStatus, type RunSummary, summaryOf } from "../../../core/run/status.ts";
import { type KnownSecret, Secrets } from "../../../core/secrets.ts";
import { RunProgress } from "../../../schedule/run-progress.ts";
import { CANCELLED } from "../../../schedule/stops.ts";
import { Database } from "./database.ts";
import { Leases } from "./leases.ts";
import { PLACES, withPlaces } from "./places.ts";
import { Vault } from "./vault.ts";

interface StoredEvent {
  /** Counts from 1 within its run. */
  seq: number;
  /** In milliseconds since 1970. */
  at: number;
  event: RunEvent;
}

interface RunRow {
  report_path: string;
  summary: string | null;
}

/** The sealed list of the secrets that were not known when the run was planned. */
export const LEARNT_SECRETS = "learnt secrets";
/** The others, where one of them is in the name of a file or a sheet. */
export const PLANNED_SECRETS = "planned secrets";
export const answerName = (questionId: string): string => `answer ${questionId}`;

/** A project's runs. Any process may read them, cancel and answer; only the holder of a Lease adds events. */
export class RunStore {
  readonly folder: string;
  /** For drivers alone. */
  readonly leases: Leases;
  readonly #database: Database;

  static existsIn = (folder: string): boolean => existsSync(Database.pathIn(folder));

  constructor(folder: string, hungAfterMs = Number.POSITIVE_INFINITY) {
    [this.folder, this.#database] = [folder, new Database(folder)];
    this.leases = new Leases(this.#database, hungAfterMs);
    // A driver may have been killed between ending its run and deleting the key.
    const keys = Vault.keysOf(this.#database);
    for (const runId of existsSync(keys) ? readdirSync(keys) : [])
      if (this.#find(runId)?.summary) new Vault(this.#database, runId).destroyKey();
  }

  /** Newest first. */
  list(limit = 50): RunSummary[] {
    const sql = "SELECT id, summary FROM runs ORDER BY started_at DESC LIMIT ?";
    const rows = this.#database.all<{ id: string; summary: string | null }>(sql, limit);
    return rows.map(({ id, summary }) => {
      const stored: RunSummary | undefined = summary ? JSON.parse(summary) : undefined;
      return stored && !mayLackStop(stored) ? stored : summaryOf(this.status(id));
    });
  }

  /** Newest first. */
  runIds(limit: number): string[] {
    const sql = "SELECT id FROM runs ORDER BY started_at DESC LIMIT ?";
    return this.#database.all<{ id: string }>(sql, limit).map(({ id }) => id);
  }

  /** A run's result or, until it has one, where it stands: with its waiting cases, their due times and its questions. */
  status(runId: string): RunStatus {
    return this.maskPlaces(runId, this.#status(runId));
  }

  /** The result of a run that has ended, with the names that lead to its workbooks' rows. */
  withPlaces(result: RunResult): RunResult {
    const sql = "SELECT data FROM sealed WHERE run_id = ? AND name = ?";
    const [row] = this.#database.all<{ data: string }>(sql, result.runId, PLACES);
    return row ? withPlaces(result, row.data) : result;
  }

  /** For what is to be shown. Until a run ends, its events have the names of its files whole, as its driver goes by them. */
  maskPlaces<Data>(runId: string, data: Data): Data {
    const known = [PLANNED_SECRETS, LEARNT_SECRETS].flatMap((name) => this.sealed<KnownSecret[]>(runId, name) ?? []);
    return new Secrets(known).redactPlaces(data);
  }

  #status(runId: string): RunStatus {
    const { is, isCancelled } = this.leases.driver(runId);
    const [row] = this.#database.all<{ outline: string }>("SELECT outline FROM outlines WHERE run_id = ?", runId);
    const sql =
      "SELECT event FROM events WHERE run_id = ? AND type != 'step-ended' AND (? OR type = 'run-ended') ORDER BY seq";
    const rows = this.#database.all<{ event: string }>(sql, runId, row ? 1 : 0);
    const events = rows.map(({ event }): RunEvent => JSON.parse(event));
    const last = events.at(-1);
    if (!row || last?.type === "run-ended") return (last as EventOf<"run-ended">).result;
    const isDriven = is === "alive" || (is === "silent" && isCancelled);
    const run = new RunProgress(events).describe(JSON.parse(row.outline), Date.now(), isDriven);
    // The request shows at once, though a driver that hangs has not recorded it.
    return this.#redact(runId, isCancelled ? { ...run, stopped: run.stopped ?? CANCELLED, questions: [] } : run);
  }

  /** To follow a run, ask again with the last `seq` that was given. */
  events(runId: string, after = 0): StoredEvent[] {
    const sql = "SELECT seq, at, event FROM events WHERE run_id = ? AND seq > ? ORDER BY seq";
    const rows = this.#database.all<{ seq: number; at: number; event: string }>(sql, runId, after);
    const events = rows.map(({ seq, at, event }) => ({ seq, at, event: JSON.parse(event) }));
    return events.length > 0 ? this.#redact(runId, events) : events;
  }

  /** The folder of its report, if it has one. */
  reportPath(runId: string): string | undefined {
    return this.#find(runId)?.report_path || undefined;
  }

  /** Its driver acts on this at once. If it has none, the next one does. */
  cancel(runId: string): void {
    const { epoch } = this.leases.driver(runId);
    const cancel = () => this.#database.run("UPDATE runs SET cancelled = 1 WHERE id = ?", runId);
    this.leases.despiteHungDriver(runId, epoch, () => this.#database.write(cancel), { toCancel: true });
  }

  /** Gives false if the question is not open. An empty answer declines it. The first answer stands. */
  answer(runId: string, questionId: string, text: string): boolean {
    const vault = new Vault(this.#database, runId);
    return this.#database.write(() => {
      const run = this.#status(runId);
      // A question's id may have its file's name in it.
      const question = (isOpen(run) ? run.questions : []).find(
        ({ id }) => this.maskPlaces(runId, id) === questionId && vault.get(answerName(id)) === undefined,
      );
      if (question) vault.put(answerName(question.id), text);
      return question !== undefined;
    });
  }

  /** Something that an unfinished run has sealed. */
  sealed<Data>(runId: string, name: string): Data | undefined {
    return new Vault(this.#database, runId).get<Data>(name);
  }

  /** When each run ended, the latest first, which have not, and which are not `prunable`. */
  ages(): { ended: Map<string, number>; unfinished: string[]; inherited: string[] } {
    const sql = `SELECT id, beat_at, summary ISNULL AS open, json_extract(summary, '$.prunable') ISNULL AS inherited
      FROM runs ORDER BY beat_at DESC`;
    const rows = this.#database.all<{ id: string; beat_at: number; open: number; inherited: number }>(sql);
    return {
      ended: new Map(rows.filter(({ open }) => !open).map(({ id, beat_at }) => [id, beat_at])),
      unfinished: rows.filter(({ open }) => open).map(({ id }) => id),
      inherited: rows.filter(({ inherited }) => inherited).map(({ id }) => id),
    };
  }

  /** Those of the runs that still have the events which led to their result. */
  withEvents(runIds: string[]): string[] {
    const sql = `SELECT value AS id FROM json_each(?)
      WHERE EXISTS (SELECT 1 FROM events WHERE run_id = value AND seq = 1)`;
    return this.#database.all<{ id: string }>(sql, JSON.stringify(runIds)).map(({ id }) => id);
  }

  /** For a run that has ended. It keeps its result, from which all that is shown of it is made. */
  forgetEvents(runId: string): void {
    const sql = "DELETE FROM events WHERE run_id = ? AND type != 'run-ended'";
    this.#database.write(() => this.#database.run(sql, runId), { sync: false });
  }

  /** For a run that has ended. */
  forget(runId: string): void {
    const remove = () => {
      for (const table of ["events", "sealed"]) this.#database.run(`DELETE FROM ${table} WHERE run_id = ?`, runId);
      this.#database.run("DELETE FROM runs WHERE id = ?", runId);
    };
    this.#database.write(remove, { sync: false });
  }

  compact(): void {
    this.#database.exec("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)");
  }

  /** Whether its file has been deleted or replaced since it was opened. */
  get isStale(): boolean {
    return this.#database.isStale;
  }

  close(): void {
    this.#database.close();
  }

  /** Until a run ends, its earlier events may hold what has only since turned out to be a secret. */
  #redact<Data>(runId: string, data: Data): Data {
    const secrets = new Secrets(this.sealed<KnownSecret[]>(runId, LEARNT_SECRETS));
    return secrets.redact(data);
  }

  #find(runId: string): RunRow | undefined {
    return this.#database.all<RunRow>("SELECT report_path, summary FROM runs WHERE id = ?", runId)[0];
  }
}
