import { type Case, describeSource, MOST_STEPS } from "../../core/test/case.ts";
import { inputError } from "../../locales/input-errors.ts";
import { findForms } from "./case-forms.ts";
import { groupRows } from "./case-rows.ts";
import { type CaseLayout, type ReadOptions, stepsOf } from "./case-steps.ts";
import { ROLES, type Role } from "./headers.ts";
import { placeOf } from "./place.ts";
import type { Table } from "./table.ts";
import { meansSkip } from "./verdict-words.ts";
import type { Position } from "./xlsx/address.ts";

/** A case, with its place on the sheet. */
export interface SheetCase {
  test: Case;
  table: Table;
  /** The rows of the table that it takes up. */
  rows: number[];
  /** On a form, the cells outside the table that it is read from. */
  labelledCells: Position[];
  /** On a form, the labelled cells for the verdict and the record. */
  verdictCell: Position | undefined;
  recordCell: Position | undefined;
  /** It is struck out as a whole, and so is no part of any run. */
  isStruck: boolean;
  dependency: { text: string; place: string } | undefined;
}

/** A case is struck out with its name, or with all of its steps. */
function isStruckOut({ sheet, columns }: Table, layout: CaseLayout): boolean {
  const filled = (cells: Position[]) => cells.filter(({ row, column }) => sheet.own(row, column));
  const areStruck = (cells: Position[]) =>
    cells.length > 0 && cells.every(({ row, column }) => !sheet.unstruck(row, column));
  const titles = filled(layout.fields("title"));
  const steps = [...layout.fields("steps"), ...layout.rows.map((row) => ({ row, column: columns.steps ?? 0 }))];
  return areStruck(titles.length > 0 ? titles : filled(layout.fields("id"))) || areStruck(filled(steps));
}

function toCase(table: Table, layout: CaseLayout, options: ReadOptions): SheetCase {
  const { sheet, columns } = table;
  const { file } = options;
  const textOf = (role: Role) =>
    !layout.isForm && !columns[role]
      ? ""
      : layout
          .fields(role)
          .map(({ row, column }) => sheet.unstruck(row, column).replace(/\s+/g, " "))
          .join(" ");
  const [verdictCell] = layout.isForm ? layout.fields("result") : [];
  const [dependencyCell] = layout.fields("dependency");
  const verdict = verdictCell
    ? textOf("result")
    : sheet.unstruck(sheet.anchor(layout.rows[0] ?? 0, columns.result ?? 0).row, columns.result);
  const tags = textOf("tags")
    .split(/[\s,，;；、]+/)
    .filter(Boolean);
  const priority = textOf("priority").replaceAll(" ", "-");
  const isStruck = sheet.hasStruckText && isStruckOut(table, layout);
  const [idCell] = layout.fields("id");
  const test: Case = {
    id: `${file}:${sheet.name}!${layout.firstRow}`,
    // Other cases may still name one that is struck out.
    caseId: (isStruck && idCell ? sheet.own(idCell.row, idCell.column) : textOf("id")) || undefined,
    title: textOf("title") || textOf("id") || (layout.isForm ? sheet.name : `${sheet.name} ${layout.firstRow}`),
    group: layout.group.replace(/\s+/g, " ") || textOf("module") || undefined,
    tags: [...tags.map((tag) => tag.replace(/^@?/, "@")), ...(priority ? [`@priority:${priority}`] : [])],
    source: { file, sheet: sheet.name, row: layout.firstRow },
    steps: stepsOf(table, layout, options),
    skip: isStruck || meansSkip(verdict) || undefined,
  };
  if (test.steps.length > MOST_STEPS)
    throw inputError("sheet.manySteps", describeSource(test.source), MOST_STEPS.toLocaleString("en"));
  const dependency = dependencyCell && {
    text: sheet.unstruck(dependencyCell.row, dependencyCell.column),
    place: placeOf(file, sheet, dependencyCell),
  };
  const labelledCells = layout.isForm ? ROLES.flatMap(layout.fields) : [];
  const [recordCell] = layout.isForm ? layout.fields("record") : [];
  return { test, table, rows: layout.rows, labelledCells, verdictCell, recordCell, isStruck, dependency };
}

export function readCases(table: Table, options: ReadOptions): SheetCase[] {
  const { sheet, columns } = table;
  const forms = (table.forms ?? findForms(table))?.map(({ firstRow, stepRows, fields }): CaseLayout => {
    return { firstRow, rows: stepRows, group: "", fields: (role) => fields[role] ?? [], isForm: true };
  });
  const layouts =
    forms?.filter(({ rows }) => rows.length > 0) ??
    groupRows(table).map(({ rows, group }): CaseLayout => {
      const fields = (role: Role) => {
        const column = columns[role];
        return column ? [{ row: sheet.anchor(rows[0], column).row, column }] : [];
      };
      return { firstRow: rows[0], rows, group, fields, isForm: false };
    });
  return layouts.map((layout) => toCase(table, layout, options));
}
