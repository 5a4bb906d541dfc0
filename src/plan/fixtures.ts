// Flows that are tagged to run around each case, or around the whole run.

import type { Case, Step } from "../core/test/case.ts";
import type { PlannedCase, PlannedStep } from "../core/test/job.ts";
import { inputError } from "../locales/input-errors.ts";
import type { Flow } from "../project/flows.ts";
import type { Project } from "../project/project.ts";
import { resolveStep } from "../resolve/resolve-step.ts";

const TAGS = ["@before", "@after", "@before-all", "@after-all"] as const;
type When = (typeof TAGS)[number];

const otherTags = ({ tags }: Flow) => tags.filter((tag) => !TAGS.some((own) => own === tag));

/** A flow's other tags say which cases it is for. Clean-up goes last first, as it undoes the set-up. */
function flowsFor(when: When, { flows }: Project, cases: Case[]): Flow[] {
  const tagged = flows.filter(
    (flow) =>
      flow.tags.includes(when) &&
      cases.some(({ tags, skip }) => !skip && otherTags(flow).every((tag) => tags.includes(tag))),
  );
  const withParameter = tagged.find(({ pattern }) => /<[^<>]+>/.test(pattern));
  if (withParameter) throw inputError("fixture.hasParameter", withParameter.place, when);
  return when.startsWith("@after") ? tagged.toReversed() : tagged;
}

const callOf = ({ pattern, source }: Flow): Step => ({ text: pattern, source });

export function withFixtures(test: PlannedCase, project: Project): PlannedCase {
  const stepsFor = (when: When): PlannedStep[] | undefined => {
    const steps = flowsFor(when, project, [test]).map((flow) => resolveStep(callOf(flow), project, test.variables));
    return steps.length > 0 ? steps : undefined;
  };
  return project.flows.length > 0 ? { ...test, setUp: stepsFor("@before"), cleanUp: stepsFor("@after") } : test;
}

/** Each is a case of its own. `part` tells one shard's from another's. */
export const casesAround = (when: "@before-all" | "@after-all", cases: Case[], project: Project, part = ""): Case[] =>
  flowsFor(when, project, cases).map((flow) => ({
    id: `${flow.place} ${when} ${part}`.trim(),
    title: `${flow.pattern} (${[when, part].join(" ").trim()})`,
    tags: [when],
    source: flow.source,
    steps: flow.match(flow.pattern) ?? [],
    variables: cases[0]?.variables,
  }));
