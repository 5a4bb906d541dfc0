// What `plan` shows of a Job, which is also the result of whatever did not run.

import {
  type CasePlan,
  type CaseResult,
  FORMAT_VERSION,
  type RunPlan,
  type StepPlan,
  type StepResult,
} from "../core/run/result.ts";
import type { Conclusion } from "../core/run/verdict.ts";
import type { Clause, Job, Note, PlannedCase, PlannedStep } from "../core/test/job.ts";
import { asWritten } from "../core/test/job.ts";
import { describeOp } from "../locales/en/describe.ts";
import { because, message } from "../locales/messages.ts";
import { byIdentity } from "../util/by-identity.ts";

const explainClauses = byIdentity((clauses: Clause[]) =>
  clauses.map(({ text, ops }) => ({ text, ops: ops.map((op) => ({ op, meaning: describeOp(op) })) })),
);

export function planOfStep(step: PlannedStep): StepPlan {
  const { keyword, kind, intent, source, table, docString, via, wait, person } = step;
  const written = {
    text: asWritten(step),
    person: person?.name,
    keyword,
    kind,
    intent,
    source,
    table,
    docString,
    via,
    wait: wait?.time,
  };
  switch (step.via) {
    case "custom":
      return { ...written, definition: step.definition };
    case "flow":
      return { ...written, definition: step.definition, steps: step.steps.map(planOfStep) };
    case "model":
      return written;
    case "lock":
      return Object.assign(written, { clauses: explainClauses(step.clauses) }, step.taught && { taught: true });
    case "language":
      return Object.assign(written, { clauses: explainClauses(step.clauses) });
    case "none": {
      const ops = step.ifLabelled?.flatMap((clause) => clause.ops);
      return { ...written, why: step.why, message: step.message, ifLabelled: ops?.map(describeOp), opsIfLabelled: ops };
    }
  }
}

export function planOfCase(planned: PlannedCase, job: Job): CasePlan {
  const { id, caseId, ordinal, repeat, title, group, tags, source, skip, fingerprint } = planned;
  const steps = planned.steps.map(planOfStep);
  return { id, caseId, ordinal, repeat, jobId: job.id, title, group, tags, source, skip, fingerprint, steps };
}

export const planOfJob = ({ cases, ...job }: Job) => ({ ...job, caseIds: cases.map(({ id }) => id) });

export function planOfRun(jobs: Job[], notes: Note[]): RunPlan {
  return {
    formatVersion: FORMAT_VERSION,
    jobs: jobs.map(planOfJob),
    cases: jobs.flatMap((job) => job.cases.map((planned) => planOfCase(planned, job))),
    notes,
  };
}

export function skippedStep({ clauses, steps, ...step }: StepPlan): StepResult {
  return {
    ...step,
    status: "skipped",
    durationMs: 0,
    clauses: clauses?.map(({ text, ops }) => ({ text, ops: ops.map((op) => ({ ...op, status: "skipped" })) })),
    steps: steps?.map(skippedStep),
  };
}

/** The result of a case none of whose steps ran. */
export function caseNotRun(planned: PlannedCase, job: Job, attempt: number, why: Conclusion): CaseResult {
  const plan = planOfCase(planned, job);
  const conclusion: Conclusion = planned.skip ? { status: "skipped", ...because(message("run.markedSkipped")) } : why;
  return { ...plan, ...conclusion, attempt, durationMs: 0, steps: plan.steps.map(skippedStep) };
}
