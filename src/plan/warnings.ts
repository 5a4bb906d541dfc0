import type { Message } from "../core/message.ts";
import { isAction, isCheck } from "../core/op/op.ts";
import type { Case } from "../core/test/case.ts";
import {
  casesOf,
  expandFlows,
  type Job,
  type Note,
  opsOf,
  opsOfSteps,
  type PlannedCase,
  type PlannedStep,
  withSetUpAndCleanUp,
} from "../core/test/job.ts";
import { variablesUsedBy } from "../core/test/placeholder.ts";
import { message } from "../locales/messages.ts";
import { warningNote } from "../locales/results.ts";
import { isGenerated } from "../project/generated.ts";
import type { Project } from "../project/project.ts";
import { partsOfStep } from "../resolve/step-parts.ts";
import { ruleGivesTimes } from "../resolve/waits.ts";
import { DEFAULT_ENGINE } from "./engines.ts";

/** A custom step may assert, unless its keyword says otherwise. One that is not understood cannot pass anyway. */
function mayCheck(step: PlannedStep): boolean {
  if (step.via === "flow") return step.steps.some(mayCheck);
  if (step.via === "custom") return step.intent !== "context" && step.intent !== "action";
  if (step.via === "model") return partsOfStep(step).expectation !== undefined;
  return step.via === "none" || opsOf(step).some(isCheck);
}

const checksNothing = (steps: PlannedStep[]) => !steps.some((step) => step.kind !== "precondition" && mayCheck(step));

export function whyItCannotPass({ source }: Case, steps: PlannedStep[]): Message | undefined {
  if (steps.every(({ kind }) => kind === "precondition" || kind === "expected")) return message("plan.noSteps");
  if ("sheet" in source && checksNothing(steps)) return message("plan.noExpectation");
  return undefined;
}

function warnOfEmptyCase({ whyCannotPass, steps, source }: PlannedCase): Note[] {
  const unchecked = message("plan.checksNothing");
  const why = whyCannotPass ?? (checksNothing(steps) ? unchecked : undefined);
  return why ? [warningNote(why, source)] : [];
}

function warnOfLeftOverData({ steps, source }: PlannedCase): Note[] {
  // An empty value asks for nothing to be entered.
  const names = steps.flatMap(({ leftOver = [], data }) =>
    leftOver.filter((name) => data?.some((datum) => datum.name === name && datum.value !== "")),
  );
  if (names.length === 0) return [];
  return [warningNote(message("data.leftOver", [...new Set(names)].join(", ")), source)];
}

function warnOfMissingVariables({ cases }: Job, { hooks }: Project): Note[] {
  const notes: Note[] = [];
  const remembered = new Set<string>();
  for (const test of cases) {
    const { skip, variables, tags } = test;
    if (skip) continue;
    // From the user's own code on, any name may have been given a value.
    if (hooks.some((hook) => hook.sayso === "before" && hook.appliesTo(tags))) return notes;
    for (const step of expandFlows(withSetUpAndCleanUp(test))) {
      if (step.via === "custom") return notes;
      for (const op of opsOf(step)) {
        const missing = variablesUsedBy(op).filter(
          (name) => !Object.hasOwn(variables, name) && !remembered.has(name) && !isGenerated(name),
        );
        for (const name of missing) notes.push(warningNote(message("run.noVariable", name), step.source));
        if (isAction(op, "remember")) remembered.add(op.as).add("it");
      }
    }
  }
  return notes;
}

function warnOfUnusedRule(jobs: Job[], { settings: { rule, model } }: Project): Note[] {
  if (!rule || model || jobs.some(({ engine }) => engine !== DEFAULT_ENGINE) || ruleGivesTimes(rule)) return [];
  const ops = casesOf(jobs).flatMap(({ steps }) => opsOfSteps(steps));
  if (ops.some((op) => "rule" in op)) return [];
  return [warningNote(message("plan.unusedRule"))];
}

/** What may not go as the author meant, and is no reason to refuse the run. */
export const warningsOf = (cases: PlannedCase[], jobs: Job[], project: Project): Note[] => [
  ...warnOfUnusedRule(jobs, project),
  ...cases.filter(({ skip }) => !skip).flatMap(warnOfEmptyCase),
  ...cases.filter(({ skip }) => !skip).flatMap(warnOfLeftOverData),
  ...jobs.flatMap((job) => warnOfMissingVariables(job, project)),
];
