import { Secrets } from "../core/secrets.ts";
import type { Case } from "../core/test/case.ts";
import type { Job, Note, PlannedCase } from "../core/test/job.ts";
import type { Project } from "../project/project.ts";
import { knownSecrets } from "../resolve/known-secrets.ts";
import type { Lock } from "../resolve/lock/lock-file.ts";
import { applyLock } from "../resolve/lock/locked-steps.ts";
import { checkFlows, resolveStep } from "../resolve/resolve-step.ts";
import { withRuleWait } from "../resolve/waits.ts";
import type { Suite } from "../suite/suite.ts";
import { flatMap } from "../util/lists.ts";
import { DEFAULT_ENGINE } from "./engines.ts";
import { enginesOf, groupIntoJobs } from "./jobs.ts";
import { explainLostStep, refuseLostStepsOfFlows } from "./lost-steps.ts";
import { type Selection, selectCases } from "./select.ts";
import { withStartPage } from "./start-page.ts";
import { warningsOf, whyItCannotPass } from "./warnings.ts";

/** Not yet redacted: nothing here is shown but through `secrets.redact`. */
export interface Plan {
  jobs: Job[];
  notes: Note[];
  secrets: Secrets;
}

/** With no `lock`, the steps get no ids in one. */
export function planCase(test: Case, project: Project, lock: Lock | undefined, engine = DEFAULT_ENGINE): PlannedCase {
  const { baseUrl, variables: configured } = project.settings;
  const variables = { ...(baseUrl && { BASE_URL: baseUrl }), ...test.variables, ...configured };
  const isForAgent = engine !== DEFAULT_ENGINE;
  const resolved = test.steps.map((step) => resolveStep(step, project, variables, isForAgent));
  const unlocked = withRuleWait(test, resolved, project.settings.rule);
  const steps =
    lock && !isForAgent ? applyLock({ ...test, variables, steps: unlocked }, lock, project.settings) : unlocked;
  const cannotPass = explainLostStep(test.description, project, variables) ?? whyItCannotPass(test, steps);
  return { ...test, variables, steps: withStartPage(test, steps), cannotPass };
}

/** Selects, resolves and validates, with no browser. Throws an InputError for anything that must stop the run. */
export function planSuite(suite: Suite, selection: Selection, project: Project, locks: Map<string, Lock>): Plan {
  checkFlows(project);
  refuseLostStepsOfFlows(project);
  const selected = selectCases(suite.cases, selection);
  const engineOf = enginesOf(selected, project.settings);
  const cases = selected.map((test) => planCase(test, project, locks.get(test.source.file), engineOf(test)));
  const jobs = groupIntoJobs(cases, project.settings);

  const secrets = new Secrets(flatMap(cases, (test) => knownSecrets(test, project.settings)));
  const notes = [...suite.notes, ...project.notes, ...warningsOf(cases, jobs, project)];
  // An outline's rows, and the users of a background or a flow, share their warnings.
  return { jobs, secrets, notes: [...new Map(notes.map((note) => [JSON.stringify(note), note])).values()] };
}
