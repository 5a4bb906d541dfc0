// A case's row may have moved, or gone, by the time that its result is written.

import type { CaseResult } from "../core/run/result.ts";
import type { Case } from "../core/test/case.ts";
import type { Note } from "../core/test/job.ts";
import { message } from "../locales/messages.ts";
import { warningNote } from "../locales/results.ts";

export function movedTo({ id, source, steps }: Case, result: CaseResult): CaseResult {
  return {
    ...result,
    id,
    source,
    steps: result.steps.map((step, index) => ({ ...step, source: steps[index]?.source ?? source })),
  };
}

export const noteOfUnplaced = ({ source }: CaseResult): Note => warningNote(message("workbook.changed"), source);

export const noteOfUnconfirmed = ({ source, title }: CaseResult): Note =>
  warningNote(message("workbook.unconfirmed", title), source);
