import type { Ending, Stage, Task } from "./engine.ts";

/** A step in words for another maker's agent, or why it cannot be given one. */
export function promptOf({ statement, data, rule, variables }: Task, stage: Stage): string | Ending {
  const prompt = [
    statement.text,
    ...(statement.table ?? []).map((row) => `| ${row.join(" | ")} |`),
    ...data.map(({ name, value }) => `Test data: ${name ? `${name}: ` : ""}${value}`),
    ...(rule ? [`Keep to this rule: ${rule}`] : []),
  ].join("\n");
  const named = [...prompt.matchAll(/\{\{([^{}]+)\}\}|\$\{([^{}]+)\}/g)].map(([, one, other]) =>
    (one ?? other)?.trim(),
  );
  const hasSecret =
    variables.some(({ name, secret }) => secret && named.includes(name)) || stage.redact(prompt) !== prompt;
  if (!hasSecret) return prompt;
  const message =
    'This step holds a secret, which would go into the engine\'s prompt and report. Give it a step of its own that Sayso can do: I enter "{{password}}" in "Password".';
  return { status: "unverifiable", message };
}
