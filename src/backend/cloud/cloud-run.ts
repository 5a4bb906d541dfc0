import { setTimeout as sleep } from "node:timers/promises";
import type { RunEvent } from "../../core/run/event.ts";
import type { RunResult } from "../../core/run/result.ts";
import { isOpen, type RunStatus } from "../../core/run/status.ts";
import { inputError, whyOf } from "../../locales/input-errors.ts";
import { message } from "../../locales/messages.ts";
import { CANCELLED, INTERRUPTED } from "../../schedule/stops.ts";
import { type FollowedRun, type FollowOptions, lookingAt, type StoredRun } from "../backend.ts";
import type { Cloud } from "./cloud.ts";
import type { CloudError } from "./cloud-error.ts";
import { collect, type Destination, fetchScreenshots, reportPathOf } from "./collect.ts";
import { finishRun, Journal, referenceOf, shownOf } from "./journal.ts";
import { layoutOfRun } from "./names.ts";
import type { Ending } from "./records.ts";

const POLL_MS = 400;
/** Progress comes from the bucket. Temporal is asked only whether anyone is at work. */
const ASK_TEMPORAL_MS = 5000;
/** How long a run has to end once it is told to stop, beyond its grace and the silence of a hung worker. */
const STOPPING_MS = 30_000;

/** The ends of the cases that ran and have not been told of. The journal is gone by the time that a run has ended. */
function untold({ cases }: RunResult, told: RunEvent[]): RunEvent[] {
  const known = new Set(
    told.flatMap((event) => (event.type === "case-ended" ? `${event.attempt} ${event.result.id}` : [])),
  );
  return cases
    .filter(({ id, attempt, status }) => status !== "skipped" && !known.has(`${attempt} ${id}`))
    .map((result) => ({ type: "case-ended", jobId: result.jobId, attempt: result.attempt, result }));
}

/** A run in the cloud, as a command sees it. Nothing here advances it. */
export class CloudRun implements StoredRun {
  readonly reference: string;
  readonly #cloud: Cloud;
  readonly #runId: string;
  readonly #home: Destination;
  readonly #answered = new Set<string>();
  #record: Journal | Ending;
  #reading: Promise<unknown> = Promise.resolve();
  #isDriven = true;
  /** Its workflow has ended. */
  #isClosed = false;
  /** Temporal does not know it. Only `cancel` ends it then, as this may be the wrong Temporal. */
  #isLost = false;
  #askedTemporalAt = Number.NEGATIVE_INFINITY;

  static async find(cloud: Cloud, runId: string, home: Destination): Promise<CloudRun> {
    const { store } = cloud;
    // In this order, since the result is stored before the submission is deleted.
    const read = async () => (await Journal.open(store, runId)) ?? store.get<Ending>(layoutOfRun(runId).result);
    const record = /^[\w-]+$/.test(runId) && (await read());
    if (record) return new CloudRun(cloud, runId, record, home);
    throw inputError("cloud.noRun", runId, store.bucket.url);
  }

