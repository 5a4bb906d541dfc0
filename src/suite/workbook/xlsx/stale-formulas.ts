import { type Position, parseRange } from "./address.ts";
import type { Book } from "./book.ts";
import type { Sheet } from "./sheet.ts";

/** Whether a cell will be read again before any spreadsheet program has worked it out. It keeps its value. */
export type IsInput = (sheet: Sheet, position: Position) => boolean;

const REFERENCE =
  /(?:'((?:[^']|'')+)'!|([\p{L}\p{N}_.]+)!|(?<![\p{L}\p{N}_.]))(\$?[A-Z]{1,3}(?:\$?\d+(?::\$?[A-Z]{1,3}\$?\d+)?|:\$?[A-Z]{1,3}))(?![\w(!])/gu;
/** A table's column, or an address that is worked out, could be any cell. */
const UNTRACEABLE = /[\p{L}\p{N}]\[|\[@|INDIRECT\(|OFFSET\(/u;

/**
 * The formulas whose saved values may no longer be true once these columns change, directly or through others.
 * Whole columns are compared, which errs towards working a formula out again.
 */
export function staleFormulas(book: Book, changed: Map<Sheet, Set<number>>, isInput: IsInput): Map<Sheet, Position[]> {
  const columnsBySheet = new Map(book.sheets.map((sheet) => [sheet.name, new Set(changed.get(sheet))]));
  const readsChange = (formula: string, own: Sheet) => {
    const text = formula
      .replace(/"[^"]*"/g, "")
      .replace(/[\p{L}_][\p{L}\p{N}_.]*/gu, (name) => book.definedNames.get(name) ?? name);
    return (
      UNTRACEABLE.test(text) ||
      [...text.matchAll(REFERENCE)].some(([, quoted, plain, reference = ""]) => {
        const { left, right } = parseRange(reference);
        const columns = columnsBySheet.get(quoted?.replaceAll("''", "'") ?? plain ?? own.name) ?? [];
        return [...columns].some((column) => column >= left && column <= right);
      })
    );
  };

  const formulas = book.sheets.flatMap((sheet) => sheet.formulas.map((formula) => ({ sheet, ...formula })));
  const fresh = new Set(formulas.filter((formula) => !isInput(formula.sheet, formula)));
  const stale = new Map<Sheet, Position[]>(book.sheets.map((sheet) => [sheet, []]));
  for (let before = Number.POSITIVE_INFINITY; fresh.size < before; ) {
    before = fresh.size;
    for (const formula of fresh) {
      if (!readsChange(formula.text, formula.sheet)) continue;
      fresh.delete(formula);
      stale.get(formula.sheet)?.push({ row: formula.row, column: formula.column });
      columnsBySheet.get(formula.sheet.name)?.add(formula.column);
    }
  }
  return stale;
}
