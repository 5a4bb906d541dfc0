import type { Case } from "../core/test/case.ts";
import type { Note } from "../core/test/job.ts";
import type { Workbook } from "./workbook/workbook.ts";

/** What a reader makes of one or more files. */
export interface Suite {
  cases: Case[];
  notes: Note[];
  /** The workbooks that the cases came from, which get the results. */
  workbooks?: Workbook[];
}

export interface TestFile {
  path: string;
  /** Relative to the working directory, as sources and messages give it. */
  name: string;
  /** From `file:line`. With none, the whole file is wanted. */
  lines: number[];
}
