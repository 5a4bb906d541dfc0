// Results, from what the pieces of a step came to.

import type { Op } from "../core/op/op.ts";
import type { Bound, Outcome } from "../core/run/outcome.ts";
import type { BoundResult, OpResult, StepPlan, StepResult } from "../core/run/result.ts";
import { sumUsage } from "../core/run/usage.ts";
import { type Conclusion, firstMiss } from "../core/run/verdict.ts";
import type { PlannedStep } from "../core/test/job.ts";
import { describeOp } from "../locales/en/describe.ts";
import { because, causeOf, message, render } from "../locales/messages.ts";
import { planOfStep, skippedStep } from "../schedule/plans.ts";

/** What one piece of a step came to. Only a piece that is no wait has `via`. */
export type StepPart = Conclusion &
  Partial<Omit<StepResult, Exclude<keyof StepPlan, "via" | "clauses" | "steps" | "message"> | "durationMs">>;

const inEnglish = ({ thing, sign, rivals }: Bound): BoundResult["english"] => ({
  thing: render(thing),
  sign: render(sign),
  rivals: rivals?.map((rival) => render(rival)),
});

export function opResultOf(op: Op, { bound, ...outcome }: Omit<Outcome, "status"> & Conclusion): OpResult {
  return { op, meaning: describeOp(op), ...outcome, bound: bound && { ...bound, english: inEnglish(bound) } };
}

export function skippedPart(step: PlannedStep): StepPart {
  const { status, via, clauses, steps } = skippedStep(planOfStep(step));
  return { status, via, clauses, steps };
}

/** What a step takes over from all of its pieces, or from the steps of its flow. */
function sumParts(
  parts: StepPart[],
): Pick<StepPart, "usage" | "judged" | "noReceipts" | "healed" | "assumed" | "skippedByRule"> {
  const used = parts.flatMap(({ usage }) => usage ?? []);
  return {
    usage: used.length > 0 ? sumUsage(used) : undefined,
    judged: parts.some(({ judged }) => judged) || undefined,
    noReceipts: parts.some(({ noReceipts }) => noReceipts) || undefined,
    assumed: parts.some(({ assumed }) => assumed) || undefined,
    skippedByRule: parts.find(({ skippedByRule }) => skippedByRule)?.skippedByRule,
    healed: parts.some(({ healed }) => healed) || undefined,
  };
}

/** A flow ends as the first of its steps that did not pass. */
export function partOfFlow(steps: StepResult[]): StepPart {
  const whole = { via: "flow" as const, steps, ...sumParts(steps) };
  const miss = firstMiss(steps);
  if (!miss) return { status: "passed", ...whole };
  const { status, expected, seen, nearby, nearMisses, screenshot, problems } = miss;
  const cause = because(message("run.inFlow", miss.text, causeOf(miss)));
  return { status, ...cause, expected, seen, nearby, nearMisses, screenshot, problems, ...whole };
}

/** A clause that a wait has cut in two is whole again. */
function joinClauses(parts: StepPart[]): StepResult["clauses"] {
  const clauses: NonNullable<StepResult["clauses"]> = [];
  for (const [first, ...others] of parts.map((part) => part.clauses ?? [])) {
    const cut = first && clauses.at(-1)?.text === first.text ? clauses.pop() : undefined;
    if (first) clauses.push({ ...first, ops: [...(cut?.ops ?? []), ...first.ops] }, ...others);
  }
  return clauses.length > 0 ? clauses : undefined;
}

/** The one place that makes the result of a step that ran. The last of `parts` decides; `skipped` are the rest. */
export function assembleStep(
  step: PlannedStep,
  parts: StepPart[],
  skipped: StepPart[],
  durationMs: number,
): StepResult {
  const plan = skippedStep(planOfStep(step));
  return {
    ...plan,
    // A wait at the end leaves standing the evidence of the piece before it.
    ...parts.findLast(({ via }) => via),
    ...parts.at(-1),
    ...sumParts(parts),
    // A part from an older release's checkpoint has a text and a wait of its own.
    text: plan.text,
    wait: plan.wait,
    via: parts.some(({ via }) => via === "model")
      ? "model"
      : plan.via === "none"
        ? (parts[0]?.via ?? "none")
        : plan.via,
    ifLabelled: undefined,
    opsIfLabelled: undefined,
    clauses: joinClauses([...parts, ...skipped]) ?? plan.clauses,
    durationMs,
  };
}
