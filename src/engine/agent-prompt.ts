import { type Ending, type Stage, type Task, undecided } from "./engine.ts";
import { linesOf, variablesIn } from "./task.ts";

/** A step in words for another maker's agent, or why it cannot be given one. */
export function promptOf({ statement, data, rule, variables }: Task, stage: Stage): string | Ending {
  const prompt = [
    ...linesOf(statement),
    ...data.map(({ name, value }) => `Test data: ${name ? `${name}: ` : ""}${value}`),
    ...(rule ? [`Keep to this rule: ${rule}`] : []),
  ].join("\n");
  const named = variablesIn(prompt);
  const hasSecret =
    variables.some(({ name, secret }) => secret && named.includes(name)) || stage.redact(prompt) !== prompt;
  if (!hasSecret) return prompt;
  return undecided(
    'This step holds a secret, which would go into the engine\'s prompt and report. Give it a step of its own that Sayso can do: I enter "{{password}}" in "Password".',
  );
}
