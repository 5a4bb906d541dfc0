import { inputError } from "../../locales/input-errors.ts";
import { normalise } from "./headers.ts";
import { placeOf, requireCalculated } from "./place.ts";
import type { Sheet } from "./xlsx/sheet.ts";

const NAME_HEADER = /^(variables?(name)?|name|key|parameter|(变量|参数)(名称?)?|名称)$/;
const VALUE_HEADER = /^((default|variable)?values?|default|(默认|变量|参数|取)?值)$/;

export const isVariablesSheet = ({ name }: Sheet) => /^(variables?|变量)$/.test(normalise(name));

export function checkVariableName(name: string, place: string): void {
  if (name !== "" && !/[{}=\r\n]/.test(name)) return;
  throw inputError("sheet.badVariable", place);
}

/** With no header, names are in the first column that is used, and values in the next. */
function findColumns(sheet: Sheet, rows: number[]): { headerRow: number; names: number; values: number } {
  for (const headerRow of rows) {
    const [names, values] = [NAME_HEADER, VALUE_HEADER].map((header) =>
      sheet
        .filledColumns(headerRow)
        .find((column) => header.test(normalise(sheet.own(headerRow, column).replace(/[(（].*/s, "")))),
    );
    if (names && values) return { headerRow, names, values };
  }
  const names = sheet.filledColumns(rows[0] ?? 0)[0] ?? 1;
  return { headerRow: 0, names, values: names + 1 };
}

/** The defaults that are not empty, as Excel displays them. */
export function readVariables(sheets: Sheet[], file: string): Record<string, string> {
  const places = new Map<string, string>();
  const variables = new Map<string, string>();
  for (const sheet of sheets) {
    const rows = sheet.filledRows();
    const { headerRow, names, values } = findColumns(sheet, rows);
    for (const row of rows.filter((filled) => filled > headerRow && sheet.unstruck(filled, names))) {
      const name = sheet.unstruck(row, names).replace(/^(?:\{\{|\$\{)\s*(.*?)\s*\}\}?$/, "$1");
      const place = placeOf(file, sheet, { row, column: names });
      const value = sheet.anchor(row, values);
      // A note that is merged across the columns.
      if (value.column !== values) continue;
      checkVariableName(name, place);
      requireCalculated(file, sheet, value);
      if (places.has(name)) throw inputError("sheet.variableTwice", place, name, places.get(name) ?? "");
      places.set(name, place);
      const text = sheet.unstruck(value.row, value.column);
      if (text) variables.set(name, text);
    }
  }
  return Object.fromEntries(variables);
}
