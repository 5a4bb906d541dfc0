import { createHash, randomBytes } from "node:crypto";
import { renameSync, statSync } from "node:fs";
import { access, constants, mkdir, open, readdir, readFile, realpath, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { whyOf } from "../../locales/input-errors.ts";
import { message } from "../../locales/messages.ts";
import { type Fence, unfenced } from "../../util/fence.ts";
import { whenReleased } from "../../util/held-files.ts";
import { isRunning } from "../../util/processes.ts";
import { statIfThere } from "../files.ts";
import { isCsv, resultsPathOf } from "./csv.ts";
import { ChangedError, SaveError } from "./save-error.ts";
import type { Workbook } from "./workbook.ts";

/** The files that Excel and WPS, and LibreOffice, keep beside a workbook while it is open. */
const lockFilesOf = (name: string) => [`~$${name}`, `.~${name}`, `.~lock.${name}#`];
/** A draft's name has its process's id, and a random part, as one process may save several workbooks of a folder at once. */
const draftName = () => `.sayso-${process.pid}-${randomBytes(4).toString("hex")}.tmp`;
const DRAFT = /^\.sayso-(\d+)(?:-[\da-f]+)?\.tmp$/;

/** Whoever looks at `path` finds the old bytes or the new ones, whenever this process is killed. */
async function replace(
  path: string,
  bytes: Uint8Array,
  mode: number,
  fence: Fence,
  beforeRename?: () => Promise<void>,
) {
  const draft = join(dirname(path), draftName());
  try {
    const file = await open(draft, "w", mode);
    try {
      await file.writeFile(bytes);
      await file.chmod(mode);
      await file.sync();
    } finally {
      await file.close();
    }
    await whenReleased(async () => {
      await beforeRename?.();
      fence(() => renameSync(draft, path));
    });
  } finally {
    await rm(draft, { force: true });
  }
}

/** Encrypts a workbook's copy. */
export type Seal = (bytes: Uint8Array) => Uint8Array;
const SEALED = ".sealed";

export interface SaveOptions {
  fence?: Fence | undefined;
  seal?: Seal | undefined;
  /** The workbook's name, with any secret in it masked. */
  shownName?: string | undefined;
}

/** Replaces a workbook on disk, but never one that someone has open or has changed. */
export class WorkbookFile {
  /** Where the workbook is kept as it was before the first save. */
  readonly originalCopy: string;
  readonly #workbook: Workbook;
  readonly #fence: Fence;
  readonly #seal: Seal | undefined;
  #onDisk: Uint8Array;

  constructor(workbook: Workbook, originalsFolder: string, { fence = unfenced, seal, shownName }: SaveOptions = {}) {
    [this.#fence, this.#seal] = [fence, seal];
    const results = isCsv(workbook.path)
      ? statSync(resultsPathOf(workbook.path), { throwIfNoEntry: false })
      : undefined;
    const digest = createHash("sha256")
      .update(workbook.bytes)
      .update(String(results?.mtimeMs ?? ""))
      .digest("hex")
      .slice(0, 12);
    // Windows allows no star in a name.
    const name = basename(resultsPathOf(shownName ?? workbook.path)).replaceAll("*", "_");
    this.originalCopy = join(originalsFolder, digest, name + (seal ? SEALED : ""));
    this.#workbook = workbook;
    this.#onDisk = workbook.bytes;
  }

  /** Throws a SaveError if a save would be refused now. */
  async check(): Promise<void> {
    const name = resultsPathOf(this.#workbook.name);
    try {
      const path = await this.#target();
      for (const lock of lockFilesOf(basename(path))) {
        if (!(await statIfThere(join(dirname(path), lock)))) continue;
        throw new SaveError(message("sheet.isOpen", name, lock));
      }
      await access(dirname(path), constants.W_OK);
      if (isCsv(this.#workbook.path)) return;
      // Opening it for writing fails on Windows while Excel has it, and anywhere if it is read-only.
      const current = await readFile(path, { flag: "r+" });
      if (!current.equals(this.#onDisk)) throw new ChangedError(message("sheet.changed", name));
    } catch (error) {
      throw this.#asSaveError(error);
    }
  }

  async save(bytes: Uint8Array): Promise<void> {
    try {
      const path = await this.#target();
      if (this.#onDisk === this.#workbook.bytes) await this.#prepare(path);
      await replace(path, bytes, (await stat(this.#workbook.path)).mode & 0o777, this.#fence, () => this.check());
      this.#onDisk = bytes;
    } catch (error) {
      throw this.#asSaveError(error);
    }
  }

  #target(): Promise<string> {
    const { path } = this.#workbook;
    return isCsv(path) ? Promise.resolve(resultsPathOf(path)) : realpath(path);
  }

  /** Keeps the original, and clears away the drafts of runs that were killed. */
  async #prepare(path: string): Promise<void> {
    const folder = dirname(path);
    // What a CSV file's results replace is those of its last run, in which someone may have written.
    const bytes = isCsv(this.#workbook.path) ? await readFile(path).catch(() => undefined) : this.#workbook.bytes;
    if (bytes) await mkdir(dirname(this.originalCopy), { recursive: true, mode: 0o700 });
    if (bytes) await replace(this.originalCopy, this.#seal?.(bytes) ?? bytes, 0o600, unfenced);
    for (const name of await readdir(folder)) {
      const pid = Number(DRAFT.exec(name)?.[1]);
      if (pid && !isRunning(pid)) await rm(join(folder, name), { force: true });
    }
  }

  #asSaveError(error: unknown): SaveError {
    if (error instanceof SaveError) return error;
    return new SaveError(message("sheet.unwritable", this.#workbook.name, whyOf(error)), { cause: error });
  }
}
