import { readFile, stat } from "node:fs/promises";
import type { Message } from "../../core/message.ts";
import type { Note } from "../../core/test/job.ts";
import { inputError, whyOf } from "../../locales/input-errors.ts";
import { commas, message, sentences } from "../../locales/messages.ts";
import { infoNote, warningNote } from "../../locales/results.ts";
import { readCases, type SheetCase } from "./cases.ts";
import { type ColumnOverrides, findOverride } from "./columns.ts";
import { bookOfCsv, isCsv } from "./csv.ts";
import { ROLES, type Role } from "./headers.ts";
import { findLabelledCases } from "./label-sheet.ts";
import type { WorkbookSettings } from "./settings.ts";
import { notesOnStruckAndHidden } from "./struck-and-hidden.ts";
import { findTable, type Table } from "./table.ts";
import { findActualColumn, spareTestersCells } from "./testers-words.ts";
import { isVariablesSheet, readVariables } from "./variables.ts";
import { addressOf, columnName, type Position } from "./xlsx/address.ts";
import { MIB } from "./xlsx/archive.ts";
import { type Book, readBook } from "./xlsx/book.ts";

const MAX_FILE_MIB = 15;
const UNCALCULATED_IDS = message("sheet.uncalculatedIds");

/** A workbook of cases, as it was when it was read. */
export interface Workbook {
  path: string;
  /** As sources and messages give it. */
  name: string;
  bytes: Buffer;
  book: Book;
  settings: WorkbookSettings;
  cases: SheetCase[];
  variables: Readonly<Record<string, string>>;
  notes: Note[];
}

async function readBytes(path: string, name: string): Promise<Buffer> {
  const refuse = (error: unknown) => {
    throw inputError("file.unreadable", name, whyOf(error));
  };
  const found = await stat(path).catch(refuse);
  if (!found.isFile()) throw inputError("sheet.notFile", name);
  if (found.size === 0) throw inputError("sheet.empty", name);
  if (found.size > MAX_FILE_MIB * MIB) throw inputError("sheet.tooLarge", name, MAX_FILE_MIB);
  return readFile(path).catch(refuse);
}

function describeTable({ columns, headers, forms, actualColumn }: Table, cases: SheetCase[]): Message {
  const describe = (column: number) => `${columnName(column)} "${headers.get(column)?.replace(/\s+/g, " ") ?? ""}"`;
  const { verdictCell, recordCell } = cases[0] ?? {};
  const { steps, expected } = forms?.[0]?.fields ?? {};
  const cells: Partial<Record<Role, Position | undefined>> = {
    steps: steps?.[0],
    expected: expected?.[0],
    result: verdictCell,
    record: recordCell,
  };
  const placeOf = (column: number | undefined) => (column ? describe(column) : message("sheet.newColumn"));
  const taken = ROLES.flatMap((role) => {
    const [column, cell] = [columns[role], cells[role]];
    if (!cell && !column && role !== "result" && role !== "record") return [];
    return message(
      "sheet.taken",
      message(`role.${role}`),
      cell ? message("sheet.cell", addressOf(cell)) : placeOf(column),
    );
  });
  if (!forms) taken.push(message("sheet.taken", message("role.actual"), placeOf(actualColumn)));
  const unused = [...headers.keys()]
    .filter((column) => column !== actualColumn && !Object.values(columns).includes(column))
    .map(describe);
  const count = cases.filter(({ isStruck }) => !isStruck).length;
  return message(
    "sheet.columns",
    count,
    commas(taken),
    unused.length > 0 ? message("sheet.unused", commas(unused)) : "",
  );
}

/** A header that no table has is refused. Where another column serves, it is only warned of: one config may be for many workbooks. */
function checkOverrides(tables: Table[], overrides: ColumnOverrides, name: string): Note[] {
  const has = ({ columns, testersColumn }: Table, role: Role) => columns[role] || (role === "record" && testersColumn);
  const headers = tables.flatMap((table) => [...table.headers].map(([column, header]) => ({ column, header })));
  return ROLES.flatMap((role) => {
    const wanted = overrides[role];
    if (!wanted) return [];
    if (!tables.some((table) => has(table, role))) throw inputError("sheet.noSuchColumn", name, wanted, role);
    return findOverride(wanted, headers)
      ? []
      : warningNote(sentences(message("sheet.noSuchColumn", name, wanted, role), message("sheet.usualColumn")));
  });
}

export async function openWorkbook(path: string, name: string, settings: WorkbookSettings = {}): Promise<Workbook> {
  return workbookOf(await readBytes(path, name), path, name, settings);
}

export function workbookOf(bytes: Buffer, path: string, name: string, settings: WorkbookSettings = {}): Workbook {
  const book = readBook(isCsv(path) ? bookOfCsv(bytes, name) : bytes, name);
  const options = { file: name, pairExpectations: settings.pairExpectations ?? false };
  const bySheet = new Map(Object.entries(settings.sheets ?? {}).map(([sheet, own]) => [sheet.trim(), own]));
  const notes: Note[] = [];
  const leftOut: Message[] = [];
  const tables: Table[] = [];
  const cases = book.sheets.flatMap((sheet) => {
    if (isVariablesSheet(sheet)) return [];
    const own = bySheet.get(sheet.name.trim());
    const unwanted = own === false ? message("sheet.turnedOff") : sheet.hidden && message("sheet.hidden");
    const overrides = { ...settings.columns, ...(own ? own.columns : {}) };
    const headed = unwanted || findTable(book, sheet, overrides, name);
    const table = (!unwanted && "code" in headed && findLabelledCases(sheet)) || headed;
    const found = "code" in table ? [] : readCases(table, options);
    if ("code" in table || found.length === 0) {
      leftOut.push(message("sheet.because", sheet.name, "code" in table ? table : message("sheet.nothingUnder")));
      return [];
    }
    if (own) notes.push(...checkOverrides([table], own.columns, name));
    tables.push(table);
    const source = { file: name, sheet: sheet.name, row: table.headerRow };
    spareTestersCells(table, found);
    findActualColumn(table, found, overrides.record !== undefined);
    notes.push(infoNote(describeTable(table, found), source), ...notesOnStruckAndHidden(found));
    const unnamed = found.find(
      ({ rows: [row = 0] }) => sheet.cell(row, table.columns.id ?? 0)?.formula === "uncalculated",
    );
    if (unnamed) notes.push(warningNote(UNCALCULATED_IDS, unnamed.test.source));
    return found;
  });
  if (cases.length === 0) {
    throw inputError("sheet.noCases", name, commas(leftOut));
  }
  notes.push(...checkOverrides(tables, settings.columns ?? {}, name));
  if (leftOut.length > 0) notes.push(infoNote(message("sheet.leftOut", name, commas(leftOut))));
  const variables = readVariables(book.sheets.filter(isVariablesSheet), name);
  return { path, name, bytes, book, settings, cases, variables, notes };
}
