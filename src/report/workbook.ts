import { setTimeout as sleep } from "node:timers/promises";
import type { CaseResult } from "../core/run/result.ts";
import type { Locale } from "../locales/messages.ts";
import { resultsPathOf } from "../suite/workbook/csv.ts";
import { type CaseEntry, type OwnWords, ownWordsOf, showsResult, withResults } from "../suite/workbook/results.ts";
import type { Workbook } from "../suite/workbook/workbook.ts";
import { type SaveOptions, WorkbookFile } from "../suite/workbook/workbook-file.ts";
import { isHeld } from "../util/held-files.ts";
import { entryOf, linksOf } from "./workbook-record.ts";

/** After a save, the next waits this many times as long as it took, so a large workbook does not slow its run. */
const REST_FACTOR = 9;

/** Keeps a workbook on disk up to date with results. Those that come during a save share the next one. */
export class WorkbookWriter {
  readonly workbook: Workbook;
  readonly file: WorkbookFile;
  readonly shownName: string;
  /** The workbook as it was before the run, which an earlier writer may have kept. */
  originalCopy: string;
  /** Its words for verdicts before the run, which an earlier writer may have replaced. */
  ownWords: OwnWords;
  /** Whether the last save, with the columns fitted, has been made. */
  finished = false;
  /** Why a save failed. No other is tried after it. */
  failure: unknown;
  readonly #languages: Map<string, Locale>;
  readonly #entries = new Map<string, CaseEntry>();
  readonly #finishing = new AbortController();
  #saving: Promise<void> | undefined;
  #isStale = false;

  constructor(workbook: Workbook, originalsFolder: string, options: SaveOptions = {}) {
    this.workbook = workbook;
    this.file = new WorkbookFile(workbook, originalsFolder, options);
    this.shownName = resultsPathOf(options.shownName ?? workbook.name);
    this.originalCopy = this.file.originalCopy;
    this.ownWords = ownWordsOf(workbook);
    this.#languages = new Map(workbook.cases.map(({ test, table }) => [test.id, table.language]));
  }

  /** Takes a redacted result, in place of any earlier one. Those of other files are passed over. */
  add(result: CaseResult, runId: string, report?: { path: string; caseId: string }): void {
    const language = this.#languages.get(result.id);
    const entry = language && entryOf(result, runId, language);
    if (!entry) return;
    this.#entries.set(result.id, report ? { ...entry, links: linksOf(result, report, this.workbook.path) } : entry);
    this.#isStale = true;
  }

  /** The ids of the cases that showed a result when the workbook was read. */
  get answered(): string[] {
    return this.workbook.cases.filter(showsResult).map(({ test }) => test.id);
  }

  saveSoon(): void {
    this.#saving ??= this.#saveWhileStale().finally(() => {
      this.#saving = undefined;
    });
  }

  async finish(): Promise<void> {
    this.#finishing.abort();
    await this.#saving;
    if (this.failure || this.#entries.size === 0) return;
    await this.#save(true);
    this.finished = !this.failure;
  }

  async #saveWhileStale(): Promise<void> {
    const { signal } = this.#finishing;
    while (this.#isStale && !this.failure && !signal.aborted) {
      const start = performance.now();
      await this.#save(false);
      if (!this.failure) await sleep((performance.now() - start) * REST_FACTOR, undefined, { signal }).catch(() => {});
    }
  }

  async #save(fit: boolean): Promise<void> {
    this.#isStale = false;
    try {
      await this.file.save(withResults(this.workbook, this.#entries, fit, this.ownWords));
    } catch (error) {
      // The next save has all that this one had.
      if (!fit && isHeld(error)) this.#isStale = true;
      else this.failure = error;
    }
  }
}
