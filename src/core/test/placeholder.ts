/** `{{name}}` or `${name}`, with the name in the first group or the second. */
export const PLACEHOLDER = /\{\{([^{}\n]+)\}\}|\$\{([^{}\n]+)\}/g;

/** The same without its groups, as a part of a larger pattern. */
export const ANY_PLACEHOLDER = PLACEHOLDER.source.replaceAll("(", "(?:");

export const variablesIn = (text: string): string[] =>
  [...text.matchAll(PLACEHOLDER)].map(([, inBraces, afterDollar]) => (inBraces ?? afterDollar ?? "").trim());
