import type { RunPlan } from "../core/run/result.ts";
import { describeSource } from "../core/test/case.ts";
import { casesOf } from "../core/test/job.ts";
import { message } from "../locales/messages.ts";
import { infoNote } from "../locales/results.ts";
import { type Locked, readLocks } from "../plan/locks.ts";
import { type PasswordFields, readPasswordFields, valuesForUnseenFields } from "../plan/password-fields.ts";
import { type Plan, planSuite } from "../plan/plan.ts";
import type { Selection } from "../plan/select.ts";
import { type CustomCode, loadProject, type Project } from "../project/project.ts";
import type { Settings } from "../project/settings.ts";
import { planOfRun } from "../schedule/plans.ts";
import type { Suite } from "../suite/suite.ts";
import { checkProfile } from "../surface/web/emulation.ts";

export interface PlanRequest {
  suite: Suite;
  settings: Settings;
  selection?: Selection;
}

export async function planRun(
  { suite, settings, selection = {} }: PlanRequest,
  custom?: CustomCode,
): Promise<Plan & { project: Project; locks: Map<string, Locked>; passwordFields: PasswordFields }> {
  await checkProfile(settings.browser, settings.maxConcurrency);
  const project = await loadProject(settings, custom);
  const [locks, passwordFields] = await Promise.all([readLocks(suite.cases, project), readPasswordFields(settings)]);
  return { ...planSuite(suite, selection, project, { locks, passwordFields }), project, locks, passwordFields };
}

/** What a run would do, and the function that makes any part of that fit to be shown. It opens no browser. */
export async function planForShowing(request: PlanRequest) {
  const { jobs, notes, secrets, passwordFields, project } = await planRun(request);
  const cases = casesOf(jobs);
  for (const test of cases) {
    const unknown = valuesForUnseenFields(test, passwordFields).filter((value) => !secrets.has(value));
    secrets.addAll(unknown);
    if (unknown.length > 0) notes.push(infoNote(message("secret.likely"), test.source));
  }

  // Few names hold a secret, and going through a large plan again takes long.
  const names = [
    ...[...jobs, ...cases].map(({ id }) => id),
    ...[...project.steps, ...project.flows].map(({ place }) => place),
    ...notes.flatMap(({ source }) => (source ? describeSource(source) : [])),
  ];
  const isInNames = secrets.inNames(names).length > 0;
  const redact = <Data>(data: Data): Data => (isInNames ? secrets.redactWithPlaces(data) : secrets.redact(data));
  return { jobs, notes, redact };
}

/** What `plan --json` prints. */
export async function planTests(request: PlanRequest): Promise<RunPlan> {
  const { jobs, notes, redact } = await planForShowing(request);
  return redact(planOfRun(jobs, notes));
}
