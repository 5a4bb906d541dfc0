/** A line of a feature file, or a row of a sheet (with the cell, for a step). */
export type Source = { file: string; line: number } | { file: string; sheet: string; row: number; cell?: string };

/** One entry of a workbook's test-data column. A bare value has no name; an empty value means "leave it blank". */
export interface Datum {
  name?: string;
  value: string;
}

export interface Step {
  /** The sentence, without its keyword or number. */
  text: string;
  source: Source;
  /** As written in a feature file: "Given", 而且. */
  keyword?: string;
  /** Which column of a workbook it came from. */
  kind?: "precondition" | "step" | "expected";
  /** What its keyword or column suggests. Only a tie-break: people write actions under "Then". */
  intent?: "context" | "action" | "outcome";
  table?: string[][];
  docString?: string;
  /** Values for a sentence that names a field and gives none. */
  data?: Datum[];
  /** For an expectation that is numbered like an earlier step, that step's index in the case. */
  ownStep?: number;
}

/** Whether its column or keyword puts it among what is expected. */
export const isOutcome = ({ kind, intent }: Pick<Step, "kind" | "intent">): boolean =>
  kind === "expected" || intent === "outcome";

export const isPrecondition = ({ kind, intent }: Pick<Step, "kind" | "intent">): boolean =>
  kind ? kind === "precondition" : intent === "context";

export const hasArgument = ({ table, docString }: Pick<Step, "table" | "docString">): boolean =>
  table !== undefined || docString !== undefined;

/** A scenario, one row of an outline, or a workbook's case. */
export interface Case {
  /** Unique in a run, and made of its source alone. */
  id: string;
  title: string;
  /** The feature's name, or a workbook case's module. */
  group?: string;
  tags: string[];
  source: Source;
  steps: Step[];
  /** The lines between its title, or its background's, and the first step. They are not run. */
  description?: Step[];
  /** The id that a workbook gives it, which need not be unique. */
  caseId?: string;
  /** Its place, from 1, among the cases of its file that have its name. Absent where no other has. */
  ordinal?: number;
  /** Which time, from 2, that `--repeat-each` runs it. Its `id` then ends in `#` and that number. */
  repeat?: number;
  /** The user marked it to be left alone. */
  skip?: boolean;
  /** The `id` of each case that must have its final result first. */
  after?: string[];
  /** The row of examples that it was made from. */
  example?: Datum[];
  /** Defaults from the case's own file, such as a workbook's Variables sheet. */
  variables?: Record<string, string>;
}

/** A workbook's row stands in for a line. */
export const lineOf = (source: Source): number => ("line" in source ? source.line : source.row);

export function describeSource(source: Source): string {
  if ("line" in source) return `${source.file}:${source.line}`;
  return `${source.file} ${source.sheet}!${source.cell ?? `A${source.row}`}`;
}

/** The most that a scenario may have, and that a flow may come to. */
export const MOST_STEPS = 10_000;
