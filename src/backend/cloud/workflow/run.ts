// Runs inside Temporal's sandbox, where there is no Node, and where the clock and timers are the workflow's own.
import {
  ActivityCancellationType,
  CancellationScope,
  condition,
  continueAsNew,
  defineQuery,
  defineSignal,
  proxyActivities,
  setHandler,
  workflowInfo,
} from "@temporalio/workflow";
import type { RunEvent } from "../../../core/run/event.ts";
import type { Stop } from "../../../core/run/result.ts";
import type { Decision } from "../../../schedule/schedule.ts";
import { CANCELLED } from "../../../schedule/stops.ts";
import { Ledger } from "./ledger.ts";
import {
  type JobActivities,
  OUTLOOK,
  type Outlook,
  type RecordActivities,
  type RunState,
  type Signals,
} from "./protocol.ts";

/** Temporal warns at 10,240 events and 10 MB, and ends a workflow at five times that. */
const LONGEST_HISTORY = { events: 8000, bytes: 8_000_000 };
const ENTRIES_IN_A_PAGE = 2000;
/** Summing up a large run keeps its worker from heartbeats for a while. */
const LEAST_FINISH_SILENCE_MS = 60_000;

type Start = Extract<Decision, { attempt: number }>;

const recordsWithin = (heartbeatTimeout: number) =>
  proxyActivities<RecordActivities>({ startToCloseTimeout: "1h", heartbeatTimeout, retry: { maximumInterval: "10s" } });

class Run {
  readonly #state: RunState;
  readonly #ledger: Ledger;
  readonly #jobs: JobActivities;
  readonly #records: RecordActivities;
  /** The turns under way, each with the number of its chunks that have been recorded. */
  readonly #turns = new Map<number, { scope: CancellationScope; recorded: number }>();
  #isWriting = false;
  #hasChanged = false;
  #failure: unknown;

