// The shards of a run as one result.

import type { RunResult, Shard } from "../core/run/result.ts";
import { totalsOf, usageOfRun, verdictOfRun } from "../core/run/verdict.ts";
import type { Job } from "../core/test/job.ts";
import { errorSaying, inputError } from "../locales/input-errors.ts";
import { message } from "../locales/messages.ts";
import { distinctData, groupBy } from "../util/lists.ts";

export interface ShardReport {
  run: RunResult;
  shard: Shard;
  /** What to call it in a message. */
  name: string;
}

/** With a shard missing, a run would pass on the cases that happen to be there. */
export function requireWhole(reports: [ShardReport, ...ShardReport[]]): void {
  const [{ shard: first, name }] = reports;
  const { total } = first;
  const seen = new Map<number, string>();
  for (const { run, shard, name: other } of reports) {
    const twin = seen.get(shard.index);
    const fault =
      (run.stopped?.reason === "unanswered" && message("merge.unfinished", other)) ||
      ((shard.total !== total || shard.suite !== first.suite) && message("merge.unlike", name, other)) ||
      (twin && message("merge.twice", `${shard.index}/${total}`, twin, other));
    if (fault) throw errorSaying(fault);
    seen.set(shard.index, other);
  }
  const missing = Array.from({ length: total }, (_, at) => at + 1).filter((index) => !seen.has(index));
  if (missing.length > 0) throw inputError("merge.missing", missing.map((index) => `${index}/${total}`).join(", "));
}

/** Jobs and cases come in the order of a run that was not split. */
export function mergeShards(reports: ShardReport[], runId: string): Omit<RunResult, "formatVersion"> {
  const runs = reports.map(({ run }) => run);
  const inRole = (wanted: Job["role"]) => runs.flatMap(({ jobs }) => jobs.filter(({ role }) => role === wanted));
  const shared = reports
    .flatMap(({ run, shard: { positions } }) =>
      run.jobs
        .filter(({ role }) => !role)
        .map((job, at) => ({
          job,
          round: Math.floor(at / positions.length),
          position: positions[at % positions.length] ?? 0,
        })),
    )
    .sort((one, other) => one.round - other.round || one.position - other.position)
    .map(({ job }) => job);
  const jobs = [...inRole("setUp"), ...shared, ...inRole("cleanUp")];
  const byJob = groupBy(
    runs.flatMap(({ cases }) => cases),
    ({ jobId }) => jobId,
  );
  const cases = [...new Set(jobs.map(({ id }) => id))].flatMap((id) => byJob.get(id) ?? []);
  const stops = runs.flatMap(({ stopped }) => stopped ?? []);
  const stopped = stops.find(({ reason }) => reason === "broken") ?? stops[0];
  const start = Math.min(...runs.map(({ startedAt }) => Date.parse(startedAt)));
  const end = Math.max(...runs.map(({ startedAt, durationMs }) => Date.parse(startedAt) + durationMs));

  return {
    runId,
    status: verdictOfRun(cases, stopped),
    stopped,
    startedAt: new Date(start).toISOString(),
    durationMs: end - start,
    totals: totalsOf(cases),
    usage: usageOfRun(cases),
    notes: distinctData(runs.flatMap(({ notes }) => notes)),
    jobs,
    cases,
    prunable: true,
  };
}
