/** `{{name}}` or `${name}`, with the name in the first group or the second. */
export const PLACEHOLDER = /\{\{([^{}\n]+)\}\}|\$\{([^{}\n]+)\}/g;

/** The same without its groups, as a part of a larger pattern. */
export const ANY_PLACEHOLDER = PLACEHOLDER.source.replaceAll("(", "(?:");

export const variablesIn = (text: string): string[] =>
  [...text.matchAll(PLACEHOLDER)].map(([, inBraces, afterDollar]) => (inBraces ?? afterDollar ?? "").trim());

function collectVariables(part: unknown, names: string[]): void {
  if (Array.isArray(part)) for (const item of part) collectVariables(item, names);
  else if (typeof part === "object") for (const key in part) collectVariables(part[key as keyof typeof part], names);
  else if (typeof part === "string" && part.includes("{"))
    for (const name of variablesIn(part)) if (!names.includes(name)) names.push(name);
}

/** The variables that any string of some plain data names, each once. */
export function variablesUsedBy(data: unknown): string[] {
  const names: string[] = [];
  collectVariables(data, names);
  return names;
}
