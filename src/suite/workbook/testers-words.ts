// Keeps records away from the cells in which people have written.

import type { SheetCase } from "./cases.ts";
import { ACTUAL_RANK, normalise, OWN_ACTUAL, ROLES, rolesOf } from "./headers.ts";
import { echoOf, testersLines } from "./record.ts";
import type { Table } from "./table.ts";
import type { Position } from "./xlsx/address.ts";

/** For each of the cells of a case's record, the lines in it that are a person's. */
export function testersLinesIn({ table, test, rows, verdictCell }: SheetCase, cells: Position[]): string[][] {
  const { sheet, columns } = table;
  const texts = cells.map(({ row, column }) => (sheet.cell(row, column)?.formula ? "" : sheet.own(row, column)));
  if (!texts.some(Boolean)) return texts.map(() => []);
  const recorded = {
    sentences: test.steps.map(({ text }) => text),
    verdict: sheet.shown(verdictCell?.row ?? rows[0] ?? 0, verdictCell?.column ?? columns.result),
    whole: texts.join("\n"),
  };
  return texts.map((text) => testersLines(text, recorded));
}

/** Gives up the column or the cells for records if someone has written there, unless the column is Sayso's by name. */
export function spareTestersCells(table: Table, cases: SheetCase[]): void {
  const { columns, headers, forms } = table;
  const isWrittenIn = (found: SheetCase, cells: Position[]) => testersLinesIn(found, cells).some(([line]) => line);
  const { record: column } = columns;
  if (forms) {
    for (const found of cases) {
      const hasOwnCell = found.rows.some((row) => table.sheet.own(row, column));
      if (found.recordCell && (hasOwnCell || isWrittenIn(found, [found.recordCell]))) found.recordCell = undefined;
    }
    return;
  }
  if (!column || rolesOf(headers.get(column) ?? "").get("record") === 0) return;
  if (!table.body.some((row) => table.sheet.own(row, column))) return;
  const cellsOf = ({ rows }: SheetCase) => rows.map((row) => ({ row, column }));
  if (!cases.some((found) => isWrittenIn(found, cellsOf(found)))) return;
  table.testersColumn = column;
  columns.record = undefined;
}

/** The lines of a cell under Actual Result that are a person's: neither a summary of Sayso's, nor an older release's record. */
export function testersLinesOfActual(found: SheetCase, cell: Position): string[] {
  const { sheet, columns } = found.table;
  const record = `${found.rows.map((row) => sheet.own(row, columns.record)).join("\n")}\n`;
  const [lines = []] = testersLinesIn(found, [cell]);
  return lines.filter((line) => !record.includes(`${echoOf(line)}\n`));
}

/** Actual Result takes a line or two, and records go elsewhere, unless the config has said where they go. */
export function findActualColumn(table: Table, cases: SheetCase[], isRecordChosen: boolean): void {
  const { sheet, columns, headers, forms } = table;
  if (forms) return;
  const isFree = (column: number) =>
    !sheet.isHidden(column) &&
    ROLES.every((role) => columns[role] !== column || (role === "record" && !isRecordChosen));
  const find = (test: (header: string) => boolean) =>
    [...headers].findLast(([column, header]) => test(header) && isFree(column))?.[0];
  const usual = isRecordChosen ? undefined : find((header) => rolesOf(header).get("record") === ACTUAL_RANK);
  if (usual && columns.record === usual) columns.record = undefined;
  const isWrittenIn = (column: number) =>
    cases.some((found) =>
      found.rows.some(
        (row) =>
          sheet.cell(row, column)?.formula ||
          (sheet.own(row, column) && testersLinesOfActual(found, { row, column }).length > 0),
      ),
    );
  table.actualColumn =
    find((header) => OWN_ACTUAL.test(normalise(header))) ?? (usual && !isWrittenIn(usual) ? usual : undefined);
  if (usual !== table.actualColumn) table.testersActual = usual;
}
