import { type Role, rolesOf } from "./headers.ts";
import type { CaseForm, Table } from "./table.ts";
import { isVerdict } from "./verdict-words.ts";
import type { Position } from "./xlsx/address.ts";
import type { Sheet } from "./xlsx/sheet.ts";

const LABELS = [
  "id",
  "title",
  "precondition",
  "data",
  "expected",
  "dependency",
  "priority",
  "tags",
  "module",
  "result",
] as const;

function labelOf(text: string): { role: Role; rank: number } | undefined {
  const roles = rolesOf(text);
  // Alone on a form, "Result" is the verdict, and "No" or "Test case" is no id.
  if (roles.get("expected") === 2) roles.delete("expected");
  if (roles.get("id") === 2) roles.delete("id");
  // The header of a column that Sayso added.
  if (roles.get("result") === 0) return undefined;
  const role = LABELS.find((candidate) => roles.has(candidate));
  return role && { role, rank: roles.get(role) ?? 0 };
}

/** A label's value is to its right, or for a list, under it. */
function valuesOf(sheet: Sheet, role: Role, { row, column }: Position, rows: number[]): Position[] {
  const merge = sheet.mergeAt(row, column);
  const right = { row, column: (merge?.right ?? column) + 1 };
  if (role !== "precondition" && role !== "data") return [right];
  const beside = sheet.own(right.row, right.column);
  const isBeside = beside !== "" && rolesOf(beside).size === 0;
  const values = isBeside ? [right] : [];
  for (let below = row + 1; rows.includes(below); below++) {
    const underLabel = sheet.own(below, column);
    if (isBeside ? underLabel : labelOf(underLabel)) break;
    values.push({ row: below, column: isBeside ? right.column : column });
  }
  return values;
}

export function readFields(sheet: Sheet, rows: number[]): CaseForm["fields"] {
  const fields: CaseForm["fields"] = {};
  const ranks = new Map<Role, number>();
  for (const row of rows) {
    let valueColumn = 0;
    for (const column of sheet.filledColumns(row)) {
      const label = column === valueColumn ? undefined : labelOf(sheet.own(row, column));
      if (!label || label.rank >= (ranks.get(label.role) ?? Infinity)) continue;
      const values = valuesOf(sheet, label.role, { row, column }, rows);
      const text = values[0] ? sheet.own(values[0].row, values[0].column) : "";
      if (label.role === "result" ? text && !isVerdict(text) : !/[\p{L}\p{N}]/u.test(text)) continue;
      fields[label.role] = values;
      ranks.set(label.role, label.rank);
      if (values[0]?.row === row) valueColumn = values[0].column;
    }
  }
  return fields;
}

/** The sheet's cases if it is laid out as a form, or as several, one under another. */
export function findForms({ sheet, columns, headerRow, headers, body, repeats }: Table): CaseForm[] | undefined {
  const numbers = body.map((row) => sheet.own(row, columns.id)).filter(Boolean);
  if (columns.title || !columns.steps || numbers.some((id) => !/^\d+\.?$/.test(id))) return undefined;
  const headerTop = Math.min(...[...headers.keys()].map((column) => sheet.anchor(headerRow, column).row));
  const above = sheet.filledRows().filter((row) => row < headerTop);
  const { id, title } = readFields(sheet, above);
  const isFirstStep = (row: number) => /^\D*1\D*$/.test(sheet.own(row, columns.stepNumber));
  const countsOnce = Boolean(columns.stepNumber) && !columns.id && body.filter(isFirstStep).length === 1;
  const listsSteps = body.filter((row) => /^\s*1\s*[.、)].*2\s*[.、)]/s.test(sheet.own(row, columns.steps))).length > 1;
  if (!(id || title || countsOnce) || (listsSteps && repeats.length === 0)) return undefined;

  const startsForm = (row: number) => {
    const role = labelOf(sheet.own(row, sheet.filledColumns(row)[0]))?.role;
    return role === "id" || role === "title";
  };
  let labelRows = above;
  return [headerRow, ...repeats].map((header, index) => {
    const next = repeats[index];
    const block = body.filter((row) => row > header && row < (next ?? Infinity));
    const nextForm = (next && block.find(startsForm)) || Infinity;
    const ownRows = block.filter((row) => row < nextForm);
    const isFooter = (row: number) =>
      !sheet.own(row, columns.expected) && rolesOf(sheet.own(row, sheet.filledColumns(row)[0])).size > 0;
    const form = {
      firstRow: index === 0 ? 1 : (labelRows[0] ?? header),
      fields: readFields(sheet, [...labelRows, ...ownRows.filter(isFooter)]),
      stepRows: ownRows.filter(
        (row) => !isFooter(row) && (sheet.own(row, columns.steps) || sheet.own(row, columns.expected)),
      ),
    };
    labelRows = block.filter((row) => row >= nextForm);
    return form;
  });
}
