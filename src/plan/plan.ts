import { byIdentity } from "../core/by-identity.ts";
import type { Case } from "../core/case.ts";
import { innermostSteps, type Job, type Note, opsOf, type PlannedCase, type PlannedStep } from "../core/job.ts";
import { flatMap } from "../core/lists.ts";
import { isCheck } from "../core/op.ts";
import { Secrets } from "../core/secrets.ts";
import type { Project } from "../project/project.ts";
import { explainMissing, fillVariables } from "../project/variables.ts";
import { knownSecrets } from "../resolve/known-secrets.ts";
import type { Lock } from "../resolve/lock/lock-file.ts";
import { applyLock } from "../resolve/lock/locked-steps.ts";
import { checkFlows, resolveStep } from "../resolve/resolve-step.ts";
import { partsOfStep } from "../resolve/step-parts.ts";
import { ruleGivesTimes, withRuleWait } from "../resolve/waits.ts";
import type { Suite } from "../suite/suite.ts";
import { DEFAULT_ENGINE } from "./engines.ts";
import { enginesOf, groupIntoJobs } from "./jobs.ts";
import { type Selection, selectCases } from "./select.ts";

/** Not yet redacted: nothing here is shown but through `secrets.redact`. */
export interface Plan {
  jobs: Job[];
  notes: Note[];
  secrets: Secrets;
}

const UNUSED_RULE: Note = {
  level: "warning",
  text: '"rule" guides a model, and none is configured, so it has no effect.',
};

/** A custom step may assert, unless its keyword says otherwise. One that is not understood cannot pass anyway. */
function mayCheck(step: PlannedStep): boolean {
  if (step.via === "flow") return step.steps.some(mayCheck);
  if (step.via === "custom") return step.intent !== "context" && step.intent !== "action";
  if (step.via === "model") return partsOfStep(step).expectation !== undefined;
  return step.via === "none" || opsOf(step).some(isCheck);
}

const checksNothing = (steps: PlannedStep[]) => !steps.some((step) => step.kind !== "precondition" && mayCheck(step));

function whyItCannotPass({ source }: Case, steps: PlannedStep[]): string | undefined {
  if (steps.every(({ kind }) => kind === "precondition" || kind === "expected"))
    return "It has no steps, so it cannot pass. Write some, or mark it as skipped.";
  if ("sheet" in source && checksNothing(steps)) return "It has nothing to check. Write an expected result.";
  return undefined;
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
  return { ...test, variables, steps, cannotPass: whyItCannotPass(test, steps) };
}

function warnOfEmptyCase({ cannotPass, steps, source }: PlannedCase): Note[] {
  const unchecked = "This scenario checks nothing: it passes if its actions can be done. Add a step that checks.";
  const text = cannotPass ?? (checksNothing(steps) ? unchecked : undefined);
  return text ? [{ level: "warning", text, source }] : [];
}

const variablesIn = byIdentity((op: object) => fillVariables(op, {}).missing);

function warnOfMissingVariables({ cases }: Job, { hooks }: Project): Note[] {
  const notes: Note[] = [];
  const remembered = new Set<string>();
  for (const { steps, variables, tags } of cases.filter(({ skip }) => !skip)) {
    // From the user's own code on, any name may have been given a value.
    if (hooks.some((hook) => hook.sayso === "before" && hook.appliesTo(tags))) return notes;
    for (const step of flatMap(steps, innermostSteps)) {
      if (step.via === "custom") return notes;
      for (const op of opsOf(step)) {
        const missing = variablesIn(op).filter((name) => !Object.hasOwn(variables, name) && !remembered.has(name));
        for (const name of missing) notes.push({ level: "warning", text: explainMissing(name), source: step.source });
        if (!isCheck(op) && op.do === "remember") remembered.add(op.as).add("it");
      }
    }
  }
  return notes;
}

/** Selects, resolves and validates, with no browser. Throws an InputError for anything that must stop the run. */
export function planSuite(suite: Suite, selection: Selection, project: Project, locks: Map<string, Lock>): Plan {
  checkFlows(project);
  const selected = selectCases(suite.cases, selection);
  const engineOf = enginesOf(selected, project.settings);
  const cases = selected.map((test) => planCase(test, project, locks.get(test.source.file), engineOf(test)));
  const jobs = groupIntoJobs(cases, project.settings);

  const secrets = new Secrets();
  for (const test of cases) for (const secret of knownSecrets(test, project.settings)) secrets.add(secret);
  const notes = [
    ...suite.notes,
    ...project.notes,
    ...(project.settings.rule &&
    !project.settings.model &&
    jobs.every(({ engine }) => engine === DEFAULT_ENGINE) &&
    !ruleGivesTimes(project.settings.rule)
      ? [UNUSED_RULE]
      : []),
    ...cases.filter(({ skip }) => !skip).flatMap(warnOfEmptyCase),
    ...jobs.flatMap((job) => warnOfMissingVariables(job, project)),
  ];
  // An outline's rows, and the users of a background or a flow, share their warnings.
  return { jobs, secrets, notes: [...new Map(notes.map((note) => [JSON.stringify(note), note])).values()] };
}
