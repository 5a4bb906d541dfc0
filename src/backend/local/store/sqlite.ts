import { createRequire } from "node:module";
import { inputError } from "../../../locales/input-errors.ts";
import { messageOf } from "../../../util/text.ts";

/** libsql aborts the process on any other type. */
export type Value = string | number;

export interface Statement {
  all(...values: Value[]): unknown[];
  run(...values: Value[]): { changes: number };
}

/** What libsql and `node:sqlite` have in common. Each has its own name for being in a transaction. */
export interface Connection {
  readonly inTransaction?: boolean;
  readonly isTransaction?: boolean;
  exec(sql: string): void;
  prepare(sql: string): Statement;
  close(): void;
}

type Sqlite = new (path: string, options: { timeout: number }) => Connection;

const require = createRequire(import.meta.url);

/** Before 22.16, Node's has no time limit for locks. That came with `location`. */
function nodeSqlite(): Sqlite | undefined {
  const found: Sqlite | undefined = Object(process.getBuiltinModule("node:sqlite")).DatabaseSync;
  return found && "location" in found.prototype ? found : undefined;
}

/** libsql has no build for Windows on ARM, and on other PCs needs a runtime that a clean Windows lacks. */
export function loadSqlite(): Sqlite {
  try {
    return require("libsql");
  } catch (error) {
    const fallback = nodeSqlite();
    if (fallback) return fallback;
    throw inputError("platform.noSqlite", messageOf(error).split("\n")[0] ?? "");
  }
}
