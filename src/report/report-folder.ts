import { mkdirSync, writeFileSync } from "node:fs";
import { mkdir, readdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type Evidence, pathOfEvidence } from "../core/run/evidence.ts";
import type { RunResult } from "../core/run/result.ts";
import { inputError } from "../locales/input-errors.ts";
import { whyUnwritable } from "../locales/unwritable.ts";
import { nameOfPath } from "../suite/files.ts";
import { type Fence, unfenced } from "../util/fence.ts";

/** `reports/<run-id>/`: what a run leaves for people and tools. */
export class ReportFolder {
  readonly path: string;
  readonly #fence: Fence;
  #saved: number;

  private constructor(path: string, fence: Fence, saved: number) {
    [this.path, this.#fence, this.#saved] = [path, fence, saved];
  }

  static async create(path: string, fence = unfenced): Promise<ReportFolder> {
    await mkdir(path, { recursive: true }).catch((error: unknown) => {
      throw inputError("cli.noReportFolder", whyUnwritable(path, error));
    });
    // A run that is resumed keeps the files that it has.
    const saved = await readdir(path, { recursive: true }).catch(() => []);
    return new ReportFolder(path, fence, saved.length);
  }

  async saveEvidence(kind: Evidence, content: Buffer): Promise<string> {
    this.#saved += 1;
    const name = pathOfEvidence(kind, this.#saved);
    this.#put(name, content);
    return name;
  }

  /** Gives the result as the manifest has it: with the list of every file here. */
  async write(run: RunResult): Promise<RunResult> {
    // The renderers are slow to load, and a run needs them only at its end.
    const { reportFiles } = await import("./report-files.ts");
    // If the folder has gone, it is made again. If it cannot be, the write says why.
    const entries = await readdir(this.path, { recursive: true, withFileTypes: true }).catch(() => []);
    const saved = entries
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => nameOfPath(join(parentPath, name), this.path));
    const { result, files } = reportFiles(run, saved);
    for (const [name, content] of files) this.#put(name, content);
    return result;
  }

  #put(name: string, content: string | Buffer): void {
    const path = join(this.path, name);
    this.#fence(() => {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content);
    });
  }
}
