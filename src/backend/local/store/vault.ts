import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { decrypt, encrypt } from "../../cipher.ts";
import type { Database } from "./database.ts";

/**
 * What a run needs and must not show: its tests, answers and saved browser state. It is encrypted with a key of the
 * run's own, so that once the key is deleted, whatever SQLite has left in its log or its free pages is noise.
 */
export class Vault {
  readonly #database: Database;
  readonly #runId: string;
  readonly #keyFile: string;
  #key: Buffer | undefined;

  static keysOf = (database: Database): string => join(dirname(database.path), "keys");

  constructor(database: Database, runId: string) {
    [this.#database, this.#runId] = [database, runId];
    this.#keyFile = join(Vault.keysOf(database), runId);
  }

  makeKey(): void {
    this.#database.guard(() => {
      mkdirSync(dirname(this.#keyFile), { recursive: true, mode: 0o700 });
      writeFileSync(this.#keyFile, randomBytes(32), { mode: 0o600, flag: "wx", flush: true });
    });
  }

  destroyKey(): void {
    rmSync(this.#keyFile, { force: true });
  }

  /** Call it in a transaction. */
  put(name: string, data: unknown): void {
    const sealed = encrypt(this.#readKey(), Buffer.from(JSON.stringify(data))).toString("base64");
    this.#database.run("INSERT OR REPLACE INTO sealed VALUES (?, ?, ?)", this.#runId, name, sealed);
  }

  get<Data>(name: string): Data | undefined {
    const sql = "SELECT data FROM sealed WHERE run_id = ? AND name = ?";
    // The key goes when the run ends, which may be at any moment.
    if (!this.#hasKey()) return undefined;
    const [row] = this.#database.all<{ data: string }>(sql, this.#runId, name);
    if (!row) return undefined;
    const sealed = Buffer.from(row.data, "base64");
    return this.#database.guard(() => JSON.parse(decrypt(this.#readKey(), sealed).toString()));
  }

  #hasKey(): boolean {
    try {
      return Boolean(this.#readKey());
    } catch (error) {
      if (existsSync(this.#keyFile)) throw error;
      return false;
    }
  }

  #readKey(): Buffer {
    this.#key ??= this.#database.guard(() => readFileSync(this.#keyFile));
    return this.#key;
  }
}