  constructor(cloud: Cloud, runId: string, record: Journal | Ending, home: Destination) {
    [this.#cloud, this.#runId, this.#record, this.#home] = [cloud, runId, record, home];
    this.reference = referenceOf(runId);
  }

  async look(): Promise<FollowedRun> {
    const run = await this.#status();
    if (this.#isLost && isOpen(run)) this.#cloud.warn(whyOf(this.#cloud.temporal.unknownRun(this.#runId)));
    return lookingAt(run, this.#reportPath());
  }

  async evidence() {
    const [run, folder] = [await this.#status(), this.#reportPath()];
    if (folder) await fetchScreenshots(this.#cloud.store, this.#runId, folder);
    return { run, folder };
  }

  async readEvidence(path: string): Promise<Uint8Array | undefined> {
    const isEvidence = /^\w+\/[\w-]+\.\w+$/.test(path);
    return isEvidence ? this.#cloud.store.getBytes(layoutOfRun(this.#runId).artifact(path)) : undefined;
  }

  async answer(questionId: string, text: string): Promise<void> {
    // A question's id may have its file's name in it, and is shown masked.
    const journal = this.#record instanceof Journal ? this.#record : undefined;
    const ids = journal?.progress.asked.map(({ question }) => question.id);
    const id = ids?.find((each) => journal?.secrets.redactName(each) === questionId) ?? questionId;
    await this.#cloud.temporal.signal(this.#runId, "answer", id, text);
    this.#answered.add(id);
  }

  async cancel(): Promise<FollowedRun> {
    await this.#read();
    if (this.#isLost) await finishRun(this.#cloud.store, this.#runId);
    else await this.#cloud.temporal.signal(this.#runId, "stop", CANCELLED);
    return this.#poll(async () => {}, this.#patience());
  }

  /** Ctrl-C ends a run that `isOwn`, unless a case is paused. It only leaves any other. */
  async follow(
    { reporters = [], signal, isAttended = () => false }: FollowOptions,
    isOwn = false,
  ): Promise<FollowedRun> {
    const { temporal } = this.#cloud;
    const tell = async (event: RunEvent) => {
      for (const reporter of reporters) await reporter(event);
    };
    let isSaidAttended = isOwn;
    const sayAttended = async (isNow: boolean) => {
      if (isNow === isSaidAttended) return;
      isSaidAttended = isNow;
      // It only decides whether a page is held for an answer.
      await temporal.signal(this.#runId, "attended", isNow).catch(() => {});
    };
    let hasWaitedEnough: (() => boolean) | undefined;
    const shouldLeave = async (journal: Journal) => {
      await sayAttended(isAttended());
      if (!signal?.aborted) return !isAttended() && this.#needsAnswer(journal);
      if (!isOwn || (journal.schedule.hasPaused && !hasWaitedEnough)) return true;
      if (!hasWaitedEnough) await temporal.signal(this.#runId, "stop", INTERRUPTED);
      hasWaitedEnough ??= this.#patience();
      return hasWaitedEnough();
    };
    const followed = await this.#poll(tell, shouldLeave);
    if (isOpen(followed.run)) await sayAttended(false);
    return followed;
  }

  async #poll(
    tell: (event: RunEvent) => Promise<void>,
    shouldLeave: (journal: Journal) => boolean | Promise<boolean>,
  ): Promise<FollowedRun> {
    const told: RunEvent[] = [];
    for (; ; await sleep(POLL_MS)) {
      const record = await this.#read();
      if (!(record instanceof Journal)) return this.#end(record, told, tell);
      for (const event of record.events.slice(told.length)) {
        const shown = record.secrets.redactWithPlaces(event);
        told.push(shown);
        await tell(shown);
      }
      if (this.#isLost) throw this.#cloud.temporal.unknownRun(this.#runId);
      if (!(await shouldLeave(record))) continue;
      if (!this.#needsAnswer(record)) return lookingAt(record.describe(this.#isDriven), this.#reportPath());
      const run = record.describe(this.#isDriven);
      return { ...(await collect(this.#cloud.store, record.ending(), this.#home)), run };
    }
  }

  async #end(ending: Ending, told: RunEvent[], tell: (event: RunEvent) => Promise<void>): Promise<FollowedRun> {
    const result = shownOf(ending);
    const { runId, cases, notes } = result;
    if (told.length === 0) await tell({ type: "run-started", runId, caseCount: cases.length, notes });
    for (const event of untold(result, told)) await tell(event);
    const followed = await collect(this.#cloud.store, ending, this.#home);
    if (!isOpen(followed.run)) await tell({ type: "run-ended", result: followed.run });
    return followed;
  }

  /** Gives a function that says when to stop waiting for a run that has been told to stop. */
  #patience(): () => boolean {
    const { grace = 0, hungAfter = 0 } = this.#record instanceof Journal ? this.#record.submission.settings : {};
    const deadline = Date.now() + (grace + hungAfter) * 1000 + STOPPING_MS;
    return () => {
      const isOver = !this.#isDriven || Date.now() > deadline;
      if (isOver) this.#cloud.warn(message("cloud.toldToStop"));
      return isOver;
    };
  }

  #needsAnswer(journal: Journal): boolean {
    const { asked } = journal.progress;
    if (asked.length === 0 || asked.some(({ question }) => this.#answered.has(question.id))) return false;
    return journal.describe(true).status === "asking";
  }

  async #status(): Promise<RunStatus> {
    const record = await this.#read();
    return record instanceof Journal ? record.describe(this.#isDriven) : shownOf(record);
  }

  /** One at a time, as a question at the terminal looks at the run too. */
  #read(): Promise<Journal | Ending> {
    const reading = this.#reading.then(async () => {
      if (this.#record instanceof Journal) this.#record = await this.#catchUp(this.#record);
      return this.#record;
    });
    this.#reading = reading.catch(() => {});
    return reading;
  }

  async #catchUp(journal: Journal): Promise<Journal | Ending> {
    const readEnding = () => this.#cloud.store.get<Ending>(layoutOfRun(this.#runId).result);
    try {
      await journal.catchUp();
      if (performance.now() - this.#askedTemporalAt > ASK_TEMPORAL_MS) await this.#askTemporal();
    } catch (error) {
      const ending = await readEnding();
      if (!ending) throw error;
      return ending;
    }
    const ending = await readEnding();
    if (!ending && this.#isClosed) throw inputError("cloud.runDeleted", this.#runId);
    return ending ?? journal;
  }

  async #askTemporal(): Promise<void> {
    const { store, temporal, warn } = this.#cloud;
    const [isRunning, hasWorkers] = await Promise.all([temporal.isRunning(this.#runId), temporal.hasWorkers()]).catch(
      (error: CloudError) => {
        // While Temporal is away, the run counts as open and with no worker. That also keeps the warning to one.
        if (this.#isDriven) warn(message("cloud.goesOn", whyOf(error)));
        return [true, false];
      },
    );
    // A workflow that was terminated has left this undone.
    if (isRunning === false) await finishRun(store, this.#runId);
    [this.#isClosed, this.#isLost] = [isRunning === false, isRunning === undefined];
    [this.#isDriven, this.#askedTemporalAt] = [hasWorkers === true && !this.#isLost, performance.now()];
  }

  #delivery() {
    return (this.#record instanceof Journal ? this.#record.submission : this.#record).delivery;
  }

  #reportPath(): string | undefined {
    return reportPathOf(this.#runId, this.#delivery(), this.#home);
  }
}
