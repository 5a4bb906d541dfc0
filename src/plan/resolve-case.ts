import type { Case, Step } from "../core/test/case.ts";
import type { PlannedCase } from "../core/test/job.ts";
import type { Project } from "../project/project.ts";
import { personResolverOf, withUnnamedPerson } from "../resolve/people.ts";
import { resolveStep } from "../resolve/resolve-step.ts";
import { withDataEntered } from "../resolve/unused-data.ts";
import { withRuleWait } from "../resolve/waits.ts";

/** A case with its variables, and with the way that each step would go if there were no lock file. */
export function resolveCase(test: Case, project: Project, isForOutsideAgent = false): PlannedCase {
  const { baseUrl, variables: configured, rule } = project.settings;
  const variables = { ...(baseUrl && { BASE_URL: baseUrl }), ...test.variables, ...configured };
  const resolve = (step: Step) => resolveStep(step, project, variables, isForOutsideAgent);
  const resolveWithPerson = personResolverOf(test.steps, project);
  const resolved = resolveWithPerson
    ? withUnnamedPerson(test.steps.map((step) => resolveWithPerson(step, resolve)))
    : test.steps.map(resolve);
  return {
    ...test,
    variables,
    steps: withRuleWait(test, isForOutsideAgent ? resolved : withDataEntered(resolved, project.settings), rule),
  };
}
