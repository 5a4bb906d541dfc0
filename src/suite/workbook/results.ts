import type { SheetCase } from "./cases.ts";
import { normalise } from "./headers.ts";
import { inputsOf } from "./inputs.ts";
import { fitHeights, fitWidths } from "./sizes.ts";
import type { Table } from "./table.ts";
import { isVerdict, meansSkip, passAndFailWords, type WrittenVerdict, wordFor } from "./verdict-words.ts";
import type { Workbook } from "./workbook.ts";
import type { Position } from "./xlsx/address.ts";
import { choicesAt } from "./xlsx/book.ts";
import { patchBook, type SheetPatch } from "./xlsx/patch-book.ts";
import type { CellEdit } from "./xlsx/patch-cells.ts";
import type { NewColumn } from "./xlsx/patch-columns.ts";
import type { Sheet } from "./xlsx/sheet.ts";

/** What to write for one case. It need not be final: a later entry for the same case replaces it. */
export interface Entry {
  verdict: WrittenVerdict;
  /** The record, each line with the row that it speaks of. With no row, it speaks of the whole case. */
  lines: { row?: number | undefined; text: string }[];
}

const NEW_HEADERS = {
  result: { en: ["Test Result", "Sayso Result"], zh: ["测试结果", "Sayso 结果"] },
  record: { en: ["Test Record", "Sayso Record"], zh: ["测试执行过程", "Sayso 记录"] },
} as const;
const NEW_WIDTHS = { result: 14, record: 60 };

/** The first column to the right of the table's known ones in which nothing stands. */
function freeColumn({ sheet, columns, headerRow, body }: Table, after: number): number {
  const isTaken = (column: number) =>
    sheet.isHidden(column) || [headerRow, ...body].some((row) => sheet.cell(row, column) || sheet.mergeAt(row, column));
  let column =
    Math.max(after, sheet.filledColumns(headerRow)[0] ?? 0, ...Object.values(columns).map((used) => used ?? 0)) + 1;
  while (isTaken(column)) column++;
  return column;
}

/** Where a sheet's verdicts and records go, with the headers that it lacks for them. */
class SheetResults implements SheetPatch {
  readonly cells: CellEdit[] = [];
  readonly newColumns: NewColumn[] = [];
  readonly widths = new Map<number, number>();
  readonly sheet: Sheet;
  readonly #table: Table;
  readonly #workbook: Workbook;
  readonly #columns: { result?: number | undefined; record?: number | undefined };
  readonly #usedWords: string[];

  constructor(table: Table, workbook: Workbook) {
    const { sheet, columns, body, headers } = table;
    [this.sheet, this.#table, this.#workbook] = [sheet, table, workbook];
    this.#columns = { result: columns.result, record: columns.record };
    const hinted = headers.get(columns.result ?? 0)?.match(/\p{L}+(?=\s*\/)|(?<=\/\s*)\p{L}+/gu) ?? [];
    this.#usedWords = passAndFailWords([...body.map((row) => sheet.own(row, columns.result)), ...hinted]);
  }

  #column(role: "result" | "record"): number {
    const known = this.#columns[role];
    if (known) return known;
    const { headerRow, repeats, headers, language, columns } = this.#table;
    const { settings } = this.#workbook;
    const [plain, own] = NEW_HEADERS[role][language];
    const isTaken = [...headers.values()].some((header) => normalise(header) === normalise(plain));
    const header = isTaken || headers.size === 0 || settings.columns || settings.sheets ? own : plain;
    const column = freeColumn(this.#table, this.newColumns.at(-1)?.column ?? 0);
    const styleFrom = columns.expected ?? columns.steps;
    for (const row of [headerRow, ...repeats]) this.cells.push({ row, column, text: header, styleFrom });
    this.newColumns.push({ headerRow, column, header });
    this.widths.set(column, NEW_WIDTHS[role]);
    this.#columns[role] = column;
    return column;
  }

  #write({ row, column }: Position, text: string, wrap: boolean): void {
    const { columns } = this.#table;
    this.cells.push({ row, column, text, wrap, styleFrom: columns.expected ?? columns.steps });
  }

  /** A cell that is merged with another case's or another column's, or holds a formula, is not this case's to write. */
  #ownCells(rows: number[], column: number): Position[] {
    return rows
      .map((row) => ({ row, column }))
      .filter(({ row }) => {
        const anchor = this.sheet.anchor(row, column);
        return anchor.row === row && anchor.column === column && !this.sheet.cell(row, column)?.formula;
      });
  }

  add({ rows, verdictCell, recordCell }: SheetCase, { verdict, lines }: Entry): void {
    const column = verdictCell ? this.#columns.result : this.#column("result");
    const inTable = column ? this.#ownCells(rows, column) : [];
    const [main, ...others] = verdictCell ? [verdictCell, ...inTable] : inTable;
    const choices = main ? choicesAt(this.#workbook.book, this.sheet, main) : [];
    const word = wordFor(verdict, [...choices, ...this.#usedWords], this.#table.language);
    if (main) this.#write(main, word, false);
    // A verdict left on a later row by an earlier run would contradict this one.
    for (const other of others) {
      const old = this.sheet.own(other.row, other.column);
      if (old && isVerdict(old) && !meansSkip(old)) this.#write(other, word, false);
    }

    const cells = recordCell ? [recordCell] : this.#ownCells(rows, this.#column("record"));
    const texts = new Map(cells.map((cell) => [cell, main || cell !== cells[0] ? [] : [word]]));
    for (const { row = 0, text } of lines) {
      const cell = cells.findLast((candidate) => candidate.row <= row) ?? cells[0];
      if (cell) texts.get(cell)?.push(text);
    }
    for (const [cell, parts] of texts) this.#write(cell, parts.join("\n"), true);
  }

  get heights(): Map<number, number> {
    return fitHeights(this.#table, this.cells);
  }

  fit(): void {
    for (const [column, width] of fitWidths(this.#table, this.cells)) this.widths.set(column, width);
  }
}

/** The bytes of the workbook as it was read, with these entries, by case id. `fit` also fits the columns' widths. */
export function withResults(workbook: Workbook, entries: ReadonlyMap<string, Entry>, fit: boolean): Uint8Array {
  const sheets = new Map<Table, SheetResults>();
  for (const found of workbook.cases) {
    const entry = entries.get(found.test.id);
    if (!entry || found.test.skip) continue;
    const results = sheets.get(found.table) ?? new SheetResults(found.table, workbook);
    sheets.set(found.table, results);
    results.add(found, entry);
  }
  if (fit) for (const results of sheets.values()) results.fit();
  return patchBook(workbook.book, [...sheets.values()], inputsOf(workbook));
}
