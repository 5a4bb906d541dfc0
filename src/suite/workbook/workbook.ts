import { readFile, stat } from "node:fs/promises";
import type { Note } from "../../core/test/job.ts";
import { InputError } from "../../util/input-error.ts";
import { counted, messageOf } from "../../util/text.ts";
import { readCases, type SheetCase } from "./cases.ts";
import type { ColumnOverrides } from "./columns.ts";
import { bookOfCsv, isCsv } from "./csv.ts";
import { ROLES, type Role } from "./headers.ts";
import { findLabelledCases } from "./label-sheet.ts";
import type { WorkbookSettings } from "./settings.ts";
import { findTable, type Table } from "./table.ts";
import { findActualColumn, spareTestersCells } from "./testers-words.ts";
import { notesOnUnseen } from "./unseen.ts";
import { isVariablesSheet, readVariables } from "./variables.ts";
import { addressOf, columnName, type Position } from "./xlsx/address.ts";
import { MIB } from "./xlsx/archive.ts";
import { type Book, readBook } from "./xlsx/book.ts";

const MAX_FILE_MIB = 15;
const UNCALCULATED_IDS =
  "The ids are formulas with no saved value. Open the workbook in your spreadsheet program and save it.";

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
    throw new InputError(`${name} cannot be read: ${messageOf(error)}`);
  };
  const found = await stat(path).catch(refuse);
  if (!found.isFile()) throw new InputError(`${name} is not a file. Name the workbook itself.`);
  if (found.size === 0) throw new InputError(`${name} is empty: it has 0 bytes.`);
  if (found.size > MAX_FILE_MIB * MIB)
    throw new InputError(`${name} is larger than the limit of ${MAX_FILE_MIB} MiB. Split it, or remove its pictures.`);
  return readFile(path).catch(refuse);
}

function describeTable({ columns, headers, forms, actualColumn }: Table, cases: SheetCase[]): string {
  const describe = (column: number) => `${columnName(column)} "${headers.get(column)?.replace(/\s+/g, " ") ?? ""}"`;
  const { verdictCell, recordCell } = cases[0] ?? {};
  const { steps, expected } = forms?.[0]?.fields ?? {};
  const cells: Partial<Record<Role, Position | undefined>> = {
    steps: steps?.[0],
    expected: expected?.[0],
    result: verdictCell,
    record: recordCell,
  };
  const taken = ROLES.flatMap((role) => {
    const [column, cell] = [columns[role], cells[role]];
    if (cell) return `${role} = the cell ${addressOf(cell)}`;
    if (column) return `${role} = ${describe(column)}`;
    return role === "result" || role === "record" ? `${role} = a new column` : [];
  });
  if (!forms) taken.push(`actual result = ${actualColumn ? describe(actualColumn) : "a new column"}`);
  const unused = [...headers.keys()]
    .filter((column) => column !== actualColumn && !Object.values(columns).includes(column))
    .map(describe);
  return `${counted(cases.filter(({ isStruck }) => !isStruck).length, "case")}; ${taken.join(", ")}${unused.length > 0 ? `; not used: ${unused.join(", ")}` : ""}`;
}

function requireOverridesMet(tables: Table[], overrides: ColumnOverrides, name: string): void {
  const has = ({ columns, testersColumn }: Table, role: Role) => columns[role] || (role === "record" && testersColumn);
  const role = ROLES.find((wanted) => overrides[wanted] && !tables.some((table) => has(table, wanted)));
  if (!role || tables.length === 0) return;
  throw new InputError(`${name} has no column "${overrides[role]}", which sayso.config.json names as "${role}".`);
}

export async function openWorkbook(path: string, name: string, settings: WorkbookSettings = {}): Promise<Workbook> {
  return workbookOf(await readBytes(path, name), path, name, settings);
}

export function workbookOf(bytes: Buffer, path: string, name: string, settings: WorkbookSettings = {}): Workbook {
  const book = readBook(isCsv(path) ? bookOfCsv(bytes, name) : bytes, name);
  const reading = { file: name, pairExpectations: settings.pairExpectations ?? false };
  const bySheet = new Map(Object.entries(settings.sheets ?? {}).map(([sheet, own]) => [sheet.trim(), own]));
  const notes: Note[] = [];
  const leftOut: string[] = [];
  const tables: Table[] = [];
  const cases = book.sheets.flatMap((sheet) => {
    if (isVariablesSheet(sheet)) return [];
    const own = bySheet.get(sheet.name.trim());
    const unwanted = own === false ? "turned off in sayso.config.json" : sheet.hidden && "hidden";
    const headed = unwanted || findTable(book, sheet, { ...settings.columns, ...(own ? own.columns : {}) }, name);
    const table = (!unwanted && typeof headed === "string" && findLabelledCases(sheet)) || headed;
    const found = typeof table === "string" ? [] : readCases(table, reading);
    if (typeof table === "string" || found.length === 0) {
      leftOut.push(`"${sheet.name}" (${typeof table === "string" ? table : "nothing under its header"})`);
      return [];
    }
    if (own) requireOverridesMet([table], own.columns, name);
    tables.push(table);
    const source = { file: name, sheet: sheet.name, row: table.headerRow };
    spareTestersCells(table, found);
    findActualColumn(table, found, { ...settings.columns, ...(own ? own.columns : {}) }.record !== undefined);
    notes.push({ level: "info", text: describeTable(table, found), source }, ...notesOnUnseen(found));
    const unnamed = found.find(
      ({ rows: [row = 0] }) => sheet.cell(row, table.columns.id ?? 0)?.formula === "uncalculated",
    );
    if (unnamed) notes.push({ level: "warning", text: UNCALCULATED_IDS, source: unnamed.test.source });
    return found;
  });
  if (cases.length === 0) {
    throw new InputError(
      `${name} holds no cases. Its sheets: ${leftOut.join(", ")}. Head two columns "Steps" and "Expected Result" ` +
        '(测试步骤, 预期结果), or name yours under "workbook": { "columns": … } in sayso.config.json.',
    );
  }
  requireOverridesMet(tables, settings.columns ?? {}, name);
  if (leftOut.length > 0)
    notes.push({ level: "info", text: `${name}: no cases were taken from ${leftOut.join(", ")}` });
  const variables = readVariables(book.sheets.filter(isVariablesSheet), name);
  return { path, name, bytes, book, settings, cases, variables, notes };
}
