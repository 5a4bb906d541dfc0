import type { RunPlan } from "../core/run/result.ts";
import { type Locked, readLocks } from "../plan/locks.ts";
import { readPasswordFields } from "../plan/password-fields.ts";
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

export async function prepare(
  { suite, settings, selection = {} }: PlanRequest,
  custom?: CustomCode,
): Promise<Plan & { project: Project; locks: Map<string, Locked> }> {
  await checkProfile(settings.browser, settings.maxConcurrency);
  const project = await loadProject(settings, custom);
  const [locks, passwordFields] = await Promise.all([readLocks(suite.cases, project), readPasswordFields(settings)]);
  return { ...planSuite(suite, selection, project, { locks, passwordFields }), project, locks };
}

/** What a run would do, redacted. It opens no browser. */
export async function planTests(request: PlanRequest): Promise<RunPlan> {
  const { jobs, notes, secrets } = await prepare(request);
  return secrets.redactPlaces(secrets.redact(planOfRun(jobs, notes)));
}
