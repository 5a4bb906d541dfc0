/** `{{name}}` or `${name}`, with the name in the first group or the second. */
export const PLACEHOLDER = /\{\{([^{}\n]+)\}\}|\$\{([^{}\n]+)\}/g;

/** The same without its groups, as a part of a larger pattern. */
export const ANY_PLACEHOLDER = PLACEHOLDER.source.replaceAll("(", "(?:");

export const variablesIn = (text: string): string[] =>
  [...text.matchAll(PLACEHOLDER)].map(([, inBraces, afterDollar]) => (inBraces ?? afterDollar ?? "").trim());

/** The variables that any string of some plain data names, each once. */
export function variablesUsedBy(data: unknown): string[] {
  const names: string[] = [];
  const visit = (part: unknown): void => {
    if (typeof part === "string" && part.includes("{")) names.push(...variablesIn(part));
    else if (typeof part === "object" && part !== null) Object.values(part).forEach(visit);
  };
  visit(data);
  return names.length > 1 ? [...new Set(names)] : names;
}
