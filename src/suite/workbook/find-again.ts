import type { CasePlan } from "../../core/run/result.ts";
import { MASK } from "../../core/secrets.ts";
import type { Case } from "../../core/test/case.ts";
import { escapeRegExp } from "../../util/text.ts";

/** A stored result has its secrets masked, and the workbook does not. */
function reads(masked: string | undefined, text: string | undefined): boolean {
  if (masked === text) return true;
  if (!masked?.includes(MASK) || text === undefined) return false;
  return new RegExp(`^${masked.split(MASK).map(escapeRegExp).join(".+")}$`, "s").test(text);
}

const sheetOf = ({ source }: Case | CasePlan) => ("sheet" in source ? source.sheet : undefined);

/**
 * The case that a stored result belongs to, in a workbook whose rows may since have moved. It must still say the
 * same, since a verdict on other steps would not be true. Among twins, the id and then the row decide.
 */
export function findAgain(result: CasePlan, cases: Case[]): Case | undefined {
  const alike = cases.filter(
    (test) =>
      test.steps.length === result.steps.length &&
      sheetOf(test) === sheetOf(result) &&
      reads(result.title, test.title) &&
      test.steps.every(({ text }, index) => reads(result.steps[index]?.text, text)),
  );
  const named = alike.length > 1 ? alike.filter(({ caseId }) => reads(result.caseId, caseId)) : alike;
  return named.length === 1 ? named[0] : named.find(({ id }) => id === result.id);
}
