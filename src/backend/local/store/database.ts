import { chmodSync, existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { inputError } from "../../../locales/input-errors.ts";
import { InputError } from "../../../util/input-error.ts";
import { StoreError } from "./errors.ts";
import { type Connection, loadSqlite, type Statement, type Value } from "./sqlite.ts";

/** Version 1 has one more table, `results`, which an older Sayso writes to and nothing reads. It is used as it is. */
const SCHEMA_VERSION = 2;

/** `sealed` holds all that may be secret, encrypted, and but for `PLACES` only until its run ends. All else is redacted. */
const SCHEMA = `
CREATE TABLE runs (
  id TEXT PRIMARY KEY, started_at TEXT NOT NULL, report_path TEXT NOT NULL, summary TEXT,
  epoch INTEGER NOT NULL, holder TEXT, beat_at INTEGER NOT NULL, cancelled INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE outlines (run_id TEXT PRIMARY KEY, outline TEXT NOT NULL);
CREATE TABLE events (
  run_id TEXT NOT NULL, seq INTEGER NOT NULL, at INTEGER NOT NULL, type TEXT NOT NULL, event TEXT NOT NULL,
  PRIMARY KEY (run_id, seq)
);
CREATE TABLE sealed (run_id TEXT NOT NULL, name TEXT NOT NULL, data TEXT NOT NULL, PRIMARY KEY (run_id, name));
PRAGMA user_version = ${SCHEMA_VERSION};`;

const BUSY_MS = 5000;

const inodeOf = (path: string) => statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;

/** The SQLite file, which any number of processes share. */
export class Database {
  readonly path: string;
  readonly #connection: Connection;
  readonly #inode: bigint | undefined;
  readonly #statements = new Map<string, Statement>();

  static pathIn = (folder: string): string => join(folder, "runs.db");

  constructor(folder: string) {
    this.path = Database.pathIn(folder);
    this.#connection = this.guard(() => {
      const Sqlite = loadSqlite();
      if (!existsSync(this.path)) createFile(folder);
      return new Sqlite(this.path, { timeout: BUSY_MS });
    });
    this.#inode = inodeOf(this.path);
    const version = () => this.all<{ user_version: number }>("PRAGMA user_version")[0]?.user_version ?? 0;
    if (version() > SCHEMA_VERSION) {
      throw inputError("cli.newerStore", this.path, version(), SCHEMA_VERSION);
    }
    this.exec("PRAGMA secure_delete = ON");
    if (version() > 0) return;
    this.#useWriteAheadLog();
    this.write(() => version() === 0 && this.exec(SCHEMA), { sync: false });
  }

  get isStale(): boolean {
    return inodeOf(this.path) !== this.#inode;
  }

  guard<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw error instanceof InputError ? error : new StoreError(this.path, error);
    }
  }

  exec(sql: string): void {
    this.guard(() => this.#connection.exec(sql));
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.guard(() => this.#prepare(sql).all(...values) as Row[]);
  }

  /** Gives the number of rows changed. */
  run(sql: string, ...values: Value[]): number {
    return this.guard(() => this.#prepare(sql).run(...values).changes);
  }

  /** A transaction that no other writer overlaps. Any outlasts a kill; with `sync` it outlasts a power cut too. */
  write<Result>(work: () => Result, { sync = true } = {}): Result {
    this.exec(`PRAGMA synchronous = ${sync ? "FULL" : "NORMAL"}; BEGIN IMMEDIATE`);
    try {
      const result = work();
      this.exec("COMMIT");
      return result;
    } finally {
      if (this.#connection.inTransaction ?? this.#connection.isTransaction) this.exec("ROLLBACK");
    }
  }

  close(): void {
    this.#statements.clear();
    this.#connection.close();
  }

  #prepare(sql: string): Statement {
    const statement = this.#statements.get(sql) ?? this.#connection.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  /** SQLite does not wait its turn for this one change, which two first runs may make at once. */
  #useWriteAheadLog(deadline = Date.now() + BUSY_MS): void {
    for (;;) {
      try {
        this.exec("PRAGMA synchronous = NORMAL; PRAGMA journal_mode = WAL");
        return;
      } catch (error) {
        if (!(error instanceof StoreError && error.isLocked) || Date.now() > deadline) throw error;
      }
    }
  }
}

/** What a first run of a workbook puts in the folder before it is stored. */
const MADE_EARLIER = "originals";

/** SQLite gives its other files the mode of this one. */
function createFile(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // A folder that the user named may hold other things, which are not to be hidden from Git or from anyone.
  if (basename(folder) === ".sayso" || readdirSync(folder).every((name) => name === MADE_EARLIER)) {
    chmodSync(folder, 0o700);
    writeFileSync(join(folder, ".gitignore"), "*\n", { mode: 0o600 });
  }
  writeFileSync(Database.pathIn(folder), "", { flag: "a", mode: 0o600 });
}
