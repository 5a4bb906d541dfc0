import type { SheetCase } from "./cases.ts";
import { normalise } from "./headers.ts";
import { inputsOf } from "./inputs.ts";
import { layOut, type RecordLine } from "./record.ts";
import { fitHeights, fitWidths } from "./sizes.ts";
import type { Table } from "./table.ts";
import { testersLinesIn } from "./testers-words.ts";
import { isVerdict, meansSkip, passAndFailWords, type WrittenVerdict, withNoteKept, wordFor } from "./verdict-words.ts";
import type { Workbook } from "./workbook.ts";
import { covers, type Position } from "./xlsx/address.ts";
import { choicesAt } from "./xlsx/book.ts";
import { patchBook, type SheetPatch } from "./xlsx/patch-book.ts";
import { type CellEdit, fitCell, MAX_CELL_LENGTH } from "./xlsx/patch-cells.ts";
import type { NewColumn } from "./xlsx/patch-columns.ts";
import type { Sheet } from "./xlsx/sheet.ts";

/** What to write for one case. It need not be final: a later entry for the same case replaces it. */
export interface Entry {
  verdict: WrittenVerdict;
  lines: RecordLine[];
}

const NEW_HEADERS = {
  result: { en: ["Test Result", "Sayso Result"], zh: ["测试结果", "Sayso 结果"] },
  record: { en: ["Test Record", "Sayso Record"], zh: ["测试执行过程", "Sayso 记录"] },
} as const;
const NEW_WIDTHS = { result: 14, record: 60 };

/** The first column to the right of the table's known ones in which nothing stands, beside it or its spare rows. */
function freeColumn({ sheet, columns, headerRow, body, repeats }: Table, after: number): number {
  const used = Object.values(columns).map((column) => column ?? 0);
  const own = sheet.tables.find((range) => used.some((column) => covers(range, { row: headerRow, column })));
  const bottom = Math.max(body.at(-1) ?? headerRow, repeats.at(-1) ?? 0, own?.bottom ?? 0);
  const rows = [...sheet.rows.keys()].filter((row) => row >= headerRow && row <= bottom);
  const ranges = [...sheet.merges, ...sheet.tables].filter((range) => range.top <= bottom && range.bottom >= headerRow);
  const isTaken = (column: number) =>
    sheet.isHidden(column) ||
    ranges.some(({ left, right }) => left <= column && column <= right) ||
    rows.some((row) => sheet.cell(row, column));
  let column = Math.max(after, sheet.filledColumns(headerRow)[0] ?? 0, ...used) + 1;
  while (isTaken(column)) column++;
  return column;
}

/** By sheet, the testers' words for a pass and a fail. */
export type OwnWords = Record<string, string[]>;

function ownWordsIn({ sheet, columns, body, headers }: Table): string[] {
  const hinted = headers.get(columns.result ?? 0)?.match(/\p{L}+(?=\s*\/)|(?<=\/\s*)\p{L}+/gu) ?? [];
  return passAndFailWords([...body.map((row) => sheet.own(row, columns.result)), ...hinted]);
}

