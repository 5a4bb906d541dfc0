import fc from "fast-check";
import { expect, test } from "vitest";
import { caseNotRun } from "../../src/schedule/plans.ts";
import { Schedule } from "../../src/schedule/schedule.ts";
import { jobOf, play } from "./play.ts";

const skip = fc.nat(5).map((number) => number === 3);
const runs = fc.record({
  specs: fc.array(
    fc.record({ after: fc.array(fc.nat(), { maxLength: 2 }), skips: fc.array(skip, { minLength: 1, maxLength: 3 }) }),
    { minLength: 1, maxLength: 10 },
  ),
  limits: fc.record({ maxConcurrency: fc.integer({ min: 1, max: 4 }), retry: fc.nat(2), failFast: skip }),
  crashes: fc.array(fc.nat(60), { maxLength: 10 }),
  cancelAt: fc.nat(400),
  picks: fc.noBias(fc.infiniteStream(fc.nat(839))),
});

/** Goes through the events, keeping its own account of what is running, paused and due. */
function checkOrder(jobs, events, { maxConcurrency }) {
  const [running, paused, answered, ended] = [new Set(), new Map(), new Set(), new Set()];
  let isStopped = false;
  for (const { type, jobId, attempt, result, id, now } of events) {
    const isDue = ({ until, question }) => (question ? answered.has(question.id) : Date.parse(until) <= now);
    expect(ended.has(jobId)).toBe(false);
    if (type === "attempt-started" || type === "attempt-resumed") {
      expect(isStopped || running.has(jobId)).toBe(false);
      expect(jobs.find((job) => job.id === jobId).after.filter((other) => !ended.has(other))).toEqual([]);
      if (type === "attempt-resumed") expect(isDue(paused.get(jobId))).toBe(true);
      else expect(paused.has(jobId) || (attempt === 1 && [...paused.values()].some(isDue))).toBe(false);
      paused.delete(jobId);
      expect(running.add(jobId).size).toBeLessThanOrEqual(maxConcurrency);
    }
    if (["attempt-paused", "attempt-ended", "attempt-lost"].includes(type)) expect(running.delete(jobId)).toBe(true);
    if (type === "attempt-paused") paused.set(jobId, result.waiting);
    if (type === "question-answered") answered.add(id);
    if (type === "run-stopping") isStopped = true;
    if (type !== "job-ended") continue;
    expect(running.has(jobId) || (paused.has(jobId) && !isStopped)).toBe(false);
    ended.add(jobId);
  }
}

/** In a run that was not stopped: each attempt but the first had cause, and each verdict is the last attempt's. */
function checkAttempts({ id, cases }, events, { retry }) {
  const own = (type) => events.filter((event) => event.jobId === id && event.type === type);
  const resultsAt = (number) => own("case-ended").flatMap(({ attempt, result }) => (attempt === number ? result : []));
  const count = own("attempt-started").length;
  let [retries, restarts] = [retry, 1];
  for (let attempt = 1; attempt <= count; attempt++) {
    const ran = resultsAt(attempt).filter((result) => !result.skip);
    const isCutShort = ran.length < cases.filter((planned) => !planned.skip).length;
    const hasMiss = isCutShort || ran.some(({ status }) => status === "failed" || status === "error");
    const again = (ran.length === 0 && restarts-- > 0) || (hasMiss && retries-- > 0);
    expect(attempt < count).toBe(again);
  }
  for (const [index, result] of own("job-ended")[0].cases.entries()) {
    expect(result.status).toBe(cases[index].skip ? "skipped" : (resultsAt(count)[index]?.status ?? "error"));
    expect(result.attempt).toBe(Math.max(count, 1));
  }
}

test("with waits, questions, retries and crashes, every case ends once, in a permitted order, within the limit", () => {
  const met = new Set();
  fc.assert(
    fc.property(runs, ({ specs, limits, picks, ...faults }) => {
      const jobs = specs.map(({ after, skips }, index) =>
        jobOf(String(index), { after: index === 0 ? [] : after.map((other) => String(other % index)), skips }),
      );
      const events = play(jobs.toReversed(), limits, (count) => picks.next().value % count, faults);
      const results = events.flatMap((event) => (event.type === "job-ended" ? event.cases : []));
      expect(results.map(({ id }) => id).sort()).toEqual(jobs.flatMap(({ cases }) => cases.map(({ id }) => id)).sort());
      expect(results.filter(({ waiting }) => waiting)).toEqual([]);
      checkOrder(jobs, events, limits);
      if (!events.some(({ type }) => type === "run-stopping"))
        for (const job of jobs) checkAttempts(job, events, limits);
      for (const { type } of events) met.add(type);
    }),
    { seed: 1, numRuns: 500 },
  );
  expect([...met]).toEqual(
    expect.arrayContaining(["attempt-lost", "attempt-resumed", "question-answered", "run-stopping"]),
  );
});

/** Runs one job whose attempts each pass so many cases, and are lost if that is not all of them. */
function interrupted(job, retry, passes) {
  const schedule = new Schedule([job], { maxConcurrency: 1, retry, failFast: false });
  for (const count of passes) {
    const { type, jobId, attempt } = schedule.next(0);
    expect(type).toBe("attempt-started");
    schedule.record({ type, jobId, attempt });
    for (const planned of job.cases.slice(0, count))
      schedule.record({
        type: "case-ended",
        jobId,
        attempt,
        result: caseNotRun(planned, job, attempt, { status: "passed" }),
      });
    schedule.record({ type: count < job.cases.length ? "attempt-lost" : "attempt-ended", jobId, attempt });
  }
  return schedule.next(0).cases;
}

test("a case in flight starts again once, and says so", () => {
  expect(interrupted(jobOf("a"), 0, [0, 1])).toMatchObject([
    { status: "passed", attempt: 2, afterInterruption: true, earlierAttempts: [{ status: "error" }] },
  ]);
  expect(interrupted(jobOf("a"), 0, [0, 0])).toMatchObject([
    { status: "error", message: expect.stringContaining("second time") },
  ]);
});

test("the rest of a half-done scope is an error, unless a retry starts it over", () => {
  const scope = jobOf("s", { skips: [false, false] });
  expect(interrupted(scope, 0, [1])).toMatchObject([
    { status: "passed" },
    { status: "error", message: expect.stringContaining("--retry") },
  ]);
  expect(interrupted(scope, 1, [1, 2])).toMatchObject([
    { status: "passed", attempt: 2 },
    { status: "passed", attempt: 2 },
  ]);
});
