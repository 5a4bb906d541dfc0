import fc from "fast-check";
import { expect, test } from "vitest";
import { caseNotRun } from "../../src/core/verdict.ts";
import { Schedule } from "../../src/schedule/schedule.ts";

const verdict = fc.constantFrom("passed", "failed", "unverifiable", "error");
const runs = fc.record({
  specs: fc.array(
    fc.record({
      after: fc.array(fc.nat(), { maxLength: 2 }),
      skip: fc.boolean(),
      verdicts: fc.array(verdict, { minLength: 3, maxLength: 3 }),
    }),
    { minLength: 1, maxLength: 12 },
  ),
  limits: fc.record({ maxConcurrency: fc.integer({ min: 1, max: 4 }), retry: fc.nat(2), failFast: fc.boolean() }),
  picks: fc.infiniteStream(fc.nat()),
});

/** Plays a run in which attempts end in a random order, and gives its events. */
function play({ specs, limits, picks }) {
  const jobs = specs.map(({ after, skip }, index) => ({
    id: String(index),
    after: index === 0 ? [] : after.map((other) => String(other % index)),
    cases: [{ id: String(index), title: "", tags: [], source: { file: "a", line: index }, steps: [], skip }],
  }));
  const schedule = new Schedule(jobs.toReversed(), limits);
  const [events, running] = [[], []];
  const record = (event) => {
    events.push(event);
    schedule.record(event);
  };
  while (!schedule.finished) {
    const decision = schedule.next(0);
    if (decision) record(decision);
    if (decision?.type === "attempt-started") running.push(decision);
    expect(running.length).toBeLessThanOrEqual(limits.maxConcurrency);
    if (decision) continue;
    const [{ jobId, attempt }] = running.splice(picks.next().value % running.length, 1);
    const result = caseNotRun(jobs[jobId].cases[0], jobs[jobId], attempt, {
      status: specs[jobId].verdicts[attempt - 1],
    });
    record({ type: "case-ended", jobId, attempt, result });
    record({ type: "attempt-ended", jobId, attempt });
  }
  return { jobs, events };
}

test("every job ends once, after its prerequisites, with the result of its last permitted attempt", () => {
  fc.assert(
    fc.property(runs, (run) => {
      const { jobs, events } = play(run);
      const at = (type, id) => events.findIndex((event) => event.type === type && event.jobId === id);
      const stoppedAt = events.findIndex(({ type }) => type === "run-stopping");
      if (stoppedAt >= 0) {
        expect(run.limits.failFast).toBe(true);
        expect(events.slice(stoppedAt).map(({ type }) => type)).not.toContain("attempt-started");
      }
      for (const { id, after } of jobs) {
        const endings = events.filter((event) => event.type === "job-ended" && event.jobId === id);
        expect(endings).toHaveLength(1);
        const { skip, verdicts } = run.specs[id];
        if (at("attempt-started", id) < 0) {
          expect(skip || stoppedAt >= 0).toBe(true);
          expect(endings[0].cases[0].status).toBe("skipped");
          continue;
        }
        expect(skip).toBe(false);
        for (const other of after) expect(at("job-ended", other)).toBeLessThan(at("attempt-started", id));
        if (stoppedAt >= 0) continue;
        const last = verdicts.findIndex(
          (one, index) => index === run.limits.retry || !["failed", "error"].includes(one),
        );
        expect(endings[0].cases[0]).toMatchObject({ status: verdicts[last], attempt: last + 1 });
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
