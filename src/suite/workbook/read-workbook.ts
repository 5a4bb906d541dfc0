import { lineOf } from "../../core/test/case.ts";
import { numberNamesakes } from "../../core/test/case-name.ts";
import { inputError } from "../../locales/input-errors.ts";
import type { Suite, TestFile } from "../suite.ts";
import type { SheetCase } from "./cases.ts";
import { type Order, orderCases } from "./order.ts";
import { type Scope, selectScope } from "./scope.ts";
import type { WorkbookSettings } from "./settings.ts";
import { openWorkbook } from "./workbook.ts";

export interface WorkbookOptions {
  workbook?: WorkbookSettings | undefined;
  scope?: Scope | undefined;
  order?: Order | undefined;
}

function selectRows(cases: SheetCase[], { name, lines }: TestFile): SheetCase[] {
  // A form is named by its first row, which is above the rows of its steps.
  const isAt = ({ rows, test }: SheetCase, row: number) => rows.includes(row) || lineOf(test.source) === row;
  const stray = lines.find((row) => !cases.some((found) => isAt(found, row)));
  if (stray !== undefined) throw inputError("sheet.noCaseOnRow", name, stray);
  return lines.length > 0 ? cases.filter((found) => lines.some((row) => isAt(found, row))) : cases;
}

export async function readWorkbook(file: TestFile, options: WorkbookOptions = {}): Promise<Suite> {
  const workbook = await openWorkbook(file.path, file.name, options.workbook);
  numberNamesakes(workbook.cases.map(({ test }) => test));
  const selected = selectRows(selectScope(workbook.cases, options.scope ?? { type: "all" }), file);
  if (selected.every(({ isStruck }) => isStruck)) throw inputError("workbook.allStruck", file.name);
  const { cases, notes } = orderCases(selected, workbook.cases, options.order);
  return {
    cases: cases.map((test) => Object.assign(test, { variables: workbook.variables })),
    notes: [...workbook.notes, ...notes],
    workbooks: [workbook],
  };
}
