import { parse as parseTags } from "@cucumber/tag-expressions";
import type { CaseResult } from "../core/run/result.ts";
import type { Case } from "../core/test/case.ts";
import { titleOf } from "../core/test/case-name.ts";
import { inputError, whyOf } from "../locales/input-errors.ts";

export interface Selection {
  /** Tag expressions, all of which must hold. */
  tags?: string[];
  /** Parts of titles, a workbook's case ids, or names as reports give them, of which one must match. */
  scenario?: string[];
  /** The results that did not pass in the last run. Only their jobs run, after those that they wait for. */
  missed?: CaseResult[];
  /** As in "2/3". */
  shard?: string;
  repeatEach?: string;
}

function compileTags(expression: string) {
  try {
    return parseTags(expression);
  } catch (error) {
    throw inputError("plan.badTags", whyOf(error));
  }
}

export function selectCases(cases: Case[], { tags = [], scenario = [] }: Selection): Case[] {
  const expressions = tags.map(compileTags);
  const isNamed = (test: Case) =>
    scenario.some(
      (name) => name === test.caseId || name === titleOf(test) || test.title.toLowerCase().includes(name.toLowerCase()),
    );
  const selected = cases.filter(
    (test) => expressions.every((expression) => expression.evaluate(test.tags)) && (!scenario.length || isNamed(test)),
  );
  if (selected.some(({ skip }) => !skip)) return selected;

  if (cases.length === 0) throw inputError("plan.noCases");
  if (selected.length > 0) throw inputError("plan.allSkipped");
  const filters = [...tags.map((tag) => `--tags "${tag}"`), ...scenario.map((name) => `--scenario "${name}"`)];
  throw inputError("plan.noneSelected", filters.join(" "), cases.length);
}
