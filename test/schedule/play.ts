import { caseNotRun } from "../../src/schedule/plans.ts";
import { Schedule } from "../../src/schedule/schedule.ts";

export const jobOf = (id, { after = [], skips = [false] } = {}) => ({
  id,
  after,
  cases: skips.map((skip, index) => {
    return { id: `${id}.${index}`, title: "", tags: [], source: { file: "a", line: 1 }, steps: [], skip };
  }),
});

/**
 * A driver with a fake clock. `pick(n)` chooses among n, and decides all that a real run leaves to chance: which
 * attempt moves, how its case ends, whether it pauses or asks, how much time passes, and when the driver crashes.
 * Each event is given with the time at which it came.
 */
export function play(jobs, limits, pick, { crashes, cancelAt }) {
  const events = [];
  const running = new Map();
  const progress = new Map();
  const asked = new Set();
  let [schedule, now] = [new Schedule(jobs, limits), 0];
  const record = (event) => {
    events.push({ ...event, now });
    schedule.record(event);
  };

  function crash() {
    // All that survives is the log, as it would come back from a store.
    schedule = new Schedule(jobs, limits);
    for (const event of JSON.parse(JSON.stringify(events))) schedule.record(event);
    running.clear();
    now += pick(3) * 1000;
    for (const loss of schedule.losses()) record(loss);
  }

  function advanceAttempt(jobId, attempt) {
    const job = jobs.find(({ id }) => id === jobId);
    const planned = job.cases[progress.get(jobId)];
    const move = pick(8);
    const result =
      planned && caseNotRun(planned, job, attempt, { status: ["failed", "error", "unverifiable"][move] ?? "passed" });
    if (planned && (move < 6 || planned.skip)) {
      progress.set(jobId, progress.get(jobId) + 1);
      return record({ type: "case-ended", jobId, attempt, result });
    }
    running.delete(jobId);
    if (!planned) return record({ type: "attempt-ended", jobId, attempt });
    const question = { id: `q${events.length}` };
    if (move === 7) asked.add(question.id);
    const waiting = move === 7 ? { question } : { until: new Date(now + 1000 * (1 + pick(5))).toISOString() };
    return record({ type: "attempt-paused", jobId, attempt, result: { ...result, waiting, pauses: [waiting] } });
  }

  for (let turn = 0; !schedule.finished; turn++) {
    if (turn > 20_000) throw new Error("The run does not end.");
    if (turn === cancelAt) record({ type: "run-stopping", stop: { reason: "cancelled", message: "Cancelled." } });
    if (crashes.includes(turn)) crash();
    const decision = schedule.next(now);
    if (decision) {
      record(decision);
      if (decision.type === "attempt-started") progress.set(decision.jobId, 0);
      if (decision.type.startsWith("attempt")) running.set(decision.jobId, decision.attempt);
    } else if (asked.size > 0 && (running.size === 0 || pick(4) === 0)) {
      const id = [...asked][pick(asked.size)];
      asked.delete(id);
      record({ type: "question-answered", id });
    } else if (running.size > 0) {
      now += pick(3) * 500;
      advanceAttempt(...[...running][pick(running.size)]);
    } else if (!schedule.finished) {
      if (!Number.isFinite(schedule.nextDue)) throw new Error("The run is stuck.");
      now = schedule.nextDue;
    }
  }
  return events;
}