  constructor(state: RunState) {
    [this.#state, this.#ledger, this.#records] = [state, new Ledger(state), recordsWithin(state.hungAfterMs)];
    this.#jobs = proxyActivities<JobActivities>({
      taskQueue: state.jobQueue,
      // A job keeps its own time, and the schedule says whether a lost attempt is made again.
      startToCloseTimeout: "365d",
      retry: { maximumAttempts: 1 },
      heartbeatTimeout: state.hungAfterMs,
      cancellationType: ActivityCancellationType.WAIT_CANCELLATION_COMPLETED,
    });
    this.#on("stop", (stop) => this.stop(stop));
    this.#on("answer", (id, text) => this.#ledger.answer(id, text));
    this.#on("asking", (turn, chunks) => this.#recordChunks(turn, chunks));
    this.#on("attended", (isAttended) => {
      state.isAttended = isAttended;
    });
    const { schedule, answers } = this.#ledger;
    setHandler(defineQuery<Outlook, [string]>(OUTLOOK), (questionId) => ({
      stop: schedule.stop,
      isAttended: state.isAttended,
      answer: answers.get(questionId),
    }));
  }

  stop(stop: Stop): void {
    const current = this.#ledger.schedule.stop;
    if (current && (current.reason === "broken" || stop.reason !== "broken")) return;
    this.#ledger.record({ type: "run-stopping", stop });
    for (const { scope } of this.#turns.values()) scope.cancel();
    this.#hasChanged = true;
  }

  async advance(): Promise<void> {
    const { schedule } = this.#ledger;
    for (;;) {
      this.#hasChanged = false;
      if (this.#failure) throw this.#failure;
      const isRenewing = this.#needsFreshHistory();
      this.#decide(isRenewing);
      if (!this.#isWriting && this.#state.unwritten.length > 0) this.#inBackground(this.#writePage());
      if (this.#turns.size === 0 && !this.#isWriting) {
        if (schedule.finished) break;
        if (isRenewing) await continueAsNew<typeof saysoRun>(this.#ledger.remainder());
      }
      // What is due already waits for a slot, and not for the clock.
      const delay = schedule.nextDue - Date.now();
      if (delay > 0 && Number.isFinite(delay)) await condition(() => this.#hasChanged, delay);
      else await condition(() => this.#hasChanged);
    }
    await recordsWithin(Math.max(this.#state.hungAfterMs, LEAST_FINISH_SILENCE_MS)).finish(this.#state.runId);
  }

  /** A fresh history needs all turns to have ended. So Temporal's mere suggestion is taken only when none is running. */
  #needsFreshHistory(): boolean {
    const { historyLength, historySize, continueAsNewSuggested } = workflowInfo();
    const isFull = historyLength > LONGEST_HISTORY.events || historySize > LONGEST_HISTORY.bytes;
    return isFull || (continueAsNewSuggested && this.#turns.size === 0);
  }

  /** Temporal gives a workflow task only seconds, so a large run that is cancelled ends its jobs a page at a time. */
  #decide(holdsTurnsBack: boolean): void {
    while (this.#state.unwritten.length < ENTRIES_IN_A_PAGE) {
      const decision = this.#ledger.schedule.next(Date.now());
      if (!decision) return;
      if (decision.type === "run-stopping") this.stop(decision.stop);
      else if (decision.type === "job-ended") this.#ledger.record(decision);
      else if (holdsTurnsBack) return;
      else this.#inBackground(this.#takeTurn(decision));
    }
  }

  async #takeTurn(start: Start): Promise<void> {
    const [state, ledger, { jobId, attempt }] = [this.#state, this.#ledger, start];
    const [{ runId, modelCalls }, number, scope] = [state, ++state.turns, new CancellationScope()];
    const resumes = start.type === "attempt-resumed" ? ledger.pausedIn.get(jobId) : undefined;
    ledger.record(start);
    this.#turns.set(number, { scope, recorded: 0 });

    const turn = { runId, number, jobId, attempt, resumes, modelCalls, lostIn: ledger.schedule.lostIn(jobId) };
    const given = await scope.run(() => this.#jobs.takeTurn(turn)).catch(() => undefined);
    const report = given ?? (await this.#records.salvage(runId, number));
    this.#recordChunks(number, report.chunks);
    this.#turns.delete(number);
    state.modelCalls += report.modelCalls;
    if (report.fault) this.stop({ reason: "broken", why: report.why, message: report.fault });
    if (ledger.pausedIn.get(jobId) !== number)
      ledger.record({ type: given ? "attempt-ended" : "attempt-lost", jobId, attempt });
  }

  #recordChunks(number: number, chunks: RunEvent[][]): void {
    const turn = this.#turns.get(number);
    if (!turn) return;
    for (const events of chunks.slice(turn.recorded)) this.#ledger.recordChunk(number, turn.recorded++, events);
  }

  async #writePage(): Promise<void> {
    const state = this.#state;
    this.#isWriting = true;
    await this.#records.writePage(state.runId, state.pages++, state.unwritten.splice(0, ENTRIES_IN_A_PAGE));
    this.#isWriting = false;
  }

  #inBackground(work: Promise<void>): void {
    void work
      .catch((error: unknown) => {
        this.#failure = error;
      })
      .then(() => {
        this.#hasChanged = true;
      });
  }

  #on<Name extends keyof Signals>(name: Name, handle: (...args: Signals[Name]) => void): void {
    setHandler(defineSignal<unknown[]>(name), (...args) => {
      handle(...(args as Signals[Name]));
      this.#hasChanged = true;
    });
  }
}

/** Drives the scheduler over a run's skeleton. Cancelling it from Temporal's own tools is as `sayso cancel`. */
export async function saysoRun(state: RunState): Promise<void> {
  const run = new Run(state);
  CancellationScope.current().cancelRequested.catch(() => run.stop(CANCELLED));
  await CancellationScope.nonCancellable(() => run.advance());
}
