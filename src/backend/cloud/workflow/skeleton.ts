// Jobs and events with only what the scheduler decides by. The workflow holds these, and the bucket all the rest.
import type { RunEvent } from "../../../core/run/event.ts";
import type { CaseResult } from "../../../core/run/result.ts";
import type { Job } from "../../../core/test/job.ts";
import { unverifiedStep } from "../../../schedule/attempts.ts";

const BLANK = { title: "", tags: [], source: { file: "", line: 0 }, steps: [] };

export const skeletonOfJob = ({ id, role, after, cases }: Job): Job => ({
  id,
  role,
  engine: "",
  after,
  cases: cases.map(({ id, skip }) => ({ ...BLANK, id, skip, variables: {} })),
});

function skeletonOfResult({ id, jobId, skip, status, attempt, waiting, steps }: CaseResult): CaseResult {
  // A retry goes by the way that this step went.
  const via = unverifiedStep(steps)?.via;
  const missed = via ? [{ text: "", source: BLANK.source, via, status, durationMs: 0 }] : [];
  return {
    ...BLANK,
    id,
    jobId,
    skip,
    status,
    attempt,
    durationMs: 0,
    steps: missed,
    waiting: waiting && { ...waiting, step: "" },
  };
}

export const skeletonOfEvents = (events: RunEvent[]): RunEvent[] =>
  events.flatMap((event): RunEvent[] => {
    if (event.type === "case-ended" || event.type === "attempt-paused")
      return [{ ...event, result: skeletonOfResult(event.result) }];
    return event.type === "step-ended" ? [] : [event];
  });
