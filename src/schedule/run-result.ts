import type { CaseResult, RunResult, Stop } from "../core/run/result.ts";
import { FORMAT_VERSION } from "../core/run/result.ts";
import { totalsOf, usageOfRun, verdictOfRun } from "../core/run/verdict.ts";
import type { Job, Note } from "../core/test/job.ts";
import { because, message } from "../locales/messages.ts";
import { caseNotRun, planOfJob, planOfRun } from "./plans.ts";
import type { Outline, RunProgress } from "./run-progress.ts";
import type { Schedule } from "./schedule.ts";
import { skippedBy } from "./stops.ts";

type Planned = Pick<RunResult, "runId" | "startedAt" | "prunable" | "shard"> & { jobs: Job[]; notes: Note[] };

export function outlineOf({ runId, startedAt, jobs, notes }: Planned): Outline {
  const withoutSteps = jobs.map((job) => ({ ...job, cases: job.cases.map((test) => ({ ...test, steps: [] })) }));
  return { ...planOfRun(withoutSteps, notes), runId, startedAt };
}

/** A run's result, not yet redacted. Where it waits for an answer, this is the result so far, which says so. */
export function resultOf(
  { runId, startedAt, prunable, shard, jobs, notes }: Planned,
  { schedule, progress }: { schedule: Schedule; progress: RunProgress },
  now: number,
  reference = runId,
): RunResult {
  const unanswered: Stop = {
    reason: "unanswered",
    ...because(message("stop.unanswered", reference)),
  };
  const stopped = schedule.finished ? schedule.stop : unanswered;
  const known = progress.latest;
  const cases = jobs.flatMap((job) =>
    job.cases.map(
      (planned): CaseResult =>
        known.get(planned.id) ?? {
          ...caseNotRun(planned, job, 1, skippedBy(stopped)),
          ...(!schedule.finished && { steps: [] }),
        },
    ),
  );
  return {
    formatVersion: FORMAT_VERSION,
    runId,
    status: verdictOfRun(cases, stopped),
    stopped,
    startedAt,
    durationMs: now - Date.parse(startedAt),
    totals: totalsOf(cases),
    usage: usageOfRun(cases),
    notes,
    jobs: jobs.map(planOfJob),
    cases,
    shard,
    prunable,
  };
}
