import { dirname, join } from "node:path";
import { inputError } from "../../../locales/input-errors.ts";
import { decrypt, encrypt } from "../../cipher.ts";
import { KeyFile, keysFolder } from "../../keys.ts";
import type { Database } from "./database.ts";

export const missingKey = (runId: string): Error => inputError("key.missing", runId, keysFolder());

/**
 * What a run needs and must not show: its tests, answers and saved browser state. It is encrypted with a key of the
 * run's own, so that once the key is deleted, whatever SQLite has left in its log or its free pages is noise.
 */
export class Vault {
  readonly #database: Database;
  readonly #runId: string;
  readonly #keyFile: KeyFile;
  #key: Buffer | undefined;

  static keysOf = (database: Database): string => join(dirname(database.path), "keys");

  constructor(database: Database, runId: string) {
    [this.#database, this.#runId] = [database, runId];
    this.#keyFile = new KeyFile(join(Vault.keysOf(database), runId));
  }

  makeKey(): void {
    this.#database.guard(() => this.#keyFile.make());
  }

  destroyKey(): void {
    this.#keyFile.destroy();
  }

  /** Call it in a transaction. */
  put(name: string, data: unknown): void {
    const key = this.#readKey();
    if (!key) throw missingKey(this.#runId);
    const sealed = encrypt(key, Buffer.from(JSON.stringify(data))).toString("base64");
    this.#database.run("INSERT OR REPLACE INTO sealed VALUES (?, ?, ?)", this.#runId, name, sealed);
  }

  get<Data>(name: string): Data | undefined {
    const sql = "SELECT data FROM sealed WHERE run_id = ? AND name = ?";
    // The key goes when the run ends, which may be at any moment.
    const key = this.#readKey();
    const [row] = key ? this.#database.all<{ data: string }>(sql, this.#runId, name) : [];
    if (!key || !row) return undefined;
    const sealed = Buffer.from(row.data, "base64");
    return this.#database.guard(() => JSON.parse(decrypt(key, sealed).toString()));
  }

  #readKey(): Buffer | undefined {
    this.#key ??= this.#database.guard(() => this.#keyFile.read());
    return this.#key;
  }
}
