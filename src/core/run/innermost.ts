import type { StepResult } from "./result.ts";

/** In the order that they ran, with each flow's steps in its place. */
export const innermost = (steps: StepResult[]): StepResult[] =>
  steps.flatMap((step) => (step.steps ? innermost(step.steps) : [step]));
