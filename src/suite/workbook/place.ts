import { InputError } from "../../util/input-error.ts";
import { addressOf, type Position } from "./xlsx/address.ts";
import type { Sheet } from "./xlsx/sheet.ts";

export const placeOf = (file: string, sheet: Sheet, position: Position) =>
  `${file} ${sheet.name}!${addressOf(position)}`;

export function requireCalculated(file: string, sheet: Sheet, position: Position): void {
  if (sheet.cell(position.row, position.column)?.formula !== "uncalculated") return;
  throw new InputError(
    `${placeOf(file, sheet, position)} is a formula with no saved value. Open the workbook in your spreadsheet program and save it.`,
  );
}
