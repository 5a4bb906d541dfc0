// Keys are kept with the user and not with the project, whose folder gets copied, cached and sent around.
import { randomBytes } from "node:crypto";
import {
  accessSync,
  constants,
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";

const KEY_BYTES = 32;
const RUN_KEY = /^[\da-f]{24}\.key$/;
/** A run's key outlives a project that is deleted with the run unfinished. */
const FORGOTTEN_AFTER_MS = 2 * 366 * 86_400_000;

export function keysFolder(): string {
  const { SAYSO_KEY_DIR, XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  return resolve(
    SAYSO_KEY_DIR || join(XDG_STATE_HOME || LOCALAPPDATA || join(homedir(), ".local/state"), "sayso/keys"),
  );
}

export function canKeepKeys(): boolean {
  try {
    mkdirSync(keysFolder(), { recursive: true, mode: 0o700 });
    accessSync(keysFolder(), constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

function writePrivately(path: string, content: Buffer | string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(path, content, { mode: 0o600, flag: "wx", flush: true });
}

function dropForgotten(folder: string): void {
  for (const name of readdirSync(folder).filter((each) => RUN_KEY.test(each))) {
    const madeAt = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs;
    if (madeAt && Date.now() - madeAt > FORGOTTEN_AFTER_MS) rmSync(join(folder, name), { force: true });
  }
}

/**
 * A key that the project knows by name only, which is in the file at `label`. That file has the key itself if an older
 * release made it, or if the user has no folder to write in.
 */
export class KeyFile {
  readonly #label: string;

  constructor(label: string) {
    this.#label = label;
  }

  make(): void {
    const [key, name] = [randomBytes(KEY_BYTES), `${randomBytes(12).toString("hex")}.key`];
    let label: Buffer | string = name;
    try {
      writePrivately(join(keysFolder(), name), key);
      dropForgotten(keysFolder());
    } catch {
      label = key;
    }
    writePrivately(this.#label, label);
  }

  /** Gives nothing if the key has gone, or is another user's. */
  read(): Buffer | undefined {
    const label = readIfThere(this.#label);
    const path = pathNamed(label);
    return path ? readIfThere(path) : label;
  }

  destroy(): void {
    for (const path of [pathNamed(readIfThere(this.#label)), this.#label]) if (path) rmSync(path, { force: true });
  }
}

/** The user's one key for what outlasts a run of a workbook. It is never dropped, as a copy may be wanted years later. */
export function keyOfWorkbooks({ mayMake = false } = {}): Buffer | undefined {
  const path = join(keysFolder(), "workbooks.key");
  if (mayMake && !existsSync(path)) {
    // A link appears whole or not at all, whoever else is making the key at this moment.
    const draft = `${path}.${process.pid}`;
    try {
      writePrivately(draft, randomBytes(KEY_BYTES));
      linkSync(draft, path);
    } catch {
      // There is another's key by now, or no folder for one.
    }
    if (existsSync(draft)) rmSync(draft);
  }
  return readIfThere(path);
}

const pathNamed = (label: Buffer | undefined) =>
  label && RUN_KEY.test(label.toString()) ? join(keysFolder(), label.toString()) : undefined;

function readIfThere(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch (error) {
    if (["ENOENT", "ENOTDIR", "EACCES"].includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
    throw error;
  }
}
