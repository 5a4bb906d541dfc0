import type { Message } from "../../core/message.ts";
import type { RunEvent } from "../../core/run/event.ts";
import type { RunResult } from "../../core/run/result.ts";
import { type OpenRun, summaryOf } from "../../core/run/status.ts";
import { Secrets } from "../../core/secrets.ts";
import { errorSaying } from "../../locales/input-errors.ts";
import { because, message } from "../../locales/messages.ts";
import { type Outline, RunProgress } from "../../schedule/run-progress.ts";
import { outlineOf, resultOf } from "../../schedule/run-result.ts";
import { Schedule } from "../../schedule/schedule.ts";
import { CloudError } from "./cloud-error.ts";
import { inBatches } from "./in-batches.ts";
import { LearntSecrets } from "./learnt-secrets.ts";
import { layoutOfRun } from "./names.ts";
import type { Chunk, Ending, Submission } from "./records.ts";
import type { Store } from "./store.ts";
import type { Entry } from "./workflow/protocol.ts";

const MOST_PAGES_AT_ONCE = 32;

export const referenceOf = (runId: string): string => `${runId} --backend cloud`;

/** A run's result, fit to be shown. */
export const shownOf = ({ result, inNames }: Ending): RunResult => new Secrets(inNames).redactPlaces(result);

/** A run's events in full, read from the bucket and replayed through the scheduler. */
export class Journal {
  readonly submission: Submission;
  readonly schedule: Schedule;
  readonly progress = new RunProgress();
  readonly secrets = new Secrets();
  /** Not redacted. */
  readonly events: RunEvent[] = [];
  readonly #store: Store;
  readonly #layout: ReturnType<typeof layoutOfRun>;
  readonly #learnt: LearntSecrets;
  readonly #outline: Outline;
  #pages = 0;

  /** Nothing, for a run that has ended or never was. */
  static async open(store: Store, runId: string): Promise<Journal | undefined> {
    const submission = await store.get<Submission>(layoutOfRun(runId).submission);
    return submission && new Journal(store, submission);
  }

  constructor(store: Store, submission: Submission) {
    const { runId, jobs, notes, settings, secrets } = submission;
    [this.#store, this.submission, this.#layout] = [store, submission, layoutOfRun(runId)];
    [this.schedule, this.#outline] = [new Schedule(jobs, settings), outlineOf(submission)];
    this.secrets.addAll(secrets);
    this.#learnt = new LearntSecrets(store, runId, this.secrets);
    this.#record({ type: "run-started", runId, caseCount: this.#outline.cases.length, notes });
  }

  /** What it reads may be half deleted if the run has ended meanwhile, so look for an `Ending` afterwards. */
  async catchUp(): Promise<void> {
    for (let count = 1; ; count = Math.min(count * 2, MOST_PAGES_AT_ONCE)) {
      const names = Array.from({ length: count }, (_, index) => this.#layout.page(this.#pages + index));
      const pages = await Promise.all(names.map((name) => this.#store.get<Entry[]>(name)));
      const found = pages.includes(undefined) ? pages.indexOf(undefined) : count;
      if (found === 0) return;
      const entries = pages.slice(0, found).flatMap((page) => page ?? []);
      const events = (await inBatches(entries, (entry) => this.#expand(entry))).flat();
      await this.#learnt.read();
      for (const event of events) this.#record(event.type === "job-ended" ? this.schedule.endOf(event.jobId) : event);
      this.#pages += found;
      if (found < count) return;
    }
  }

  /** Redacted. */
  describe(isDriven: boolean): OpenRun {
    const run = this.progress.describe(this.#outline, Date.now(), isDriven);
    // The journal may end between one case's question and the next case's start.
    const hasWork = run.status === "asking" && this.schedule.next(Date.now()) !== undefined;
    const status = hasWork ? (isDriven ? "running" : "stalled") : run.status;
    return this.secrets.redactWithPlaces({ ...run, status, backend: "cloud" });
  }

  /** As things stand. */
  ending(): Ending {
    const { secrets, submission } = this;
    const result = secrets.redact(resultOf(submission, this, Date.now(), referenceOf(submission.runId)));
    const names = result.cases.flatMap(({ source }) => ("sheet" in source ? [source.file, source.sheet] : source.file));
    return { result, inNames: secrets.inNames(names), delivery: submission.delivery };
  }

  /** Ends the run as an error, with the results that it has. */
  cutShort(why: Message): void {
    this.#record({ type: "run-stopping", stop: { reason: "broken", ...because(why) } });
    for (const loss of this.schedule.losses()) this.#record(loss);
    while (!this.schedule.finished) this.#record(this.schedule.next(Date.now()));
  }

  async #expand(entry: Entry): Promise<Exclude<Entry, { type: "chunk" }>[]> {
    if (entry.type !== "chunk") return [entry];
    const name = this.#layout.chunk(entry.turn, entry.index);
    const chunk = await this.#store.get<Chunk>(name);
    if (!chunk) throw errorSaying(message("cloud.deleted", this.#store.bucket.url, name), CloudError);
    return chunk.events;
  }

  #record(event: RunEvent | undefined): void {
    if (!event) throw errorSaying(message("cloud.unfitJournal", this.submission.runId), CloudError);
    this.schedule.record(event);
    this.progress.record(event);
    this.events.push(event);
  }
}

/** Stores the result of a run whose workflow has nothing more to add, and deletes all that may hold a secret. */
export async function finishRun(store: Store, runId: string): Promise<void> {
  const layout = layoutOfRun(runId);
  const hasEnded = async () => (await store.bucket.get(layout.result)) !== undefined;
  const journal = (await hasEnded()) ? undefined : await Journal.open(store, runId);
  await journal?.catchUp();
  if (journal && !(await hasEnded())) {
    const fault = await store.get<string>(layout.fault);
    if (fault || !journal.schedule.finished)
      journal.cutShort(fault ? message("text", fault) : message("cloud.workflowLost"));
    const ending = journal.ending();
    await store.put(layout.summary, summaryOf(shownOf(ending)));
    await store.put(layout.result, ending);
  }
  await store.bucket.deleteFolder(layout.working);
}
