// Where a run's requests wait for a coding agent, and its answers for the run. The two are different processes.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { isRunning } from "../../../util/processes.ts";

export interface PendingRequest {
  /** Counts from 1 in its run, and is never used twice. */
  id: number;
  kind: string;
  caseName: string;
  instructions: string;
  prompt: string;
  /** The path of a screenshot. */
  image?: string | undefined;
}

/** A folder in the run store's, which only its owner can enter. It has no secrets: requests are masked. */
export class Mailbox {
  readonly #folder: string;

  constructor({ cwd, stateDir }: { cwd: string; stateDir: string }, runId: string) {
    this.#folder = resolve(cwd, stateDir, "requests", runId);
  }

  /** Nothing, if the other side has just removed it. */
  read<Data>(name: string): Data | undefined {
    try {
      return JSON.parse(readFileSync(join(this.#folder, name), "utf8"));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
      throw error;
    }
  }

  /** The other side never sees half of a file. */
  write(name: string, data: unknown): void {
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    const draft = join(this.#folder, `${process.pid}.draft`);
    writeFileSync(draft, data instanceof Buffer ? data : JSON.stringify(data), { mode: 0o600 });
    renameSync(draft, join(this.#folder, name));
  }

  post(request: Omit<PendingRequest, "id" | "image">, picture?: Buffer): number {
    const id = (this.read<number>("last") ?? 0) + 1;
    this.write("last", id);
    if (picture) this.write(`${id}.jpg`, picture);
    const image = picture && join(this.#folder, `${id}.jpg`);
    this.write(`${id}.request`, { ...request, id, image, pid: process.pid });
    return id;
  }

  /** Oldest first. Those of a process that has died will never be read, and are left out. */
  pending(): PendingRequest[] {
    const names = existsSync(this.#folder) ? readdirSync(this.#folder) : [];
    return names
      .filter((name) => name.endsWith(".request") && !this.#has(name.replace(/request$/, "answer")))
      .flatMap((name) => this.read<PendingRequest & { pid: number }>(name) ?? [])
      .filter(({ pid }) => isRunning(pid))
      .sort((one, other) => one.id - other.id);
  }

  answer(id: number, text: string): void {
    this.write(`${id}.answer`, text);
  }

  answerTo(id: number): string | undefined {
    return this.#has(`${id}.answer`) ? this.read(`${id}.answer`) : undefined;
  }

  /** The request goes first, so that it is never pending again. */
  withdraw(id: number): void {
    for (const ending of ["request", "answer", "jpg"]) rmSync(join(this.#folder, `${id}.${ending}`), { force: true });
  }

  remove(): void {
    rmSync(this.#folder, { recursive: true, force: true });
  }

  #has(name: string): boolean {
    return existsSync(join(this.#folder, name));
  }
}
