import { flatMap } from "../../util/lists.ts";
import type { SheetCase } from "./cases.ts";
import { ROLES } from "./headers.ts";
import { isVariablesSheet } from "./variables.ts";
import { addressOf, type Position } from "./xlsx/address.ts";
import type { Sheet } from "./xlsx/sheet.ts";
import type { IsInput } from "./xlsx/stale-formulas.ts";

const READ_ROLES = ROLES.filter((role) => role !== "result" && role !== "record");

export function cellsReadFor({ table, rows, labelledCells }: SheetCase): Position[] {
  const columns = flatMap(READ_ROLES, (role) => (table.columns[role] ? [table.columns[role]] : []));
  return [...labelledCells, ...flatMap(rows, (row) => columns.map((column) => ({ row, column })))];
}

/** Tells the cells that cases and variables are read from. */
export function inputsOf({ cases }: { cases: SheetCase[] }): IsInput {
  const inputs = new Map<Sheet, Set<string>>();
  for (const found of cases) {
    const { sheet } = found.table;
    if (sheet.formulas.length === 0) continue;
    const addresses = inputs.get(sheet) ?? new Set();
    inputs.set(sheet, addresses);
    for (const cell of cellsReadFor(found)) addresses.add(addressOf(cell));
  }
  return (sheet, cell) => inputs.get(sheet)?.has(addressOf(cell)) ?? isVariablesSheet(sheet);
}
