// What every engine reads off a Task.
import type { Statement } from "../core/test/statement.ts";

/** A step as a feature file has it: the sentence, then its table. */
export const linesOf = ({ text, table = [] }: Statement): string[] => [
  text,
  ...table.map((row) => `| ${row.join(" | ")} |`),
];

export const isNamedOrigin = (url: string | undefined, origins: string[]): boolean =>
  origins.includes(URL.parse(url ?? "")?.origin ?? "");
