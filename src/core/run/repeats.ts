// `--repeat-each` gives a case several results, and a workbook has one row for them.
import { groupBy } from "../../util/lists.ts";
import type { CaseResult } from "./result.ts";
import { verdictOfRun } from "./verdict.ts";

export const idOfRepeat = (id: string, repeat: number): string => (repeat > 1 ? `${id}#${repeat}` : id);

export const idOfOriginal = ({ id, repeat }: Pick<CaseResult, "id" | "repeat">): string =>
  repeat ? id.slice(0, id.lastIndexOf("#")) : id;

/** A result under its case's own id. `idInReport` is the id that it ran under. */
export type WorstResult = CaseResult & { idInReport: string };

/** The worst of each case's results. */
export const worstOfRepeats = (results: CaseResult[]): WorstResult[] =>
  [...groupBy(results, idOfOriginal)].map(([id, repeats]) => {
    const verdict = verdictOfRun(repeats);
    const worst = repeats.find(({ status }) => status === verdict) ?? repeats[0];
    return { ...worst, id, repeat: undefined, idInReport: worst.id };
  });
