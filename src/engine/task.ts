// What every engine reads off a Task.
import { PLACEHOLDER } from "../core/test/placeholder.ts";
import type { Statement } from "../core/test/statement.ts";

export const variablesIn = (text: string): string[] =>
  [...text.matchAll(PLACEHOLDER)].map(([, inBraces, afterDollar]) => (inBraces ?? afterDollar ?? "").trim());

/** A step as a feature file has it: the sentence, then its table. */
export const linesOf = ({ text, table = [] }: Statement): string[] => [
  text,
  ...table.map((row) => `| ${row.join(" | ")} |`),
];

export const isNamedOrigin = (url: string | undefined, origins: string[]): boolean =>
  origins.includes(URL.parse(url ?? "")?.origin ?? "");
