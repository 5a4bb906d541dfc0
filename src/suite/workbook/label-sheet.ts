import { readFields } from "./case-forms.ts";
import { type Role, rolesOf } from "./headers.ts";
import { type CaseForm, cellReaders, type Table } from "./table.ts";
import { languageOf } from "./verdict-words.ts";
import type { Sheet } from "./xlsx/sheet.ts";

/** Finds cases that have no table at all: each part, the steps too, is in the cell beside its label. */
export function findLabelledCases(sheet: Sheet): Table | undefined {
  const rows = sheet.filledRows();
  const labelAt = (row: number) => sheet.own(row, sheet.filledColumns(row)[0]);
  const labels = (role: Role) => (row: number) =>
    (rolesOf(labelAt(row)).get(role) ?? Infinity) <= (role === "record" ? 2 : 0);
  const valueAt = (row: number) => {
    const [column = 0] = sheet.filledColumns(row);
    return { row, column: (sheet.mergeAt(row, column)?.right ?? column) + 1 };
  };
  const [top = 0] = rows;
  const opening = rows.find((row) => rolesOf(labelAt(row)).size > 0) ?? 0;
  if (!opening || labels("steps")(top)) return undefined;

  const starts = rows.filter((row) => labelAt(row) === labelAt(opening));
  const forms = starts.flatMap((start, index): CaseForm[] => {
    const block = rows.filter((row) => row >= start && row < (starts[index + 1] ?? Infinity));
    const [steps, expected, record] = (["steps", "expected", "record"] as const).map((role) =>
      block.find(labels(role)),
    );
    if (!steps || !expected || !sheet.own(steps, valueAt(steps).column)) return [];
    // A list may go on under its first cell, down to the next label.
    const listAt = (first: number) => {
      const { column } = valueAt(first);
      const end = block.find((row) => row > first && (sheet.filledColumns(row)[0] ?? 0) < column) ?? Infinity;
      return block.filter((row) => row >= first && row < end).map((row) => ({ row, column }));
    };
    const isFree = record && !sheet.cell(record, valueAt(record).column)?.formula;
    const fields = { ...readFields(sheet, block), steps: listAt(steps), expected: listAt(expected) };
    if (fields.result?.[0]?.row === record) fields.result = [];
    return [
      {
        firstRow: index === 0 ? 1 : start,
        stepRows: [steps],
        fields: { ...fields, record: isFree ? [valueAt(record)] : [] },
      },
    ];
  });
  if (forms.length === 0) return undefined;

  const added = (role: Role) =>
    sheet.filledColumns(top).find((column) => rolesOf(sheet.own(top, column)).get(role) === 0);
  return {
    sheet,
    headerRow: top,
    headers: new Map(),
    columns: { result: added("result"), record: added("record") },
    body: rows,
    repeats: [],
    forms,
    language: languageOf(labelAt(opening)),
    ...cellReaders(sheet),
  };
}
