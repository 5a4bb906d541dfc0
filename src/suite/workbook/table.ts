import type { Message } from "../../core/message.ts";
import type { Datum } from "../../core/test/case.ts";
import type { Locale } from "../../locales/messages.ts";
import { message } from "../../locales/messages.ts";
import { assignColumns, type ColumnOverrides, type ColumnSample, type Columns } from "./columns.ts";
import { normalise, ROLES, type Role, rolesOf } from "./headers.ts";
import { type Item, splitItems } from "./split-steps.ts";
import { parseTestData } from "./test-data.ts";
import { languageOf } from "./verdict-words.ts";
import type { Position } from "./xlsx/address.ts";
import { type Book, choicesAt } from "./xlsx/book.ts";
import type { Sheet } from "./xlsx/sheet.ts";

const ROWS_SEARCHED_FOR_HEADER = 50;
const DEFECT_LIST = /^((bug|defect|issue)(id|no|#|title|summary)|(缺陷|bug)(编号|id|标题|描述))$/;
const HELP =
  /^[<(（[].*[>)）\]]$|^(非?必填|选填|可选|请?填写|说明[:：]|(required|optional|mandatory)\b(?! field))|^(describe|a unique|unique id|the (steps|expected))/is;

/** A case laid out as a form: labelled cells, with a table of its steps under them. */
export interface CaseForm {
  /** 1 for the first form of a sheet. */
  firstRow: number;
  fields: Partial<Record<Role, Position[]>>;
  stepRows: number[];
}

/** The table of cases on a sheet. */
export interface Table {
  sheet: Sheet;
  headerRow: number;
  headers: Map<number, string>;
  columns: Columns;
  /** The filled rows under the header, help and repeated headers aside. */
  body: number[];
  /** The column that records would go to, had someone not written in it. */
  testersColumn?: number | undefined;
  /** The column for a line on what the app did. */
  actualColumn?: number | undefined;
  /** The column that those lines would go to, had someone not written in it. */
  testersActual?: number | undefined;
  /** Rows that repeat the header. */
  repeats: number[];
  /** The cases of a sheet that has only labelled cells. */
  forms?: CaseForm[];
  language: Locale;
  /** The sentences of a cell that are not struck through. */
  itemsAt(row: number, column: number | undefined): Item[];
  dataAt(row: number, column: number | undefined): Datum[];
}

/** Many cells say the same, so each text is read once. */
function cellReader<Value>(sheet: Sheet, read: (text: string) => Value) {
  const values = new Map<string, Value>();
  return (row: number, column: number | undefined): Value => {
    const text = sheet.unstruck(row, column);
    const known = values.get(text);
    if (known) return known;
    const value = read(text);
    values.set(text, value);
    return value;
  };
}

export const cellReaders = (sheet: Sheet) => ({
  itemsAt: cellReader(sheet, splitItems),
  dataAt: cellReader(sheet, parseTestData),
});

/** A header of two rows has some of its names in the upper one. */
function headersAt(sheet: Sheet, row: number): { column: number; header: string }[] {
  const columns = new Set([...sheet.filledColumns(row), ...sheet.filledColumns(row - 1)]);
  return [...columns]
    .sort((a, b) => a - b)
    .map((column) => {
      const above = sheet.mergeAt(row, column) ? "" : sheet.unstruck(row - 1, column);
      return {
        column,
        header: sheet.unstruck(sheet.anchor(row, column).row, column) || (rolesOf(above).size > 0 ? above : ""),
      };
    })
    .filter(({ header }) => header);
}

/** How many columns of a row are known; 0 if they would not make a table of cases. */
function headerScore(sheet: Sheet, row: number, overrides: ColumnOverrides): number {
  const headers = headersAt(sheet, row);
  const known = headers.map(({ column, header }) => {
    const roles = rolesOf(header);
    for (const role of ROLES)
      if (overrides[role] && normalise(overrides[role]) === normalise(header)) roles.set(role, 0);
    return sheet.own(row, column) || sheet.mergeAt(row, column) ? roles : new Map<Role, number>();
  });
  const has = (role: Role, worstRank: number) => known.some((roles) => (roles.get(role) ?? Infinity) <= worstRank);
  const count = known.filter((roles) => roles.size > 0).length;
  // A checklist has only a description of each test, and a column for whether it passed.
  const isChecklist = has("steps", 2) && has("result", 1) && (has("id", 2) || has("title", 1));
  const isTable = has("steps", 0) || has("expected", 0) || (has("steps", 1) && has("expected", 2)) || isChecklist;
  return isTable && count >= 2 ? count : 0;
}

function candidate(book: Book, sheet: Sheet, body: number[], column: number, header: string): ColumnSample {
  const isBanner = (row: number) =>
    (sheet.mergeAt(row, column)?.right ?? column) > column && sheet.filledColumns(row).length === 1;
  const rows = sheet.merges.length > 0 ? body.filter((row) => !isBanner(row)) : body;
  const values = rows.map((row) => sheet.own(row, column)).filter(Boolean);
  const formulas = sheet.formulas.length && rows.filter((row) => sheet.cell(row, column)?.formula).length;
  const choices = choicesAt(book, sheet, { row: rows[0] ?? 0, column });
  return { column, header, values, choices, computed: formulas * 2 > values.length, hidden: sheet.isHidden(column) };
}

/** A column headed "No." counts steps, not cases, if it starts again from 1 at each title. */
function idNumbersSteps(sheet: Sheet, body: number[], { id, title, stepNumber }: Columns): boolean {
  const titled = body.filter((row) => sheet.own(row, title));
  return !stepNumber && titled.length > 1 && titled.every((row) => sheet.own(row, id) === "1");
}

/** Finds the header, and what each column is for. Gives the reason where the sheet holds no cases. */
export function findTable(book: Book, sheet: Sheet, overrides: ColumnOverrides, file: string): Table | Message {
  const rows = sheet.filledRows();
  if (rows.length === 0) return message("sheet.isEmpty");
  const scores = rows.slice(0, ROWS_SEARCHED_FOR_HEADER).map((row) => headerScore(sheet, row, overrides));
  const best = Math.max(...scores);
  const headerRow = rows[scores.indexOf(best)];
  if (!best || !headerRow) return message("sheet.noHeader");

  const headers = headersAt(sheet, headerRow);
  if (headers.slice(0, 2).some(({ header }) => DEFECT_LIST.test(normalise(header)))) return message("sheet.defects");
  const repeatsHeader = (row: number) =>
    headers.filter(({ column, header }) => sheet.own(row, column) === header).length * 2 > headers.length;
  const isHelp = (row: number) => headers.filter(({ column }) => HELP.test(sheet.own(row, column))).length >= 2;
  const headerEnd = Math.max(...headers.map(({ column }) => sheet.mergeAt(headerRow, column)?.bottom ?? headerRow));
  const below = rows.filter((row) => row > headerEnd);
  const repeats = new Set(below.filter(repeatsHeader));
  const body = below.filter((row, index) => !repeats.has(row) && !(index === 0 && isHelp(row)));

  const [firstRepeat = Infinity] = repeats;
  const firstBlock = body.filter((row) => row < firstRepeat);
  const candidates = headers.map(({ column, header }) => candidate(book, sheet, firstBlock, column, header));
  const columns = assignColumns(candidates, overrides, `${file} ${sheet.name}!${headerRow}:${headerRow}`);
  if (!columns.steps && !columns.title && !columns.precondition) return message("workbook.onlyValues");
  return {
    sheet,
    headerRow,
    headers: new Map(headers.map(({ column, header }) => [column, header])),
    columns: idNumbersSteps(sheet, body, columns) ? { ...columns, id: undefined, stepNumber: columns.id } : columns,
    body,
    repeats: [...repeats],
    language: languageOf(headers.map(({ header }) => header).join()),
    ...cellReaders(sheet),
  };
}
