import { existsSync } from "node:fs";
import type { Reporter } from "../../core/run/event.ts";
import { idOfOriginal, worstOfRepeats } from "../../core/run/repeats.ts";
import type { CaseResult } from "../../core/run/result.ts";
import { Secrets } from "../../core/secrets.ts";
import type { Case } from "../../core/test/case.ts";
import type { Note } from "../../core/test/job.ts";
import { casesOf } from "../../core/test/job.ts";
import { because, message } from "../../locales/messages.ts";
import type { WorkbookWriter } from "../../report/workbook.ts";
import { caseNotRun } from "../../schedule/plans.ts";
import { contentOfCase, findAgain, indexBy } from "../../suite/workbook/find-again.ts";
import { ChangedError } from "../../suite/workbook/save-error.ts";
import type { Workbook } from "../../suite/workbook/workbook.ts";
import { movedTo, noteOfUnplaced } from "../moved-cases.ts";
import { StoreError } from "./store/errors.ts";
import { type Lease, LeaseLost } from "./store/lease.ts";
import type { Submission } from "./submission.ts";
import { reportFolder } from "./submission.ts";
import { explainUnsaved } from "./unsaved.ts";

/**
 * Keeps a run's workbooks up to date. They are read afresh after a takeover or a rest, as people may have edited them
 * since, and each result goes to the row that still says what was run.
 */
export class RunWorkbooks {
  writers: WorkbookWriter[] = [];
  readonly #submission: Submission;
  readonly #lease: Lease;
  /** Each submitted case, as its workbook has it now. */
  readonly #rows = new Map<string, Case | undefined>();
  /** The latest result of each time that a case is run, by the case's id and then that time's. */
  readonly #results = new Map<string, Map<string, CaseResult>>();
  #unreadable: unknown;
  /** Over a pause or a takeover, someone may well open the workbook. That must not cost a night's waiting. */
  #isPatient = false;

  constructor(submission: Submission, lease: Lease) {
    [this.#submission, this.#lease] = [submission, lease];
  }

  get failure(): unknown {
    return this.#unreadable ?? this.writers.find(({ failure }) => failure)?.failure;
  }

  /** `results` are redacted, and all that the run has. `read` are the workbooks, if they have only just been read. */
  async open(results: CaseResult[], read?: Workbook[]): Promise<void> {
    const { workbooks, settings } = this.#submission;
    this.#isPatient ||= !read;
    this.writers = [];
    this.#unreadable = undefined;
    if (workbooks.length === 0) return;
    const secrets = new Secrets(this.#submission.secrets);
    // A run of feature files starts sooner without these.
    const { openWorkbook } = await import("../../suite/workbook/workbook.ts");
    const { writerFor } = await import("../open-writer.ts");
    for (const [index, { path, name, originalCopy, ownWords, variables }] of workbooks.entries()) {
      try {
        const workbook = read?.[index] ?? (await openWorkbook(path, name, settings.workbook));
        const writer = writerFor(workbook, settings, secrets.redactName(name), (write) => this.#lease.fence(write));
        if (existsSync(originalCopy)) writer.originalCopy = originalCopy;
        if (ownWords) writer.ownWords = ownWords;
        this.writers.push(writer);
        this.#findRows(workbook, variables);
      } catch (error) {
        this.#unreadable = error;
      }
    }
    this.#add([...this.#standIns(results), ...results]);
  }

  async close(): Promise<void> {
    for (const writer of this.writers) await writer.finish();
  }

  /** Warns of each result that has no row to go to. */
  notesOn(results: CaseResult[]): Note[] {
    return results
      .filter(({ id, status }) => status !== "skipped" && this.#rows.has(id) && !this.#rows.get(id))
      .map(noteOfUnplaced);
  }

  /** Writes each final result as it comes, and each pause. A failed save stops the run, or waits for its end. */
  readonly report: Reporter = async (event) => {
    if (event.type === "job-ended") this.#add(event.cases);
    if (event.type === "attempt-paused") {
      this.#isPatient = true;
      this.#add([event.result]);
    }
    if (event.type === "run-ended") {
      // These are redacted with all that the run has learnt, which may be more than was known as each case ended.
      this.#add(event.result.cases);
      await this.close();
      if (this.#mayWait) await this.#saveAfresh(event.result.cases);
    }
    const { failure } = this;
    if (failure instanceof Error && (failure.cause instanceof LeaseLost || failure.cause instanceof StoreError))
      throw failure.cause;
    if (failure && (!this.#mayWait || event.type === "run-ended")) throw explainUnsaved(failure, this.#submission);
  };

  /** Whether a failed save is left for the run's end. A sync client may rewrite a workbook that no one has touched. */
  get #mayWait(): boolean {
    return Boolean(this.failure) && (this.#isPatient || this.failure instanceof ChangedError);
  }

  async #saveAfresh(results: CaseResult[]): Promise<void> {
    const [{ failure }, warnedOf] = [this, this.notesOn(results).length];
    await this.open(results);
    await this.close();
    // It is too late to warn of a result that has lost its row. `write-results` names it.
    if (this.notesOn(results).length > warnedOf) this.#unreadable ??= failure;
  }

  #add(results: CaseResult[]): void {
    if (this.writers.length === 0) return;
    const path = reportFolder(this.#submission);
    const rows = results.flatMap((result) => {
      const id = idOfOriginal(result);
      const repeats = (this.#results.get(id) ?? new Map<string, CaseResult>()).set(result.id, result);
      this.#results.set(id, repeats);
      return worstOfRepeats([...repeats.values()]);
    });
    for (const writer of this.writers) {
      for (const result of rows) {
        const row = this.#rows.get(result.id);
        if (row)
          writer.add(
            movedTo(row, result),
            this.#submission.runId,
            path ? { path, caseId: result.idInReport } : undefined,
          );
      }
      writer.saveSoon();
    }
  }

  /** A killed run cannot take old verdicts out of the rows that it did not reach, so they go before it begins. */
  #standIns(results: CaseResult[]): CaseResult[] {
    const reached = new Set(results.map(({ id }) => id));
    const answered = new Set(this.writers.flatMap((writer) => writer.answered));
    const notYet = { status: "skipped", ...because(message("run.notYet")) } as const;
    return this.#submission.jobs.flatMap((job) =>
      job.cases
        .filter(({ id }) => !reached.has(id) && answered.has(this.#rows.get(id)?.id ?? ""))
        // Until a step has run, it may hold a password that is not yet known.
        .map((planned) => caseNotRun({ ...planned, steps: [] }, job, 1, notYet)),
    );
  }

  #findRows(workbook: Workbook, variablesAsRun = workbook.variables): void {
    const planned = casesOf(this.#submission.jobs).filter(
      ({ source, repeat }) => source.file === workbook.name && !repeat,
    );
    const saying = indexBy(
      workbook.cases.map(({ test }) => test),
      (test) => contentOfCase(test, workbook.variables),
    );
    const rows = findAgain(planned, (test) => saying(contentOfCase(test, variablesAsRun)));
    for (const { id } of planned) this.#rows.set(id, rows.get(id));
  }
}
