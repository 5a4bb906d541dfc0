import type { Case } from "../../core/test/case.ts";
import type { PlannedCase } from "../../core/test/job.ts";
import { asWritten } from "../../core/test/job.ts";
import { variablesIn } from "../../core/test/placeholder.ts";
import { groupBy } from "../../util/lists.ts";
import type { Workbook } from "./workbook.ts";

type Named = Pick<Case, "id" | "caseId">;

/**
 * All that a case says, secrets included, with what it takes from the `variables` of its workbook. A verdict on one text is
 * not true of another.
 */
export function contentOfCase({ title, source, steps }: Case | PlannedCase, variables: Workbook["variables"]): string {
  const said = steps.map((step) => [
    step.kind,
    asWritten(step),
    step.table,
    step.data?.map(({ name, value }) => [name, value]) ?? [],
  ]);
  const text = JSON.stringify(["sheet" in source && source.sheet, title, said]);
  const values = variablesIn(text).map((name) => variables[name]);
  return values.length > 0 ? text + JSON.stringify(values) : text;
}

/** Gives, for a case that ran, the workbook's cases that have its key. */
export function indexBy(cases: Case[], keyOf: (test: Case) => string): (key: string) => Case[] {
  const byKey = groupBy(cases, keyOf);
  return (key) => byKey.get(key) ?? [];
}

/**
 * The row for each case that ran, by its id, in a workbook whose rows may since have moved. `alike` gives the cases
 * that still say the same. Among twins, the id and then the row decide, and no row is given twice.
 */
export function findAgain<Ran extends Named>(ran: Ran[], alike: (one: Ran) => Case[]): Map<string, Case> {
  const rows = new Map<string, Case>();
  const taken = new Set<Case>();
  const candidates = ran.map((one) => ({ one, tests: alike(one) }));
  const signs = [
    (one: Named, test: Named) => one.caseId === test.caseId && one.id === test.id,
    (one: Named, test: Named) => one.caseId === test.caseId,
    () => true,
  ];
  for (const fits of signs) {
    for (const { one, tests } of candidates) {
      const [only, other] = rows.has(one.id) ? [] : tests.filter((test) => !taken.has(test) && fits(one, test));
      if (!only || other) continue;
      rows.set(one.id, only);
      taken.add(only);
    }
  }
  return rows;
}
