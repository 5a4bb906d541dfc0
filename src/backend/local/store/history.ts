import type { Verdict } from "../../../core/outcome.ts";
import type { CasePlan } from "../../../core/result.ts";

/** How a case ended in one run. */
export interface PastResult {
  runId: string;
  startedAt: string;
  status: Verdict;
  attempt: number;
  durationMs: number;
}

export type CaseName = Pick<CasePlan, "source" | "caseId" | "title">;

/** Lines and rows move between runs, so within its file a case is known by its id or its title. */
export const nameInHistory = ({ source, caseId, title }: CaseName): string =>
  "sheet" in source ? `${source.sheet}!${caseId ?? title}` : title;
