import { ROLES } from "./headers.ts";
import { isVariablesSheet } from "./variables.ts";
import type { Workbook } from "./workbook.ts";
import { addressOf } from "./xlsx/address.ts";
import type { Sheet } from "./xlsx/sheet.ts";
import type { IsInput } from "./xlsx/stale-formulas.ts";

const READ_ROLES = ROLES.filter((role) => role !== "result" && role !== "record");

/** Tells the cells that cases and variables are read from. */
export function inputsOf({ cases }: Workbook): IsInput {
  const inputs = new Map<Sheet, Set<string>>();
  for (const { table, rows, labelledCells } of cases) {
    if (table.sheet.formulas.length === 0) continue;
    const addresses = inputs.get(table.sheet) ?? new Set();
    inputs.set(table.sheet, addresses);
    const columns = READ_ROLES.flatMap((role) => table.columns[role] ?? []);
    const inTable = rows.flatMap((row) => columns.map((column) => ({ row, column })));
    for (const cell of [...labelledCells, ...inTable]) addresses.add(addressOf(cell));
  }
  return (sheet, cell) => inputs.get(sheet)?.has(addressOf(cell)) ?? isVariablesSheet(sheet);
}
