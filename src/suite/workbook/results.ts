import { groupBy } from "../../util/lists.ts";
import type { SheetCase } from "./cases.ts";
import { ACTUAL_RANK, normalise, rolesOf } from "./headers.ts";
import { inputsOf } from "./inputs.ts";
import { echoOf, layOut, type RecordLine } from "./record.ts";
import { fitHeights, fitWidths } from "./sizes.ts";
import type { Table } from "./table.ts";
import { testersLinesIn, testersLinesOfActual } from "./testers-words.ts";
import { isVerdict, meansSkip, passAndFailWords, type WrittenVerdict, withNoteKept, wordFor } from "./verdict-words.ts";
import type { Workbook } from "./workbook.ts";
import { addressOf, covers, type Position } from "./xlsx/address.ts";
import { choicesAt } from "./xlsx/book.ts";
import { patchBook, type SheetPatch } from "./xlsx/patch-book.ts";
import { type CellEdit, fitCell, MAX_CELL_LENGTH } from "./xlsx/patch-cells.ts";
import type { NewColumn } from "./xlsx/patch-columns.ts";
import type { Link, LinkEdits } from "./xlsx/patch-links.ts";
import type { NewChoice } from "./xlsx/patch-rules.ts";
import type { Sheet } from "./xlsx/sheet.ts";

/** What to write for one case. It need not be final: a later entry for the same case replaces it. */
export interface CaseEntry {
  verdict: WrittenVerdict;
  lines: RecordLine[];
  links?: { verdict: Link; screenshot: Link | undefined } | undefined;
}

const NEW_HEADERS = {
  result: { en: ["Test Result", "Sayso Result"], zh: ["测试结果", "Sayso 结果"] },
  actual: { en: ["Actual Result", "Sayso Actual"], zh: ["实际结果", "Sayso 实际结果"] },
  record: { en: ["Test Record", "Sayso Record"], zh: ["测试执行过程", "Sayso 记录"] },
  // A column that is called only "Screenshot" is the testers' own.
  screenshot: { en: ["Sayso Screenshot", "Sayso Screenshot"], zh: ["Sayso 截图", "Sayso 截图"] },
} as const;
const NEW_WIDTHS = { result: 14, actual: 40, record: 50, screenshot: 18 };
const LINK_WORDS = { en: "View", zh: "查看" };

const LONGEST_ACTUAL = 1000;

/** Excel's own for good, bad and neutral. */
const COLOURS: Record<WrittenVerdict, string> = {
  passed: "C6EFCE",
  failed: "FFC7CE",
  unverifiable: "FFEB9C",
  error: "FFEB9C",
  notRun: "",
};

/** Where the links of earlier runs lead. */
const INTO_REPORT = /(?:^|[/\\])\d{8}-\d{6}-[\da-f]{4}[/\\](?:index\.html|screenshots[/\\])/;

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

/** Which of a case's cells speaks for a row. The first also speaks for the whole case. */
const indexFor = (cells: Position[], row = 0) =>
  Math.max(
    cells.findLastIndex((cell) => cell.row <= row),
    0,
  );

type Written = keyof typeof NEW_HEADERS;

/** Where a sheet's verdicts and records go, with the headers that it lacks for them. */
class SheetResults implements SheetPatch {
  readonly cells: CellEdit[] = [];
  readonly newColumns: NewColumn[] = [];
  readonly widths = new Map<number, number>();
  readonly links: LinkEdits = { cells: new Map(), isReplaceable: (target) => INTO_REPORT.test(target) };
  readonly choices: NewChoice[] = [];
  readonly sheet: Sheet;
  readonly #table: Table;
  readonly #workbook: Workbook;
  readonly #columns: Partial<Record<Written, number | undefined>>;
  readonly #usedWords: string[];

