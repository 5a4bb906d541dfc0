import { inputError } from "../../locales/input-errors.ts";
import { addressOf, type Position } from "./xlsx/address.ts";
import type { Sheet } from "./xlsx/sheet.ts";

export const placeOf = (file: string, sheet: Sheet, position: Position) =>
  `${file} ${sheet.name}!${addressOf(position)}`;

export function requireCalculated(file: string, sheet: Sheet, position: Position): void {
  if (sheet.cell(position.row, position.column)?.formula !== "uncalculated") return;
  throw inputError("sheet.uncalculated", placeOf(file, sheet, position));
}
