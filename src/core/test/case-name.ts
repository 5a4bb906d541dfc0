import { groupBy } from "../../util/lists.ts";
import type { Case } from "./case.ts";

type Named = Pick<Case, "caseId" | "title" | "ordinal" | "repeat">;

/** What a case is called wherever it is shown or asked for. No other case of its file is called so. */
export const titleOf = ({ caseId, title, ordinal, repeat }: Named): string =>
  ([caseId, title].filter(Boolean).join(" ") || "(untitled)") +
  (ordinal ? ` #${ordinal}` : "") +
  (repeat ? ` (×${repeat})` : "");

/** Numbers the cases that share a name. Give it all of a file's, so that a selection changes no name. */
export function numberNamesakes(cases: Named[]): void {
  for (const namesakes of groupBy(cases, titleOf).values())
    if (namesakes.length > 1) for (const [index, test] of namesakes.entries()) test.ordinal = index + 1;
}