  constructor(table: Table, workbook: Workbook, earlierWords: string[] = []) {
    const { sheet, columns } = table;
    [this.sheet, this.#table, this.#workbook] = [sheet, table, workbook];
    const ownHeaders: string[] = Object.values(NEW_HEADERS.screenshot).flat();
    const [screenshot] = [...table.headers].find(([, header]) => ownHeaders.includes(header)) ?? [];
    this.#columns = { result: columns.result, actual: table.actualColumn, record: columns.record, screenshot };
    this.#usedWords = [...earlierWords, ...ownWordsIn(table)];
  }

  #column(role: Written): number {
    const known = this.#columns[role];
    if (known) return known;
    const { headerRow, repeats, headers, language, columns } = this.#table;
    const { settings } = this.#workbook;
    const [plain, own] = NEW_HEADERS[role][language];
    const isTaken = [...headers.values()].some((header) => normalise(header) === normalise(plain));
    const isSecond =
      role === "record"
        ? this.#table.testersColumn
        : role === "actual" && [...headers.values()].some((each) => rolesOf(each).get("record") === ACTUAL_RANK);
    const header = isSecond || isTaken || headers.size === 0 || settings.columns || settings.sheets ? own : plain;
    const column = freeColumn(
      this.#table,
      Math.max(this.newColumns.at(-1)?.column ?? 0, this.#table.actualColumn ?? 0),
    );
    const styleFrom = columns.expected ?? columns.steps;
    for (const row of [headerRow, ...repeats]) this.cells.push({ row, column, text: header, styleFrom });
    this.newColumns.push({ headerRow, column, header, beside: columns.steps ?? columns.expected ?? 0 });
    this.widths.set(column, NEW_WIDTHS[role]);
    this.#columns[role] = column;
    return column;
  }

  #write({ row, column }: Position, text: string, wrap: boolean, fill?: string): void {
    const { columns } = this.#table;
    this.cells.push({ row, column, text, wrap, fill, styleFrom: columns.expected ?? columns.steps });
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

  add(found: SheetCase, { verdict, lines, links }: CaseEntry): void {
    const { rows, verdictCell, recordCell } = found;
    const { language } = this.#table;
    const column = verdictCell ? this.#columns.result : this.#column("result");
    const inTable = column ? this.#ownCells(rows, column) : [];
    const [main, ...others] = verdictCell ? [verdictCell, ...inTable] : inTable;
    const choices = main ? choicesAt(this.#workbook.book, this.sheet, main) : [];
    const { verdicts = {} } = this.#workbook.settings;
    const word = verdicts[verdict] ?? wordFor(verdict, [...choices, ...this.#usedWords], language);
    if (main && choices.length > 0 && !choices.includes(word) && verdict !== "notRun")
      this.choices.push({ ...main, word });
    if (main) this.links.cells.set(addressOf(main), links?.verdict);
    const textOf = ({ row, column }: Position) => this.sheet.own(row, column);
    // A verdict left on a later row by an earlier run would contradict this one.
    const stale = others.filter((cell) => textOf(cell) && isVerdict(textOf(cell)) && !meansSkip(textOf(cell)));
    for (const cell of [...(main ? [main] : []), ...stale])
      this.#write(
        cell,
        withNoteKept(word, textOf(cell), [...choices, ...Object.values(verdicts)], language),
        false,
        COLOURS[verdict],
      );

    const actualColumn = this.#table.forms ? undefined : this.#column("actual");
    const cells = recordCell ? [recordCell] : this.#ownCells(rows, this.#column("record"));
    const shares = cells.map((_, index): RecordLine[] => (main || index > 0 ? [] : [{ text: word }]));
    for (const line of lines) shares[indexFor(cells, line.row)]?.push(line);
    const echoes = actualColumn && cells[0] ? this.#writeActual(found, actualColumn, lines) : [];
    if (actualColumn) this.#linkScreenshot(rows, links?.screenshot);
    for (const { row, text } of echoes) shares[indexFor(cells, row)]?.push({ text });
    const kept = testersLinesIn(found, cells);
    for (const [index, cell] of cells.entries()) {
      // Indented, a person's line would pass for a part of the record next time.
      const notes = kept[index]?.map((line) => `\n${line.trim()}`).join("") ?? "";
      const room = MAX_CELL_LENGTH - notes.length;
      this.#write(cell, (fitCell(layOut(shares[index] ?? [], room, language), room) + notes).trim(), true);
    }
  }

  /** The link has a cell of its own, as LibreOffice does not wrap a cell that has one. */
  #linkScreenshot(rows: number[], link: Link | undefined): void {
    const column = link ? this.#column("screenshot") : this.#columns.screenshot;
    const [cell] = column ? this.#ownCells(rows, column) : [];
    const old = cell && this.sheet.own(cell.row, cell.column);
    if (!cell || (!link && !old)) return;
    if (!old || Object.values(LINK_WORDS).includes(old))
      this.#write(cell, link ? LINK_WORDS[this.#table.language] : "", false);
    this.links.cells.set(addressOf(cell), link);
  }

  /** Gives the lines by which the record is to vouch for what was written. */
  #writeActual(found: SheetCase, column: number, lines: RecordLine[]): { row: number; text: string }[] {
    const { testersActual, language } = this.#table;
    // Sayso's earlier lines in a column that has become the testers' would go stale.
    for (const cell of testersActual ? this.#ownCells(found.rows, testersActual) : []) {
      const [old, theirs] = [this.sheet.own(cell.row, cell.column), testersLinesOfActual(found, cell)];
      if (/\p{L}/u.test(old) && theirs.length === 0) this.#write(cell, "", false);
      if (old) this.links.cells.set(addressOf(cell), undefined);
    }
    const cells = this.#ownCells(found.rows, column);
    const shares = groupBy(
      lines.filter(({ actual }) => actual),
      ({ row }) => indexFor(cells, row),
    );
    return cells.flatMap((cell, index) => {
      const own =
        shares
          .get(index)
          ?.map(({ actual }) => actual)
          .join(language === "zh" ? "；" : "; ")
          .slice(0, LONGEST_ACTUAL)
          .trim() ?? "";
      this.#write(cell, [own, ...testersLinesOfActual(found, cell)].join("\n").trim(), true);
      this.links.cells.set(addressOf(cell), undefined);
      return own ? { row: cell.row, text: echoOf(own) } : [];
    });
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
    return fitHeights(this.#table, this.cells, this.#columns.record);
  }

  fit(): void {
    for (const [column, width] of fitWidths(this.#table, this.cells)) this.widths.set(column, width);
  }
}

/** Whether a case shows anything that could be taken for its result. */
export function showsResult({
  table: { sheet, columns, actualColumn },
  rows,
  verdictCell,
  recordCell,
}: SheetCase): boolean {
  const isInTable = rows.some((row) =>
    [columns.result, columns.record, actualColumn].some((column) => sheet.own(row, column)),
  );
  return isInTable || [verdictCell, recordCell].some((cell) => cell && sheet.own(cell.row, cell.column));
}

/**
 * The bytes of the workbook as it was read, with these entries, by case id. `fit` also fits the columns' widths.
 * `earlierWords` are those that it had before the run took its old verdicts away.
 */
export function withResults(
  workbook: Workbook,
  entries: ReadonlyMap<string, CaseEntry>,
  fit: boolean,
  earlierWords: OwnWords = {},
): Uint8Array {
  const sheets = new Map<Table, SheetResults>();
  const written = new Set<SheetCase>();
  for (const found of workbook.cases) {
    const entry = entries.get(found.test.id);
    if (!entry || found.test.skip || (entry.verdict === "notRun" && !showsResult(found))) continue;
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