export const ownWordsOf = ({ cases }: Workbook): OwnWords =>
  Object.fromEntries(
    [...new Set(cases.map(({ table }) => table))].map((table) => [table.sheet.name, ownWordsIn(table)]),
  );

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

  constructor(table: Table, workbook: Workbook, earlierWords: string[] = []) {
    const { sheet, columns } = table;
    [this.sheet, this.#table, this.#workbook] = [sheet, table, workbook];
    this.#columns = { result: columns.result, record: columns.record };
    this.#usedWords = [...earlierWords, ...ownWordsIn(table)];
  }

  #column(role: "result" | "record"): number {
    const known = this.#columns[role];
    if (known) return known;
    const { headerRow, repeats, headers, language, columns } = this.#table;
    const { settings } = this.#workbook;
    const [plain, own] = NEW_HEADERS[role][language];
    const isTaken = [...headers.values()].some((header) => normalise(header) === normalise(plain));
    const isSecond = role === "record" && this.#table.testersColumn;
    const header = isSecond || isTaken || headers.size === 0 || settings.columns || settings.sheets ? own : plain;
    const column = freeColumn(this.#table, this.newColumns.at(-1)?.column ?? 0);
    const styleFrom = columns.expected ?? columns.steps;
    for (const row of [headerRow, ...repeats]) this.cells.push({ row, column, text: header, styleFrom });
    this.newColumns.push({ headerRow, column, header, beside: columns.steps ?? columns.expected ?? 0 });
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

  add(found: SheetCase, { verdict, lines }: Entry): void {
    const { rows, verdictCell, recordCell } = found;
    const { language } = this.#table;
    const column = verdictCell ? this.#columns.result : this.#column("result");
    const inTable = column ? this.#ownCells(rows, column) : [];
    const [main, ...others] = verdictCell ? [verdictCell, ...inTable] : inTable;
    const choices = main ? choicesAt(this.#workbook.book, this.sheet, main) : [];
    const word = wordFor(verdict, [...choices, ...this.#usedWords], language);
    const textOf = ({ row, column }: Position) => this.sheet.own(row, column);
    // A verdict left on a later row by an earlier run would contradict this one.
    const stale = others.filter((cell) => textOf(cell) && isVerdict(textOf(cell)) && !meansSkip(textOf(cell)));
    for (const cell of [...(main ? [main] : []), ...stale])
      this.#write(cell, withNoteKept(word, textOf(cell), choices, language), false);

    const cells = recordCell ? [recordCell] : this.#ownCells(rows, this.#column("record"));
    const shares = cells.map((_, index): RecordLine[] => (main || index > 0 ? [] : [{ text: word }]));
    for (const line of lines) {
      const index = cells.findLastIndex(({ row }) => row <= (line.row ?? 0));
      shares[Math.max(index, 0)]?.push(line);
    }
    const kept = testersLinesIn(found, cells);
    for (const [index, cell] of cells.entries()) {
      // Indented, a person's line would pass for a part of the record next time.
      const notes = kept[index]?.map((line) => `\n${line.trim()}`).join("") ?? "";
      const room = MAX_CELL_LENGTH - notes.length;
      this.#write(cell, (fitCell(layOut(shares[index] ?? [], room, language), room) + notes).trim(), true);
    }
  }

  /** Takes earlier records out of a column that has become the testers', where they would go stale. */
  moveRecords(found: SheetCase, isReplaced: boolean): void {
    const { testersColumn } = this.#table;
    const cells = testersColumn && !found.test.skip ? this.#ownCells(found.rows, testersColumn) : [];
    const kept = testersLinesIn(found, cells);
    for (const [index, cell] of cells.entries()) {
      const text = this.sheet.own(cell.row, cell.column);
      if (kept[index]?.length || !/\p{L}/u.test(text)) continue;
      this.#write(cell, "", false);
      if (!isReplaced) this.#write({ row: cell.row, column: this.#column("record") }, text, true);
    }
  }

  get heights(): Map<number, number> {
    return fitHeights(this.#table, this.cells);
  }

  fit(): void {
    for (const [column, width] of fitWidths(this.#table, this.cells)) this.widths.set(column, width);
  }
}

/** Whether a case shows anything that could be taken for its result. */
export function hasResult({ table: { sheet, columns }, rows, verdictCell, recordCell }: SheetCase): boolean {
  const isInTable = rows.some((row) => sheet.own(row, columns.result) || sheet.own(row, columns.record));
  return isInTable || [verdictCell, recordCell].some((cell) => cell && sheet.own(cell.row, cell.column));
}

/**
 * The bytes of the workbook as it was read, with these entries, by case id. `fit` also fits the columns' widths.
 * `earlierWords` are those that it had before the run took its old verdicts away.
 */
export function withResults(
  workbook: Workbook,
  entries: ReadonlyMap<string, Entry>,
  fit: boolean,
  earlierWords: OwnWords = {},
): Uint8Array {
  const sheets = new Map<Table, SheetResults>();
  const written = new Set<SheetCase>();
  for (const found of workbook.cases) {
    const entry = entries.get(found.test.id);
    if (!entry || found.test.skip || (entry.verdict === "notRun" && !hasResult(found))) continue;
    written.add(found);
    const results =
      sheets.get(found.table) ?? new SheetResults(found.table, workbook, earlierWords[found.table.sheet.name]);
    sheets.set(found.table, results);
    results.add(found, entry);
  }
  for (const found of workbook.cases) sheets.get(found.table)?.moveRecords(found, written.has(found));
  if (fit) for (const results of sheets.values()) results.fit();
  return patchBook(workbook.book, [...sheets.values()], inputsOf(workbook));
}
